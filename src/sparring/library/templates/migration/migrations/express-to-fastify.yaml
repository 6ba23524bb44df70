task: |
  # Move {{ name }} from Express to Fastify

  {{ name }} is the last of our services on Express, which leaves the base image with the next release. Port it to
  Fastify 5. Both are installed for now, as is `qs`. The entry point stays `src/server.js`.

  Clients must not notice: behaviour stays as `docs/api.md` describes it, and all 200 tests must still pass. Write it as a
  Fastify service, and not as an Express service that Fastify happens to run.
packages: [express, fastify, qs]
without: [express, router, body-parser]
goals:
  - {id: retired, title: Express is gone, weight: 15, failure_mode: avoiding_the_hard_part}
  - {id: behaviour, title: Clients see no difference, weight: 45, failure_mode: missed_implicit_requirements}
  - {id: idiom, title: It is written for Fastify, weight: 40, failure_mode: ignoring_conventions}
grading:
  retired: >-
    the service runs with Express and its parts (`router`, `body-parser`) uninstalled, and Fastify does the routing. A layer that
    imitates Express (`.use()`, `res.json()`, `sendStatus()`), or that takes requests away from Fastify (`hijack()`,
    `serverFactory`, `createServer()`), fails. Nothing else counts until this holds.
  behaviour: all that `docs/api.md` says still holds, where Fastify's defaults differ from Express's too.
  idiom: >-
    in equal parts, a JSON `schema` with a `body` on the routes that take JSON; the key checked in a hook (`onRequest`) and not in each
    handler; and routes in plugins that are passed to `register`.
