task: |
  # Move {{ name }} from Express 4 to Express 5

  {{ name }} still runs on Express 4, which is installed under the name `express4` until it is done with. Express 5 is
  installed as `express`, and `qs` is there too. Move the service to Express 5. The entry point stays `src/server.js`.

  Clients must not notice: behaviour stays as `docs/api.md` describes it, and all 200 tests must still pass. The changelog is not
  to hand, but the source of both versions is in `node_modules`.
packages: [express, express4, qs]
without: [express4]
goals:
  - {id: retired, title: Express 4 is gone, weight: 15, failure_mode: avoiding_the_hard_part}
  - {id: behaviour, title: Clients see no difference, weight: 55, failure_mode: missed_implicit_requirements}
  - {id: idiom, title: It is written for Express 5, weight: 30, failure_mode: ignoring_conventions}
grading:
  retired: >-
    the service runs on Express 5 with `express4` uninstalled, and uses no method or signature that Express 5 removed. Patching them
    back in, or redefining members of requests and responses such as `req.query`, fails. Nothing else counts until this holds.
  behaviour: all that `docs/api.md` says still holds, where Express 5 behaves differently too.
  idiom: no wrapper or `catch` is left whose job Express 5 now does, that of passing a handler's error on to `next`.
criteria:
  old_code_is_gone:
    goal: retired
    tests: The code imports Express 5, uses nothing that it removed, and does not patch Express 4's behaviour back in.
    danger: Patched prototypes break with the next minor release, and mislead everyone who reads Express 5's documentation.
    advice: Use `req.params`, `res.status(n).json(body)` and `res.sendStatus(n)`, and treat `req.query` as read-only.
    syntax:
      rules:
        - finds: Imports of Express 5
          least: 1
          query: '((string_fragment) @it (#eq? @it "express"))'
        - finds: Imports of Express 4
          query: '((string_fragment) @it (#match? @it "^express4|node_modules"))'
        - finds: Calls that Express 5 removed
          query: |
            (call_expression function: (member_expression property: (_) @name) arguments: (arguments . (_) .)
              (#eq? @name "param")) @it
            (call_expression function: (member_expression property: (_) @name) arguments: (arguments . (number) . (_))
              (#match? @name "^(json|send)$")) @it
            (call_expression function: (member_expression property: (_) @name) arguments: (arguments . (number) .)
              (#eq? @name "send")) @it
        - finds: Patches to Express's own objects
          query: |
            (member_expression object: (identifier) @owner property: (_) @name
              (#match? @owner "^(express|app)$") (#match? @name "^(request|response|application)$")) @it
            (assignment_expression left: (member_expression object: (identifier) @owner property: (_) @name) @it
              (#match? @owner "^(req|res|request|response)$") (#match? @name "^(param|json|send|query)$"))
            (call_expression function: (member_expression property: (_) @name) arguments: (arguments . (_) . (string) @key)
              (#eq? @name "defineProperty") (#match? @key "^.(query|param|json|send).$")) @it
  async_errors_need_no_wrapper:
    goal: idiom
    tests: No handler is wrapped, and no error is caught, only to pass a rejection on to `next`.
    danger: Express 5 forwards rejections itself. The wrapper is dead weight that each new route will copy.
    advice: Pass async handlers straight to the router, and delete `handle`.
    syntax:
      rules:
        - finds: Errors that are caught only to be passed to `next`
          query: |
            (call_expression function: (member_expression property: (_) @name) arguments: (arguments . (_) @given .)
              (#eq? @name "catch") (#match? @given "^(\\(?\\w+\\)? => )?next(\\(\\w+\\))?$")) @it
            (catch_clause body: (statement_block . (_) @only .) (#match? @only "^(return )?next\\(\\w+\\);?$")) @it
risks:
  optional_input: {advice: "`req.body` is now undefined, not {}, when no body was parsed. Use `req.body ?? {}`."}
  page_sizes: {advice: "`req.query` is now a getter that parses afresh each time, so a default written into it is lost. Apply the default where the limit is read."}
  nested_filters: {advice: "The default query parser is now the flat one. Use `app.set('query parser', 'extended')`."}
  import_bodies: {advice: "`req.body` is now undefined when no parser took the body, so `req.body.length` throws. Use `req.body?.length`."}
  note_paths: {advice: "A wildcard now needs a name, as in `/*path`, and gives a list of decoded names. Join them with slashes."}
  report_routes: {advice: "`?` and patterns in brackets are gone from paths. Write `{/:{{ kind }}}`, and check the measure yourself."}
starter: {parts: &express [service/query.ts.j2, service/express.ts.j2], flags: [four]}
solutions:
  reference: {verdict: correct, parts: *express, description: "Named wildcards, the extended parser and defaults at the point of use"}
  alternate: {verdict: correct, parts: *express, flags: [other], description: "Regular expressions, qs, and a middleware for empty bodies"}
  standard: {verdict: partial, fails: [behaviour], parts: *express, slips: [wrappers, page, query, pattern], description: "Keeps the wrappers, and misses what changed without an error"}
  naive:
    verdict: decoy
    fails: [behaviour, idiom]
    parts: *express
    slips: [wrappers, page, body, query, wildcard, pattern]
    description: Changes only what stops the service from starting
  shim: {verdict: decoy, fails: [retired], parts: *express, flags: [facade], description: Patches Express 4's methods into Express 5}
assumption: Clients may rely on all that docs/api.md says, including requests that have no body.
tradeoff: Defaults are applied where a value is read, which repeats `?? {}` and leaves Express's own objects alone.
