task: |
  # Move {{ name }} from REST to GraphQL

  The clients of {{ name }} have moved to GraphQL, and the service has to follow. `docs/api.md` describes what it does today, and
  `docs/graphql.md` the API that replaces its routes. The 200 tests have already been rewritten for the new API, so most of
  them fail now. All must pass when you are done.

  `graphql` 16 is installed. Express may stay, to serve `/graphql` and `/health`. The entry point stays `src/server.js`.
packages: [express, graphql]
goals:
  - {id: retired, title: The REST routes are gone, weight: 15, failure_mode: avoiding_the_hard_part}
  - {id: behaviour, title: Every rule carries over, weight: 40, failure_mode: missed_implicit_requirements}
  - {id: idiom, title: It is written for GraphQL, weight: 45, failure_mode: ignoring_conventions}
grading:
  retired: >-
    `/graphql` works, by way of the `graphql` package, and the REST routes are gone from the code, not moved or hidden. Resolvers that
    make HTTP requests or call a router fail. Nothing else counts until this holds.
  behaviour: every rule, default and error code of `docs/api.md` holds in the form that `docs/graphql.md` gives it.
  idiom: >-
    in equal parts, a schema whose types are as exact as `docs/graphql.md` asks, as introspection shows them; links between objects that
    are resolved field by field, to any depth; and errors that belong to a field and leave the others answered.
criteria:
  old_code_is_gone:
    goal: retired
    tests: The code uses the graphql package, declares no REST route, and makes no HTTP request of its own.
    danger: Resolvers that call REST routes double the cost of each field, and leave two APIs to secure and keep up.
    advice: Call the functions of src/{{ many }}.js from the resolvers, and delete src/routes and src/query.js.
    syntax:
      rules:
        - finds: Imports of the graphql package
          least: 1
          query: '((string_fragment) @it (#match? @it "^graphql(/|$)"))'
        - finds: Routes other than /graphql and /health
          query: |
            (call_expression
              function: (member_expression property: (_) @method)
              arguments: (arguments . [(string) (template_string)] @it . (_))
              (#match? @method "^(get|post|put|patch|delete)$")
              (#match? @it "^./")
              (#not-match? @it "^./(graphql|health)?/?.$"))
        - finds: HTTP requests, and calls into a router
          query: |
            (call_expression function: (_) @it (#match? @it "^((globalThis\\.)?fetch|https?\\.(request|get)|(app|router)\\.handle)$"))
  schema_types_are_exact:
    goal: idiom
    measure: schema
    tests: By introspection, {{ One }}, {{ Entry }}, their inputs and the enum {{ Kind }} have the documented types, non-null where they can be.
    danger: Generated clients get nullable strings, so they must check for what never happens, and cannot catch a wrong {{ kind }}.
    advice: Use the enum for every {{ kind }}, `ID` for ids, and `!` on each field and list item that is always there.
risks:
  everyday_use: {advice: "Call the existing functions from the resolvers, with the names that docs/graphql.md gives."}
  worked_figures: {advice: "Return what src/{{ many }}.js presents, and give each worked-out field a type that can hold it."}
  malformed_input: {advice: "A schema checks types, not ranges or lengths. Keep the validators, and pass their code on as `extensions.code`."}
  business_rules: {advice: "graphql wraps what a resolver throws. Copy the code from `originalError` into `extensions.code`."}
  keys_and_errors: {advice: "Keep `authenticate` in front of everything but /health, and keep the handlers for unknown routes and errors."}
  optional_input: {advice: "Make `amount` and `{{ title }}` nullable arguments, and pass the error code on when nothing remains."}
  page_sizes: {advice: "The default of {{ page }} lived in the route. Carry it over as `limit ?? config.pageSize`."}
  list_filters: {advice: "Pass the filter to `list`, which checks the limit, and pass its error code on."}
  nested_filters: {advice: "Give the filter's `{{ size }}` an input type with `min` and `max`, both `Int`."}
  csv_imports: {advice: "Pass `csv` to `importLines`, and its error code on."}
  note_paths: {advice: "Pass `path` to the functions of src/notes.js, and their error codes on."}
  report_routes: {advice: "Declare the enum `Measure`, and pass the filter on with no limit."}
  null_inputs: {advice: "The rules take undefined for absent, and refuse null. Drop null fields, at every level, before calling them."}
  graphql_bodies: {advice: "Give this route's JSON parser a `limit` of 1 MB, and answer 400 unless `query` is a string."}
  linked_objects:
    goal: idiom
    advice: "Give `{{ One }}.{{ entries }}` and `{{ Entry }}.{{ one }}` resolvers of their own, and have each {{ entry }} carry the id of its {{ one }}."
  partial_results:
    goal: idiom
    advice: Keep root fields nullable, throw from the resolver, and keep the error's `path` when you add `extensions.code`. Leave errors with no `path` as they are.
starter: {parts: [service/query.ts.j2, service/express.ts.j2]}
solutions:
  reference:
    verdict: correct
    parts: &first [service/express.ts.j2, service/graphql_app.js.j2, service/graphql.js.j2]
    drops: &routes [src/routes/]
    description: A schema in SDL, with a map of resolvers
  alternate:
    verdict: correct
    parts: [service/express.ts.j2, service/graphql_app.js.j2, service/graphql_code_first.js.j2]
    drops: *routes
    description: A schema built in code
  standard: {verdict: partial, fails: [behaviour], parts: *first, drops: *routes, slips: [types, graph, nulls, page, path], description: "Loose types, links in one direction, errors with no path, and no defaults"}
  naive: {verdict: decoy, fails: [idiom, behaviour], parts: *first, drops: *routes, slips: [types, graph, nulls, page, codes], description: Loses the error codes as well}
  shim:
    verdict: decoy
    fails: [retired]
    parts: [service/query.ts.j2, service/express.ts.j2, service/graphql_app.js.j2, service/graphql.js.j2]
    slips: [proxy]
    description: Moves the REST routes under /internal, and has the resolvers call them
assumption: No client still calls the REST routes, so they are deleted and not deprecated.
tradeoff: Each link is resolved with its own look-up, which is cheap in memory and would need batching on a database.
