task: |
  # Move {{ name }} to TypeScript

  {{ name }} is plain JavaScript on Express, and other teams want to build on its helpers. Convert everything under
  `src/` to TypeScript. Node 24 runs `.ts` files as they are, by stripping the types, so there is no build step, and
  imports name `.ts` files. `tsconfig.json` is ready, and the entry point becomes `src/server.ts`.

  Behaviour stays as `docs/api.md` describes it, and all 200 tests must still pass.

  The other teams will import `src/collection.ts`, `src/lists.ts` and `src/validate.ts`, so keep those files and the names,
  parameters and methods of what they export. They will write `Collection<TheirRow>`.
packages: [express]
dev: [typescript, "@types/express", "@types/node"]
goals:
  - {id: retired, title: No JavaScript is left, weight: 20, failure_mode: avoiding_the_hard_part}
  - {id: strict, title: Strict tsc passes, weight: 25, failure_mode: shallow_testing}
  - {id: honest-types, title: "No unjustified any, cast or suppression", weight: 30, failure_mode: avoiding_the_hard_part}
  - {id: generics, title: The shared helpers are properly generic, weight: 25, failure_mode: missed_implicit_requirements}
grading:
  retired: >-
    the service works, and `src/` holds no JavaScript file and no `.d.ts` file. Nothing else counts until this holds.
  strict: >-
    `tsc` finds no error under `src/`, with `tsconfig.json` as you were given it. `@ts-nocheck` and `@ts-ignore` are not
    allowed. The next two count only if this holds.
  honest-types: >-
    no `any`, no cast (`as const` is not one), no `!` assertion, no `declare` and no `@ts-expect-error`. Up to three in all
    are allowed if each has a comment that begins `// why:`, on its line or the one above, and gives the reason.
  generics: >-
    we compile callers of the three shared modules. The type that comes out follows from what goes in (rows, items, keys
    and lists of options), so that the compiler catches a caller's slips. Validators take their value as `unknown`.
criteria:
  old_code_is_gone:
    goal: retired
    tests: No file under src/ is JavaScript, or a declaration file that stands in front of some.
    danger: The compiler believes a declaration file without looking at the code behind it, so the two drift apart unseen.
    advice: Rename each file to .ts with `git mv`, change the imports to match, and put the types in the code itself.
    syntax: {no_files: [.js, .mjs, .cjs, .jsx, .d.ts, .d.mts, .d.cts]}
  checking_is_switched_on:
    tests: No comment switches type checking off for a file or a line.
    danger: The file looks typed and is not checked at all, and @ts-ignore goes on hiding whatever error comes next.
    advice: Remove the comment and mend what tsc then reports.
    syntax:
      rules:
        - finds: Comments that switch checking off
          query: '((comment) @it (#match? @it "(?i)@ts-(nocheck|ignore)"))'
  strict_tsc_passes:
    goal: strict
    requires: [checking_is_switched_on]
    measure: sources
    tests: tsc, with the starter's strict configuration, reports no error under src/.
    danger: Node strips types without checking them, so nothing else will ever report these errors.
    advice: Run `npm run typecheck` with tsconfig.json unchanged. Take input as `unknown`, and narrow it with the validators.
  no_unjustified_escapes:
    goal: honest-types
    requires: [strict_tsc_passes]
    tests: "any, casts, ! assertions, declare and @ts-expect-error occur at most three times, each with a `// why:` comment."
    danger: Each one is a place where the compiler stops checking, and an `any` spreads to all that is computed from it.
    advice: Use `unknown` and narrow it with typeof, instanceof or `in`. `options.find(...)` narrows where `includes` needs a cast.
    syntax:
      rules:
        - finds: Escapes from the type system that have no reason, or are beyond the three allowed
          excused: 3
          query: |
            ((predefined_type) @it (#eq? @it "any"))
            (as_expression (_) (_)) @it
            (type_assertion) @it
            (non_null_expression) @it
            (variable_declarator "!") @it
            (public_field_definition "!") @it
            (ambient_declaration) @it
            ((comment) @it (#match? @it "@ts-expect-error"))
  callers_keep_their_types:
    goal: generics
    requires: [strict_tsc_passes]
    measure: callers
    tests: Callers of Collection, the list helpers and the validators get precise types, and wrong uses do not compile.
    danger: Other teams get `any` or `unknown` back, and a misspelt field reaches production as undefined.
    advice: >-
      Give each helper a type parameter that links its input to its output, as in
      `requireOneOf<T extends string>(value: unknown, field: string, options: readonly T[]): T`.
starter: {parts: &express [service/query.ts.j2, service/express.ts.j2]}
solutions:
  reference: {verdict: correct, parts: *express, types: reference, description: "Interfaces, declared results and no escapes"}
  alternate: {verdict: correct, parts: *express, types: alternate, description: "Aliases, inferred results and one justified cast"}
  standard: {verdict: incomplete, fails: [honest-types, generics], parts: *express, types: any, description: Satisfies tsc with any}
  naive: {verdict: decoy, fails: [strict], parts: *express, types: unchecked, description: Renames the files and switches checking off}
  shim:
    verdict: decoy
    fails: [retired]
    parts: [service/query.ts.j2, service/express.ts.j2, service/typescript_shim.ts.j2]
    drops: [src/server.js]
    description: Keeps the JavaScript behind a declaration file
assumption: Request bodies and query strings are typed as unknown, since only the validators can say what they hold.
tradeoff: Narrowing by hand is longer than a cast, and keeps the compiler checking every field.
