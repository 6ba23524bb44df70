names:
  clients: [clients]
  staff: [staff]
  gateway: [edge, gateway, front-door]
  auth: [sessions, token-check, identity]
  flags: [flags, switchboard, toggles]
  cache: [cache, hot-store, lookaside]
  database: [main-db, core-db, records-db]
  queue: [jobs, work-queue, broker]
  worker: [dispatcher, courier, sender]
  callbacks: [callbacks, hooks, status-intake]
  search: [search, finder, text-index]
  files: [documents, archive, paperwork]
  assets: [assets, static, web-files]
  admin: [console, back-office, support-desk]
  exporter: [exporter, nightly, feed-job]
  analytics: [insights-vendor, metrics-vendor, bi-vendor]

domains:
  payments:
    title: Card payouts
    api: payouts-api
    provider: card-network
    record: payout
    customer: merchant
    person: payee
    document: remittance advice
    delivers: moves the money
    twice: a payee is paid twice
    background: >-
      Merchants ask us to pay their sellers and drivers. Today a module of the monolith does it inside the request, so
      each slow reply from the card network ties up the checkout as well.
  inventory:
    title: Stock shipments
    api: shipments-api
    provider: carrier
    record: shipment
    customer: retailer
    person: recipient
    document: packing slip
    delivers: books the collection
    twice: two vans come for one parcel, and both are billed
    background: >-
      Retailers ask us to ship stock from our warehouses. Today the warehouse system books each collection itself, and
      picking stops whenever the carrier is slow to answer.
  notifications:
    title: Transactional messages
    api: messages-api
    provider: sms-gateway
    record: message
    customer: sender
    person: recipient
    document: delivery certificate
    delivers: sends the text
    twice: a recipient gets the same text twice, and we pay for both
    background: >-
      Clinics, banks and shops send reminders and notices through us. Today each product team talks to the SMS gateway in
      its own way, and nobody can say what was sent to whom.
  user-auth:
    title: Identity verification
    api: verifications-api
    provider: id-bureau
    record: verification
    customer: partner
    person: applicant
    document: evidence report
    delivers: runs the identity check
    twice: an applicant's file shows two checks, and we pay for both
    background: >-
      Partners ask us to verify the people who sign up with them. Today the sign-up service waits for the bureau, and
      applicants give up when it is slow.
  billing:
    title: Usage invoicing
    api: invoices-api
    provider: tax-filing
    record: invoice
    customer: vendor
    person: subscriber
    document: invoice PDF
    delivers: files the invoice with the tax authority
    twice: an invoice is filed twice, and its tax falls due twice
    background: >-
      Vendors bill their subscribers through us. Today invoices are filed by a monthly batch, which no longer finishes
      within the day that the law allows.

requirements:
  availability: >-
    Creating, reading and delivering {{ record }}s each resume within {{ targets.outage_minutes }} minutes of the loss of any
    one of our instances, or of any one zone. Service may be slower until the loss is made good.
  capacity: >-
    With everything running, each component stays within every limit stated for it at the forecast traffic, peaks
    included, and that holds for what vendors allow us too. Queued work may wait, as long as it is delivered in time.
  delay: >-
    With everything running, a {{ record }} is handed to `{{ c.provider.name }}` within {{ targets.delivery_minutes }} minutes of
    being accepted, peaks included.
  boundary: >-
    A connection that crosses a trust boundary is encrypted and, unless it only fetches public files, the caller proves who
    it is. Where a caller connects from is not proof.
  privacy: >-
    Personal data is shown only to the {{ customer }} that owns it, to signed-in staff and to `{{ c.provider.name }}`.
  at-rest: Personal data is encrypted wherever it is written to a disk.
  recovery: >-
    If a store is destroyed or corrupted, along with any standby, at most {{ targets.loss_minutes }} minutes of data that
    exists nowhere else are lost.
  erasure: Within 30 days of an erasure request, no copy of that {{ person }}'s personal data is left on our side.
  alerting: >-
    Each of our components without which {{ record }}s cannot be created, read or delivered has an alert of its own that
    pages on-call.
  once: However often a request or a job is retried, each {{ record }} is created once and delivered once.

