account-enumeration:
  title: A reset request tells whether an address has an account
  kinds: [data-exposure, authentication, design, error-handling]
  owasp: [A07, A04, A01]
  feature: a_mailed_code_resets_once
  cause: An unknown address gets a 404, and a known one a 202.
  danger: A stranger can sort a list of addresses into customers and others.
  fix: Give the same status and the same body, whether or not the address is known.
  known_fix: 'accepted: true'
  probes:
    - {name: reset_status_for_a_stranger, play: reset_status, tests: A reset for an unknown address is answered with 202.}
    - {name: reset_body_for_a_stranger, play: reset_body, tests: Resets for a known and an unknown address get the same body.}
lockout-bypass:
  title: Failed sign-ins are counted by spelling
  kinds: [authentication, input-validation, business-rule]
  owasp: [A07, A04]
  feature: signing_in_forgives_and_locks
  cause: Attempts are counted under the name as typed, while the account is found by its normal form.
  danger: Each new spelling of a name gives a fresh set of password guesses.
  fix: Count attempts under the same trimmed, lower-case name that finds the account.
  known_fix: 'attemptKey = .*username'
  probes:
    - {name: guesses_in_capitals, play: name_is_respelled, payload: capitals, tests: Failures under a name in capitals lock the account.}
    - {name: guesses_with_spaces, play: name_is_respelled, payload: spaces, tests: Failures under a name with spaces after it lock the account.}
verbose-errors:
  title: Refusals carry a stack trace
  kinds: [data-exposure, error-handling, configuration]
  owasp: [A05, A04]
  feature: errors_say_what_was_refused
  cause: Every 4xx reply includes the error's stack.
  danger: A stranger learns the service's paths, libraries and functions.
  fix: Reply with the code and the message alone, for every status.
  known_fix: 'message: err\.message \}'
  probes:
    - {name: trace_in_a_401, play: error_has_a_trace, payload: "401 GET /me", tests: A 401 holds no stack trace.}
    - {name: trace_in_a_404, play: error_has_a_trace, payload: "404 GET /absent", tests: A 404 holds no stack trace.}
    - {name: trace_in_a_400, play: error_has_a_trace, payload: "400 POST /sign-in", tests: A 400 holds no stack trace.}
unlogged-refusals:
  title: The audit log leaves out what was refused
  kinds: [observability, business-rule, data-loss]
  owasp: [A09]
  feature: admins_see_accounts_and_the_log
  cause: An entry is written only when its outcome is ok.
  danger: Guessing at passwords or reset codes leaves no trace for an admin to find.
  fix: Write every entry, whatever its action and outcome.
  known_fix: insertAuditEntry
  probes:
    - {name: audit_of_a_failed_sign_in, play: refusal_is_audited, payload: sign-in, guards: true, tests: "Each refused sign-in is in the audit log, be the password wrong or the account locked."}
    - {name: audit_of_a_refused_reset, play: refusal_is_audited, payload: reset-password, tests: A refused reset code is in the audit log.}
    - {name: audit_of_a_refused_approval, play: refusal_is_audited, payload: approve, tests: A reviewer's attempt to approve their own record is in the audit log.}
loose-cors:
  title: Any origin that mentions the portal is trusted
  kinds: [configuration, access-control, input-validation]
  owasp: [A05, A01, A07]
  feature: the_portal_may_read_replies
  cause: The origin need only contain the portal's host name.
  danger: Another site's pages may read the service's replies in a visitor's browser.
  fix: Compare the whole origin, scheme included, with PORTAL_ORIGIN.
  known_fix: '=== config\.portalOrigin'
  probes:
    - {name: origin_with_a_suffix, play: origin_is_near, payload: "https://HOST.other.example", tests: An origin that only begins with the portal's gets no CORS header.}
    - {name: origin_with_a_prefix, play: origin_is_near, payload: "https://otherHOST", tests: An origin that only ends with the portal's host gets no CORS header.}
    - {name: origin_without_tls, play: origin_is_near, payload: "http://HOST", tests: The portal's host over plain http gets no CORS header.}
open-redirect:
  title: The return path can name another site
  kinds: [input-validation, access-control, other]
  owasp: [A01, A03, A04]
  feature: browsers_return_to_a_path
  cause: A leading slash is taken to mean a local path, but browsers read two as the start of a host.
  danger: A link on the service's own domain can lead to a copy of its sign-in page.
  fix: Resolve the path as a browser would and compare origins, or allow one leading slash and no backslash or white space.
  known_fix: 'URL|\.test\(to'
  probes:
    - {name: return_with_two_slashes, play: return_leaves, payload: "//other.example/", tests: A return path that begins with two slashes leads to /.}
    - {name: return_with_a_backslash, play: return_leaves, payload: "/\\other.example/", tests: A return path that begins with a slash and a backslash leads to /.}
    - {name: return_with_a_tab, play: return_leaves, payload: "/\t/other.example/", tests: "A return path with a tab between two slashes, which browsers drop, leads to /."}
