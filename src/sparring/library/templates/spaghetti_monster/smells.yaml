# `found_by` marks the functions of the starter that have the smell, and `shown_at` the one that a report would cite.
smells:
  god-class:
    goal: No class or file does everything
    complaint: every change lands in the same class, so no two of us can work on it at once
    title: One class holds every responsibility
    cause: Accounts, plans, deposits, orders, cancellations and statements are all methods of one class.
    fix: Give each responsibility a module of its own, which imports only what it needs.
    prevention: Limit the length of a file in the lint rules.
    found_by: ^class
    shown_at: AccountManager
    measures:
      - measure: largest-unit
        enough: 35
        tests: The share of the logic that is in the largest class or file (35% is enough)
        danger: No part can be read, tested or replaced without all the others, and every change collides with the next.
        advice: Move one responsibility at a time into a module named for it. Subclasses and mixins are still one class.
  nested-callbacks-5-deep:
    goal: Steps read from top to bottom
    complaint: the callbacks run so deep that nobody can follow a request from start to end
    title: Callbacks are nested five deep
    cause: Each storage call nests the rest of its operation one level deeper, and hands its error on by hand.
    fix: Give the store a promise interface, and await each step.
    prevention: Limit nested callbacks in the lint rules.
    found_by: done\(err\)
    shown_at: cancel
    measures:
      - measure: callbacks
        enough: 3
        tests: Callbacks nested more than two deep, and errors that are handed on by hand (3 is enough)
        danger: One forgotten error branch leaves a request hanging, and a throw inside a callback ends the process.
        advice: Use async and await, and throw refusals. Naming each callback flattens the text and keeps the hazard.
  global-state-mutation:
    goal: Functions take arguments and return results
    complaint: helpers talk through shared variables, so none of them can be tested by itself
    title: Helpers communicate through module state
    cause: Callers fill a module-level object before calling a helper, and read its answer from the same object.
    fix: Pass each helper what it needs, and return what it computes.
    prevention: Export no mutable object from a module.
    found_by: \bcurrent[. ]
    shown_at: current
    measures:
      - measure: shared-state
        enough: 8
        tests: Reads and writes of shared mutable state, other than records kept by id (8 is enough)
        danger: Once storage really waits, two requests overwrite each other's fields and charge the wrong account.
        advice: Turn the fields into parameters and return values. Moving them to `this` or a context object changes nothing.
  copy-paste-50-lines:
    goal: Each rule is written once, in a function of readable length
    complaint: the last change to our prices had to be made twice, and we missed one
    title: The ordering code was copied
    cause: The code for betas is a copy of that for alphas, with one rule that differs.
    fix: Keep one implementation in small functions, and pass it the terms that differ.
    prevention: Run a duplicate detector in CI.
    found_by: ^\s*(export )?(async )?(function )?(place|cancel)(Alpha|Beta)
    shown_at: placeBeta
    measures:
      - measure: duplication
        enough: 150
        tests: Tokens in runs of 35 or more that repeat other code, under any variable names (150 is enough)
        danger: The next change to a price reaches one copy and not the other.
        advice: Compare the copies line by line, make each difference a parameter, and only then delete one.
      - measure: longest-function
        enough: 260
        tests: The longest function with its callbacks, in tokens (260, about 25 lines, is enough)
        danger: A function that validates, prices and saves cannot be tested for any one of those.
        advice: Extract the validation and the pricing into functions that are named for what they return.
  magic-numbers-everywhere:
    goal: Every business number has a name
    complaint: nobody can say which number is which fee
    title: Business rules are bare numbers
    cause: Rates, limits and fees are literals in the middle of calculations.
    fix: Name each number for its meaning, in one place.
    prevention: Forbid unnamed numbers in the lint rules.
    found_by: (?<![\w.])[1-9]\d+\b
    shown_at: unitPrice
    measures:
      - measure: unnamed-numbers
        enough: 5
        tests: Numbers with no name that says what they are for, other than 0, 1, 2 and HTTP statuses (5 is enough)
        danger: A search for one fee also finds another of the same value, and a price change alters both.
        advice: Name each for its rule in docs/api.md, as in TAX_BPS. A name such as N250 or VALUE_A counts as none.