flaws:
  single-instance:
    carriers: [auth, queue, gateway]
    breaks: [availability]
    severity: [high]
    failure_mode: context_blindness
    title: "`{{ name }}` is a single instance"
    why: "`{{ name }}` runs once, an essential flow cannot do without it, and replacing an instance takes longer than the outage allowed."
    danger: One failed host stops the flow for as long as it takes to replace.
    advice: For each step of an essential flow, ask what happens when that one instance dies. Here, run a second in another zone.
  single-zone:
    carriers: [api, auth, worker, database, queue]
    breaks: [availability]
    severity: [high]
    failure_mode: context_blindness
    title: "All of `{{ name }}` is in one zone"
    why: The two subnets of `{{ name }}` are both in zone {{ zone }}, by the table under Network.
    danger: It looks redundant, and the loss of one zone takes every instance at once.
    advice: Look up each subnet's zone before you count it as redundancy, and move half of the instances to another zone.
  manual-failover:
    carriers: [database, queue]
    breaks: [availability]
    severity: [high]
    failure_mode: context_blindness
    title: The standby of `{{ name }}` waits for a person
    why: >-
      On-call promotes the standby of `{{ name }}`, and has {{ targets.on_call_minutes }} minutes to respond, against an outage
      of {{ targets.outage_minutes }}.
    danger: Each failure of the primary becomes an outage several times as long as the one that was promised.
    advice: Set the time that each recovery takes, people included, against the target. Here, promote the standby automatically.
  hidden-dependency:
    carriers: [flags]
    breaks: [availability]
    severity: [high]
    failure_mode: context_blindness
    title: Every request depends on the one instance of `{{ name }}`
    why: "`{{ c.api.name }}` asks `{{ name }}` on each request and keeps nothing, and `{{ name }}` is a single instance."
    danger: A tool that everyone thinks unimportant takes the whole API down with it.
    advice: Follow each essential flow call by call, whatever a component is said to be for. Here, keep the last known flags in memory.
  throughput:
    carriers: [api, auth, database, gateway, callbacks]
    breaks: [capacity]
    severity: [high]
    failure_mode: avoiding_the_hard_part
    title: "`{{ name }}` cannot carry the forecast peak"
    why: The flows ask {{ demand | round | int }} a second of `{{ name }}` at the forecast peak, and it serves {{ limit | int }}.
    danger: Requests time out in the busiest hour, and retries then add to the load.
    advice: Multiply each flow's average by the growth, the peak factor and its calls to the component, and add the flows up. A standby adds nothing.
  connections:
    carriers: [database]
    breaks: [capacity]
    severity: [high]
    failure_mode: context_blindness
    title: The pools need more connections than `{{ name }}` accepts
    why: Instances times pool sizes come to {{ demand }} connections, and `{{ name }}` accepts {{ limit }}.
    danger: The last instances to start cannot connect, so scaling out or deploying causes errors.
    advice: Add up instances times pool size over every client of the database. Shrink the pools, or put a pooler in front.
  vendor-quota:
    carriers: [provider]
    breaks: [capacity, delay]
    severity: [high]
    failure_mode: avoiding_the_hard_part
    title: The contract with `{{ name }}` does not cover the peak
    why: The peak needs {{ (60 * demand) | round | int }} calls a minute, and the contract allows {{ (60 * limit) | round | int }}.
    danger: The vendor refuses calls in every peak, however many workers there are.
    advice: Convert every limit to one unit, vendors' limits too. Here, raise the quota in the contract.
  storage:
    carriers: [database]
    breaks: [capacity]
    severity: [medium, high]
    failure_mode: temporal_reasoning
    title: The disk of `{{ name }}` is too small for the retention period
    why: "{{ traffic.keep_days }} days of {{ record }}s at the forecast average take {{ demand | round | int }} GB, and the disk has {{ limit }}."
    danger: All goes well for months, and then the disk fills and every write fails.
    advice: Multiply the average rate by the size of a record and the time that it is kept. Enlarge the disk, or archive sooner.
  queue-backlog:
    carriers: [worker]
    breaks: [delay, capacity]
    severity: [medium, high]
    failure_mode: temporal_reasoning
    title: The backlog of a peak outlasts the delivery target
    why: "`{{ name }}` falls behind all through a peak, and the last job waits {{ demand | round | int }} minutes, against {{ limit }}."
    danger: Nothing fails and nothing is lost, so the lateness is first reported by customers.
    advice: A queue only absorbs a shortfall. Multiply the shortfall by the length of the peak, divide by the rate of work, and add workers until that fits.
  open-door:
    carriers: [callbacks, admin]
    breaks: [boundary, privacy]
    severity: [critical]
    failure_mode: missed_implicit_requirements
    title: "`{{ name }}` does not make its callers prove who they are"
    why: Calls to `{{ name }}` cross a trust boundary, and nothing that they carry is a secret or a signature.
    danger: Whoever can reach it can read or change {{ record }}s that are not theirs.
    advice: For each arrow that crosses a boundary, name the secret that the caller holds. An id or an address is not one.
  plaintext-crossing:
    carriers: [worker, admin, exporter, callbacks]
    breaks: [boundary]
    severity: [critical, high]
    failure_mode: missed_implicit_requirements
    title: "`{{ name }}` has an unencrypted connection across a trust boundary"
    why: The table of connections gives it a protocol without encryption, and its other end is outside the platform network.
    danger: Anyone on the path can read the traffic, credentials included.
    advice: Go down the list of connections with the boundaries beside it, and use TLS or SSH on each that crosses one.
  data-shared:
    carriers: [exporter]
    breaks: [privacy]
    severity: [critical]
    failure_mode: context_blindness
    title: "`{{ name }}` sends personal data to `{{ c.analytics.name }}`"
    why: The export includes `{{ shared }}`, which the Data section classes as personal.
    danger: A vendor that has no right to it gets personal data every night, and no erasure reaches it there.
    advice: Check each exported field against the data classification, whatever the export is called. Here, leave the field out.
  public-store:
    carriers: [files]
    breaks: [privacy, boundary]
    severity: [critical]
    failure_mode: missed_implicit_requirements
    title: Anyone can read the personal data in `{{ name }}`
    why: "`{{ name }}` allows anonymous reads, its keys are consecutive numbers, and each {{ document }} holds personal data."
    danger: A loop over the numbers downloads every {{ person }}'s details.
    advice: Ask what each open store holds. Here, close the bucket and hand out short-lived signed links.
  unencrypted-store:
    carriers: [search, files]
    breaks: [at-rest]
    severity: [medium, high]
    failure_mode: context_blindness
    title: "`{{ name }}` keeps personal data unencrypted"
    why: "`{{ name }}` holds fields that the Data section classes as personal, and the table of stores shows it unencrypted."
    danger: A lost disk or a copied snapshot discloses personal data.
    advice: List every store that personal data reaches, copies included, and encrypt each.
  thin-backup:
    carriers: [database, files]
    breaks: [recovery]
    severity: [critical]
    failure_mode: missed_implicit_requirements
    title: "`{{ name }}` is backed up too seldom"
    why: "`{{ name }}` holds the only copy of its data, and is backed up every {{ it.backup_minutes }} minutes, against {{ targets.loss_minutes }}."
    danger: After corruption or deletion, which a standby copies faithfully, hours of data are gone for good.
    advice: For each store, ask whether it can be rebuilt. If not, set its backup interval against the loss allowed.
  incomplete-erasure:
    carriers: [search, files]
    breaks: [erasure]
    severity: [medium, high]
    failure_mode: missed_implicit_requirements
    title: Erasure never reaches `{{ name }}`
    why: "`{{ name }}` keeps personal data for {{ traffic.keep_days }} days, and is not among the stores that an erasure clears."
    danger: People who were told that their data is gone can still be found.
    advice: Set the stores that an erasure clears against all that hold personal data. What is missing from a list is easy to overlook.
  no-alert:
    carriers: [auth, queue, worker, database]
    breaks: [alerting]
    severity: [medium]
    failure_mode: missed_implicit_requirements
    title: Nothing pages for `{{ name }}`
    why: An essential flow cannot do without `{{ name }}`, and the table of alerts has no row for it.
    danger: Its failure is found late, and from symptoms elsewhere.
    advice: Tick off each component of the essential flows against the list of alerts, and add the one that is missing.
  blind-retry:
    carriers: [worker, gateway]
    breaks: [once]
    severity: [critical]
    failure_mode: missed_implicit_requirements
    title: A retry after a time-out repeats its effect
    why: The call is retried after a time-out, when it may have succeeded, and each attempt carries a new identifier.
    danger: After any slow reply, {{ twice }}.
    advice: For each retry, find what stays the same between attempts. Derive the key from the {{ record }}, not from the attempt.
