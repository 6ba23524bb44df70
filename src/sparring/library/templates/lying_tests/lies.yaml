# The kinds of lie. `means` is for the briefing; the rest is filled in from the rule that the test fails to cover.
mocking-real-dependencies:
  means: it replaces the provider with a stub that answers as the real one would not
  why: >-
    It replaces the {{ provider }} with a stub that answers as the author imagined, so the service never meets what the
    real one does with {{ hard_case }}.
  repair: Remove the stub, and try {{ hard_case }} against the local {{ provider }}.
  prevention: Stub the {{ provider }} only for what its local edition cannot do, and copy such replies from its manual.
testing-wrong-behavior:
  means: it expects an outcome that the contract forbids
  why: >-
    It tries {{ hard_case }}, but expects what the service does today, which the contract forbids. It would
    fail on a correct service.
  repair: Take the expected outcome of {{ hard_case }} from the contract, and watch the test fail before the fix.
  prevention: Write each expected value from docs/api.md, never from what the service returned.
happy-path-only:
  means: it runs the real code and asserts soundly, but only on an easy case, and never on the one that its rule is about
  why: Its name promises the whole rule, but it tries only the easy case, and never {{ hard_case }}.
  repair: Add {{ hard_case }} to the test.
  prevention: For each rule, test one input on either side of the line that it draws.
wrong-assertion:
  means: it tries the right case on the real code, but its assertions hold whether or not the rule is kept
  why: It tries {{ hard_case }}, but what it asserts is just as true when the rule is broken.
  repair: Assert the exact outcome of {{ hard_case }}, in the reply and at the {{ provider }}.
  prevention: Break the code once for every new test, and keep the test only if it goes red.
testing-mock-not-code:
  means: it replaces the very code of the service that it claims to test, and checks what it told the stub to say
  why: >-
    It stubs the very method of `{{ module }}` that it claims to test, and then checks what it told the stub to say.
    The code that handles {{ hard_case }} never runs.
  repair: Remove the stub, so that {{ hard_case }} goes through the real code.
  prevention: Never stub the unit under test. Stub, at most, what lies beyond it.
