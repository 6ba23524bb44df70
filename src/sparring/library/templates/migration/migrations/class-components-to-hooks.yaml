task: |
  # Move the {{ many }} screen from classes to hooks

  The {{ many }} screen of {{ name }} is written in class components, and the design system's next release offers only hooks. Rewrite
  every component under `src/` as a function with hooks, on the React 19 that is installed. `src/App.jsx` goes on exporting `App`.

  Neither users nor the host page must notice: behaviour stays as `docs/screen.md` describes it, the `data-testid`s stay, and all 200
  tests must still pass.
packages: [react, react-dom]
dev: [happy-dom, sucrase]
goals:
  - {id: retired, title: No class component is left, weight: 15, failure_mode: avoiding_the_hard_part}
  - {id: behaviour, title: State behaves as it did, weight: 25, failure_mode: missed_implicit_requirements}
  - {id: effects, title: "Effects clean up, and have the right dependencies", weight: 60, failure_mode: temporal_reasoning}
grading:
  retired: >-
    the screen works, and no class component is left, in the code or in the rendered tree. A class behind a function fails, as does
    a hook that plays the life-cycle methods or `forceUpdate`. Nothing else counts until this holds.
  behaviour: state is right when several things happen between two renders, or while a request is under way.
  effects: >-
    effects run when their inputs change and at no other time, clean up after themselves, and drop late replies. We count requests,
    subscriptions and timers. No lint rule is switched off, except once with a comment that begins `// why:`, on that line or the one above.
criteria:
  old_code_is_gone:
    goal: retired
    tests: No class extends Component, and no life-cycle method is declared or imitated.
    danger: A wrapped or imitated class keeps every habit of the old code, and still cannot call a hook.
    advice: Turn state into `useState`, and each pair of mount and unmount work into one `useEffect` that returns its clean-up.
    syntax:
      rules:
        - finds: Class components
          query: |
            (extends_clause value: (_) @it (#match? @it "Component$"))
            (class_body (method_definition name: (_) @it (#eq? @it "render")))
        - finds: Life-cycle methods
          query: |
            ([(identifier) (property_identifier) (shorthand_property_identifier)] @it
             (#match? @it "^(component(DidMount|DidUpdate|WillUnmount)|getDerivedStateFromProps|shouldComponentUpdate|forceUpdate)$"))
  lint_rules_stay_on:
    goal: effects
    tests: "No comment switches a lint rule off, except one with a `// why:` comment."
    danger: A silenced dependency list hides a stale value now, and every one that a later change adds.
    advice: List what the effect reads. For a callback that should not restart it, use `useEffectEvent` or a ref.
    syntax:
      rules:
        - finds: Comments that switch lint rules off
          excused: 1
          query: '((comment) @it (#match? @it "(es|ox)lint-disable"))'
risks:
  feed_bursts: {advice: "Use `setRows((rows) => withRow(rows, row))`. The `rows` that the listener closed over are those of an earlier render."}
  edits_while_saving: {advice: "After an `await`, `fields` is as it was at the click. Update with `setFields((latest) => ...)`."}
  paged_rows: {advice: "Keep the last `{{ kind }}` in state and reset the page during render when it differs, or give the component that `key`."}
  pasted_imports: {advice: "Count with functional updates, read the account once, and have an effect's clean-up set a ref that stops the loop."}
  account_changes: {goal: effects, advice: "Put `account` in the dependencies of both effects, and return the function that ends the subscription."}
  late_replies: {goal: effects, advice: "Declare `let current = true` in the effect, set it to false in the clean-up, and test it on success and on failure."}
  steady_subscription: {goal: effects, advice: "Keep `onActivity` out of the dependencies, and reach it through `useEffectEvent` or a ref that each render updates."}
  notice_timer: {goal: effects, advice: "Depend on the `notice` object, not on its text or on `onDone`, and clear the timer in the clean-up."}
  unmounting_cleans_up: {goal: effects, advice: Return a clean-up from each effect that subscribes or starts a timer.}
  note_loading: {goal: effects, advice: "Depend on `path`, reset the text, and drop the reply once the effect has been cleaned up."}
  polled_totals: {goal: effects, advice: "Depend on `account` and `pollMs`. In the clean-up, clear the interval and mark its calls as stale."}
starter: {parts: [ui/classes.jsx.j2]}
solutions:
  reference: {verdict: correct, parts: [ui/hooks.jsx.j2], description: "useState, effect events, and flags that clean-ups lower"}
  alternate: {verdict: correct, parts: [ui/reducers.jsx.j2], description: "Reducers, refs, custom hooks, and keys that reset state"}
  standard: {verdict: partial, fails: [behaviour, effects], parts: [ui/hooks.jsx.j2], slips: [closures, races], description: "Does what the linter asks, with stale closures and races"}
  naive: {verdict: decoy, fails: [effects], parts: [ui/hooks.jsx.j2], slips: [once, closures, races], description: Runs every effect once and silences the linter}
  shim: {verdict: decoy, fails: [retired], parts: [ui/classes.jsx.j2], flags: [facade], description: Wraps the root class in a function}
assumption: The host never changes `api` or `feed`, as docs/screen.md says, though the effects would follow if it did.
tradeoff: Late replies are dropped and not cancelled, since the client takes no abort signal.