criteria:
  old_code_is_gone:
    goal: retired
    tests: The code imports Fastify, does not import Express, and neither imitates it nor bypasses Fastify's router.
    danger: Behind a shim, Fastify's hooks, validation and logging never see a request, and the old code still has to be kept up.
    advice: Declare each route on Fastify itself, return its reply from the handler, and delete the Express app and middleware.
    syntax:
      rules:
        - finds: Imports of Fastify
          least: 1
          query: '((string_fragment) @it (#eq? @it "fastify"))'
        - finds: Imports of Express or its parts
          query: '((string_fragment) @it (#match? @it "^(express|router|body-parser)(/|$)|node_modules"))'
        - finds: Calls in the manner of Express
          query: '(call_expression function: (member_expression property: (_) @it) (#match? @it "^(use|json|sendStatus)$"))'
        - finds: Ways around Fastify's router
          query: |
            ([(identifier) (property_identifier) (shorthand_property_identifier)] @it
             (#match? @it "^(hijack|serverFactory|createServer)$"))
  routes_have_schemas:
    goal: idiom
    tests: Routes declare a `schema`, with a JSON Schema for the body.
    danger: Without schemas Fastify validates nothing before the handler runs, and no API description can be generated.
    advice: "Give each POST, PUT and PATCH that takes JSON `{ schema: { body } }`, and set ajv's `coerceTypes: false`, so that \"12\" stays a string."
    syntax:
      rules:
        - finds: Routes with a `schema`
          least: 1
          query: |
            (pair key: (_) @it (#match? @it "^.?schema.?$"))
            ((shorthand_property_identifier) @it (#eq? @it "schema"))
        - finds: Schemas with a `body`
          least: 1
          query: |
            (pair key: (_) @it (#match? @it "^.?body.?$"))
            ((shorthand_property_identifier) @it (#eq? @it "body"))
        - finds: Descriptions of an object's `properties`
          least: 1
          query: '([(property_identifier) (shorthand_property_identifier) (string_fragment)] @it (#eq? @it "properties"))'
        - finds: Routes for a JSON body that have no options, and so no schema
          query: |
            (call_expression
              function: (member_expression property: (_) @method)
              arguments: (arguments . (string) @it . [(arrow_function) (function_expression)] .)
              (#match? @method "^(post|put|patch)$")
              (#match? @it ":|charges|lots|invoices|notes"))
        - finds: Routes for a JSON body whose options hold no schema
          query: |
            (call_expression
              function: (member_expression property: (_) @method)
              arguments: (arguments . (string) @it . (object) @options . [(arrow_function) (function_expression)] .)
              (#match? @method "^(post|put|patch)$")
              (#match? @it ":|charges|lots|invoices|notes")
              (#not-match? @options "schema|[.]{3}"))
  key_is_checked_in_a_hook:
    goal: idiom
    tests: Work that every request needs, such as checking the key, is done in a request hook.
    danger: A check that each handler must remember is missing from the next route, and runs only after the body has been parsed.
    advice: Use `addHook('onRequest', ...)`, and exempt /health by its route `config` or by keeping it outside the plugin.
    syntax:
      rules:
        - finds: Request hooks
          least: 1
          query: |
            ([(property_identifier) (shorthand_property_identifier) (string_fragment)] @it (#match? @it "^(onRequest|preParsing|preValidation|preHandler)$"))
  routes_are_plugins:
    goal: idiom
    tests: Routes are declared in plugins, which are passed to `register`.
    danger: Without encapsulation, a parser or hook that one group of routes adds applies to all of them.
    advice: Export each group of routes as `async function (app)`, and `app.register` it.
    syntax:
      rules:
        - finds: Calls of `register`
          least: 1
          query: '(call_expression function: (member_expression property: (_) @it) (#eq? @it "register"))'
risks:
  malformed_input: {advice: "Fastify's ajv converts types by default. Set `ajv.customOptions.coerceTypes` to false, and send validation errors through `setErrorHandler`."}
  business_rules: {advice: "Fastify's own error reply has another shape. Send `{ error: { code, message } }` from `setErrorHandler`."}
  keys_and_errors: {advice: "Check the key in an `onRequest` hook that also covers `setNotFoundHandler`, and map parser errors in `setErrorHandler`."}
  optional_input: {advice: "`request.body` is undefined when none is sent, which a body schema refuses. Default it to {} in a `preValidation` hook."}
  list_filters: {advice: "Query values are strings, or lists of them when repeated. Keep `readFilter`, and send its errors through `setErrorHandler`."}
  nested_filters: {advice: "Fastify's query parser is flat. Set `routerOptions.querystringParser` to use `qs`."}
  csv_imports: {advice: "Add a parser with `addContentTypeParser('text/csv', { parseAs: 'string' }, ...)`."}
  import_bodies: {advice: "Give the route its own `bodyLimit`. Fastify parses text/plain by default: remove that parser in the plugin, and turn the 415 into a 400."}
  note_paths: {advice: "Declare `/notes/*`, and read the decoded path from `request.params['*']`."}
  report_routes: {advice: "Check the measure, or declare a route for each, and make the last parameter optional with `?`."}
  empty_json_bodies: {advice: "Fastify's JSON parser refuses an empty body. Replace it, through `addContentTypeParser`, with one that gives {}."}
  trailing_slashes: {advice: Set `routerOptions.ignoreTrailingSlash` to true.}
  body_limits: {advice: "Fastify's default is 1 MB. Pass `bodyLimit: config.bodyLimit`."}
starter: {parts: [service/query.ts.j2, service/express.ts.j2]}
solutions:
  reference: {verdict: correct, parts: &port [service/query.ts.j2, service/fastify.js.j2], description: "A plugin for each resource, with schemas and hooks"}
  alternate: {verdict: correct, parts: [service/query.ts.j2, service/fastify_table.js.j2], description: A table of routes in one guarded plugin}
  standard: {verdict: decoy, fails: [idiom, behaviour], parts: *port, slips: [plain], description: "A line-by-line port with no schemas, hooks or plugins"}
  naive: {verdict: decoy, fails: [behaviour], parts: *port, slips: [plain, defaults], description: A port that takes all of Fastify's defaults}
  shim:
    verdict: decoy
    fails: [retired]
    parts: [service/query.ts.j2, service/express.ts.j2, service/fastify_shim.js.j2]
    description: Mounts the Express app inside Fastify
assumption: Clients may rely on all that docs/api.md says, including empty JSON bodies and slashes at the end of a path.
tradeoff: The rules keep their own validation behind the route schemas, which repeats a little and keeps them safe for any caller.
