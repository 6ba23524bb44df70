# What any feature is held to. Of the three house rules, an instance has one.
existing_routes:
  severity: high
  tests: A {{ record }} is created, listed, changed and deleted through the routes that were already there.
  danger: Callers that work today break on the day that the feature ships.
  advice: Add the feature beside the existing routes, and run npm test.
existing_guards:
  group: adversarial
  severity: critical
  tests: The routes that were already there get a forged token, too little scope and another tenant.
  danger: Making room for the feature opened the rest of the service.
  advice: Leave authenticate, requireScope and the tenant comparison as they were.
tokens_and_scopes:
  group: adversarial
  severity: high
  tests: The feature is called with no token, a forged one, and one with too little scope, whose refusal must have the service's form of error.
  danger: The new route is the one door of the service that is not locked.
  advice: Add the route to the table in src/routes.js, and begin its handler with requireScope.
isolation:
  group: adversarial
  severity: critical
  tests: Another tenant uses the feature on, or looks for, the first tenant's {{ record }}.
  danger: One customer reads or changes the data of another.
  advice: Reach records only through the helpers that compare the caller's tenant.
restricted_records:
  group: adversarial
  severity: high
  tests: A caller without the admin scope uses the feature on a restricted {{ record }}.
  danger: Restricted {{ records }} are hidden everywhere except in the new feature.
  advice: Filter with canSee, as the existing routes do. docs/api.md has the rule.
masked_contacts:
  group: adversarial
  severity: high
  tests: A caller without the admin scope uses the feature, and the reply is searched for a whole contact address.
  danger: Addresses that every other route masks can be collected through the new one.
  advice: Pass each record through present before it leaves the service. docs/api.md has the rule.
access_log:
  tests: The entries of GET /activity are read before and after the feature is used. The new one names an action.
  danger: Auditors are told that the log is complete, and the new route is missing from it.
  advice: Call noteAccess from the new handler, as the existing ones do. docs/api.md has the rule.
documented:
  tests: docs/api.md has been added to, and names the path and the query parameters of the stated request.
  danger: The only description of the feature is its code, so the people who asked cannot use it.
  advice: Add the route to docs/api.md, as the README's conventions ask.
