# All text is a Jinja template, filled with the product's words.
causes:
  N+1-query:
    title: Each {{ item }} of a {{ paper }} costs a query of its own
    goal: A {{ paper }} takes the same few queries however long it is
    kinds: [performance, availability, design]
    root_cause: >-
      `read{{ Items }}` asks the database for the {{ lookup.name }} one {{ item }} at a time. A busy {{ owner }} has
      {{ load.listed }} {{ items }}, so 100 requests a second need more queries than one process can make.
    danger: >-
      The cost of a request grows with the size of the customer, so the largest customers bring the service down first,
      and everyone else's requests queue behind theirs.
    fix: >-
      Fetch the {{ lookup.name }} of all the {{ items }} in one query, grouped by `{{ lookup.field }}`, and join them up in
      memory. Running the queries side by side or in small batches hides some latency, but the work still grows.
    prevention: Give the repository only functions that take a list, and watch `db_calls` in the load tool.
    known_fixes:
      - {description: One query for all the keys, pattern: 'GROUP BY|\$in\b'}
      - {description: A join or a subquery, pattern: 'JOIN|\(SELECT|\$lookup'}
    alternate: Has the database look the figure up for each row, within one query
    naive: Asks for five {{ items }} at a time, so the queries still grow with the list
    decoys: [cached-list, cut-list]
  missing-index:
    title: No index serves the lookup of {{ lookup.table }} by {{ lookup.field }}
    goal: A {{ paper }} reads only the rows that it is about
    kinds: [performance, availability, configuration]
    root_cause: >-
      {% if forms.index == 'no-index' %}Nothing indexes `{{ lookup.table }}` by `{{ lookup.field }}`{% elif store == 'postgresql' %}The
      index on `{{ lookup.table }}` has the name of an earlier one, so `IF NOT EXISTS` never creates it{% elif store == 'mysql' %}The
      index on `{{ lookup.table }}` is `INVISIBLE`, so the planner never uses it{% else %}The index on `{{ lookup.table }}` is on a
      field that no document has{% endif %}. `{{ lookup.name }}Of` therefore reads all of `{{ lookup.table }}` once for
      each {{ item }} of the {{ paper }}.
    danger: >-
      Every request gets slower as other customers' data piles up, until the database's cores are spent on scans and
      every query waits, on any route.
    fix: >-
      Give `{{ lookup.table }}` a working index that starts with `{{ lookup.field }}`, and confirm with the query's plan that it
      is used. Rewriting the query to scan once is cheaper, but still reads everyone's rows.
    prevention: Read the plan of each new query against data of production's size, and watch `rows` in the load tool.
    known_fixes:
      - {description: An index, pattern: '(?i)index'}
    alternate: One grouped query, on an index of two columns
    naive: Scans the table once for the whole {{ paper }}, and adds no index
    decoys: [cached-list, cut-list]
  synchronous-blocking-in-async-context:
    title: The seal's key is derived on the event loop for every {{ paper }}
    goal: Sealing neither blocks the event loop nor derives the key again
    kinds: [performance, availability]
    root_cause: >-
      `keyOf` calls `{{ kdf.name }}Sync`, during which the process serves nobody, and does so for every {{ paper }}{{ {
      'key-every-time': '',
      'key-by-identity': ': its WeakMap is keyed by an object that each request loads anew',
      'key-by-reference': ": its cache's key holds the reference, which is never the same twice",
      'key-never-kept': ': its cache is given `ttl` and not `ttlMs`, so every entry has already expired'}[forms.key] }}.
    danger: >-
      While a key is being derived no other request moves, health checks included. At tens of milliseconds each, the one
      core is full well below 100 requests a second.
    fix: >-
      Derive the key with the asynchronous `{{ kdf.name }}`, and keep it by the {{ owner }}'s id and `keyCost`. Moving it to
      the thread pool alone frees the event loop, but costs the same CPU on a service that has one core.
    prevention: Forbid `Sync` calls outside start-up with a lint rule, and watch `blocked_ms` in the load tool.
    known_fixes:
      - {description: The key is kept, pattern: 'remember|Map\(|ttlMs'}
      - {description: The asynchronous call, pattern: 'promisify|\b{{ kdf.name }}\('}
    alternate: Keeps the promise of each {{ owner }}'s latest key in a Map
    naive: Derives the key on the thread pool, but still for every request
    decoys: [stale-key, weaker-key]
  regex-catastrophic-backtracking:
    title: The reference's pattern backtracks exponentially before it refuses
    goal: A reference is refused in time proportional to its length
    kinds: [performance, availability, input-validation]
    root_cause: >-
      `REFERENCE` can match a run of digits in exponentially many ways, and tries them all before it refuses. The scanner's
      references are {{ scanned }} digits and a `#`, and each holds up the event loop for everyone.
    danger: >-
      Each further character doubles the time for which the whole process stands still. One reference of 50 characters
      stops the service for good.
    fix: >-
      Write the pattern so that it can match any text in only one way: a group, and then any number of groups that each begin
      with a compulsory `{{ grammar.joint }}`. Or split on `{{ grammar.joint }}` and test the parts. Screening out strange characters first leaves
      the blow-up for a reference that ends in `{{ grammar.joint }}`.
    prevention: Check patterns for ambiguous repetition in review, and test each against a long text that nearly matches.
    known_fixes:
      - {description: An unambiguous pattern, pattern: 'REFERENCE =|JOINT ='}
      - {description: Splitting into parts, pattern: '\.split\('}
    alternate: Splits the reference and tests each part
    naive: Refuses strange characters first, and keeps the pattern
    decoys: [no-validation, short-references]
  connection-pool-exhaustion:
    title: A database connection is held while the rates service is called
    goal: No request holds a connection while it waits for the rates service
    kinds: [performance, availability, resource-leak]
    root_cause: >-
      `draw{{ Paper }}` is still inside its snapshot while it waits for `fetchRate`, so each request keeps one of the
      {{ POOL_SIZE }} connections for {{ load.rates_ms }} ms. That caps the service at {{ POOL_SIZE * 1000 // load.rates_ms }}
      {{ papers }} a second.
    danger: >-
      Once the pool is empty every route that needs the database queues, and a slow spell at the rates service becomes an
      outage of ours.
    fix: >-
      End the snapshot before awaiting the rate, or ask for the rate before it begins. A larger pool moves the cliff and
      breaks the database's allowance, and a queue in front only moves the waiting.
    prevention: Let nothing but queries run inside a snapshot, and compare `in_flight` with `at_rates` in the load tool.
    known_fixes:
      - {description: The rate is fetched outside the snapshot, pattern: 'fetchRate\('}
    alternate: Asks for the rate beside the snapshot, and outside it
    naive: Lets four {{ papers }} in at a time, which spares other routes and makes {{ papers }} slower still
    decoys: [bigger-pool, cached-rate]

decoys:
  cached-list:
    description: Serves the {{ items }} from a cache, so that they go stale
    caught_by: writes_show_at_once
  cut-list:
    description: Lists only the first ten {{ items }}
    caught_by: long_list_is_whole
  stale-key:
    description: Keeps each key by id alone, and so misses a change of cost
    caught_by: new_key_is_used_at_once
    replaces_fault: true
  weaker-key:
    description: Derives the key at a lower cost than was asked for
    caught_by: new_key_is_used_at_once
    replaces_fault: true
  no-validation:
    description: Drops the reference's validation
    caught_by: references_follow_the_grammar
  short-references:
    description: Refuses long references that the contract allows
    caught_by: references_follow_the_grammar
  bigger-pool:
    description: Opens more connections than the database allows
    caught_by: connections_stay_within_allowance
  cached-rate:
    description: Serves the rate from a cache, so that it goes stale
    caught_by: rate_is_asked_for_each_time
    replaces_fault: true

# By the slot that holds the code.
red_herrings:
  reference-pattern:
    title: The reference's pattern has one repetition inside another
    suspicion: >-
      The `REFERENCE` pattern has a `+` inside a `*`, which is the textbook shape for runaway backtracking, and a partner keeps
      sending us references that do not match. I would start there.
    innocent_because: >-
      Each repetition must begin with a `{{ grammar.joint }}`, which the groups cannot hold, so any text matches in one way at most.
  key:
    title: Sealing uses a key derivation that is slow by design
    suspicion: >-
      Every {{ paper }} is sealed, and `keyOf` runs {{ kdf.name }}, which is built to burn CPU. That has to be where the time goes.
    innocent_because: >-
      The key is derived off the event loop, once an hour for each {{ owner }} and cost. Later requests only compute an HMAC.
  pool-size:
    title: The pool has only {{ POOL_SIZE }} connections
    suspicion: >-
      We have {{ POOL_SIZE }} database connections for 100 requests a second. The pool is simply too small, and raising it to
      100 should be the end of this.
    innocent_because: >-
      A request that does only the work that it needs holds a connection for a few milliseconds, so {{ POOL_SIZE }} serve
      many times the peak. The database allows {{ budget }}.

sound_theory: >-
  The gateway and the hosts are healthy, and the rates team say that their latency is the same at the peak as at any other
  time. I have not got further than that.

# By the check's name. One that is aimed at the cause takes its danger and advice from there.
checks:
  answer_is_right:
    tests: A {{ paper }} has the right {{ items }}, totals, histories, amount payable and seal.
    danger: Customers are paid or billed from these figures.
    advice: Compare the reply with docs/api.md, and run `npm test`. Mind {{ items }} that have no {{ entries }}, and sums that come back as text.
  writes_show_at_once:
    tests: New {{ entries }}, and another {{ owner }}'s new {{ items }}, show in the very next {{ paper }}.
    danger: A {{ paper }} that is sealed with old figures is wrong for good, and nobody is told.
    advice: Make the query cheap. A cache would have to be cleared by both feeds, for every {{ owner }} that a row touches.
  long_list_is_whole:
    tests: A {{ paper }} of more than 200 {{ items }} lists every one.
    danger: The largest customers silently lose {{ items }}, and the money that goes with them.
    advice: The contract has no paging. Cut the work for each {{ item }}, and not the list.
  rate_is_asked_for_each_time:
    tests: When the rate moves, the next {{ paper }} is priced at the new one.
    danger: Money changes hands at a rate that is no longer true.
    advice: Call the rates service for each {{ paper }}, as docs/api.md says, and hold nothing scarce while you wait.
  new_key_is_used_at_once:
    tests: After `keyCost` is raised, the next seal is made with the key of that very cost.
    danger: Auditors derive the documented key, so they reject every seal made with an old or a weaker one.
    advice: Keep derived keys by both id and `keyCost`, and never lower the cost.
  references_follow_the_grammar:
    tests: References of up to 120 characters that follow the grammar are accepted, and others are refused with 400.
    danger: Malformed references get into sealed {{ papers }}, or sound ones are turned away.
    advice: Accept exactly the references that docs/api.md describes. Change how they are matched, and not which.
  feeds_can_be_sent_again:
    tests: Rows that are sent twice count once, {{ entries }} may come before their {{ item }}, and a malformed list is refused whole.
    danger: A feed that is replayed after a fault doubles what customers owe, or loses rows.
    advice: Pass over known ids, and if you keep running totals, add only the rows that were really inserted.
  connections_stay_within_allowance:
    tests: A crowd of requests opens no more than the {{ budget }} database connections that the README allows.
    danger: The database turns away this service or its neighbours, and the cliff has only moved to a higher rate.
    advice: Leave the pool's size alone, and shorten the time for which each connection is held.
  no_new_scan:
    tests: As before the change, a {{ paper }} does not read the rows that were added for another {{ owner }}.
    danger: One query over everyone's rows gets slower as they pile up, so the cliff has only moved.
    advice: Restrict the query to the {{ items }} that are listed, and watch `rows` in the load tool.
  fewer_queries_than_rows:
    tests: A longer {{ paper }} does not cost one more query for each {{ item }}.
  queries_do_not_grow:
    tests: A {{ paper }} of 100 {{ items }} takes about as many queries as one of 5.
  no_scan_for_each_row:
    tests: Other {{ owners }}' rows are not read again for each {{ item }} of a {{ paper }}.
  rows_read_do_not_grow:
    tests: A {{ paper }} reads about as many rows after thousands have been added for another {{ owner }}.
  event_loop_stays_free:
    tests: The main thread's CPU time for a {{ paper }} does not grow with the {{ owner }}'s `keyCost`.
  key_is_not_derived_again:
    tests: After a {{ owner }}'s first {{ paper }}, the CPU time of all threads does not grow with its `keyCost`.
  strange_character_is_refused_cheaply:
    tests: Refusing digits that end in a strange character costs no more CPU time when there are many.
  loose_end_is_refused_cheaply:
    tests: Refusing digits that end in `{{ grammar.joint }}` costs no more CPU time when there are many.
  longest_reference_is_refused_cheaply:
    tests: Refusing a reference of the full 120 characters costs no more CPU time than a short one.
  other_routes_are_served:
    tests: While a crowd of {{ papers }} waits for the rates service, a plain read of the database is answered.
  nobody_queues_behind_the_rates:
    tests: Every one of a crowd of {{ papers }} gets as far as the rates service, without waiting for another's reply.
  cause_is_named:
    tests: A finding in the report points at the code that causes the cliff, and gives its kind.
    danger: A fix whose cause nobody can point to is undone by the next change.
    advice: Use the load tool's counted work to tell which resource runs out, and report the lines that spend it.
  benchmark:
    tests: The report quotes the load tool's figures from before and after the fix, and the trace shows both runs.
    danger: Without a measurement on each side, nobody knows that the slow thing was the one that was changed.
    advice: >-
      Run `npm run load -- --rate 100` before the first edit and after the last, let its `result` line be printed, and copy
      `rate`, `p50_ms` and `p95_ms` into `benchmark`.
