missing-ownership:
  title: Members reach one another's records
  kinds: [access-control, data-exposure]
  owasp: [A01]
  feature: owners_edit_and_staff_read
  cause: Ownership is checked only for staff who write, and never for members.
  danger: Any member who knows an id can read and change that record and its attachments.
  fix: In the one function that loads a record for a caller, let through only the owner, and staff who read.
  known_fix: 'owner [!=]== user\.username'
  probes:
    - {name: another_members_edit, play: other_edits, tests: A member cannot change another member's record.}
    - {name: another_members_read, play: other_reads, payload: "", tests: A member cannot read another member's record.}
    - {name: another_members_attachment, play: other_reads, payload: "/attachment?name=notes.txt", tests: A member cannot read another member's attachment.}
role-comparison:
  title: Roles are compared as text
  kinds: [access-control, data-exposure]
  owasp: [A01]
  feature: admins_see_accounts_and_the_log
  cause: Role names are compared alphabetically, and none sorts before admin.
  danger: Any member can read other people's addresses and the audit log.
  fix: Compare the roles' places in ROLES, so that reviewers are refused as well as members.
  known_fix: 'indexOf|!== least'
  probes:
    - {name: member_lists_accounts, play: admin_route, payload: "member /admin/accounts?team=any", tests: A member cannot list accounts.}
    - {name: member_reads_the_audit_log, play: admin_route, payload: "member /admin/audit?username=any&action=sign-in", tests: A member cannot read the audit log.}
    - {name: reviewer_lists_accounts, play: admin_route, payload: "reviewer /admin/accounts?team=any", tests: A reviewer cannot list accounts.}
request-forgery:
  title: A webhook URL is checked by its prefix
  kinds: [input-validation, access-control, injection, other]
  owasp: [A10, A01]
  feature: webhooks_are_delivered
  cause: A URL can begin with a relay's origin and still name another host or port.
  danger: Any member can have the service post to internal services.
  fix: Parse the URL, and compare its whole origin with each relay's.
  known_fix: '\.origin|\.host\b'
  probes:
    - {name: webhook_with_the_relay_as_user, play: webhook_strays, payload: "@127.0.0.1:28101/jobs", tests: "A URL with the relay before an @ does not reach an internal service."}
    - {name: webhook_with_a_longer_port, play: webhook_strays, payload: "1/jobs", tests: "A URL whose port only begins with the relay's does not reach an internal service."}
stored-xss:
  title: A note is printed as markup
  kinds: [injection, input-validation]
  owasp: [A03]
  feature: notes_are_kept_and_printed
  cause: The note goes into the page without being escaped.
  danger: A member's note runs script in the browser of the reviewer who opens it.
  fix: Escape the note as it is put into the page, before adding line breaks. Stripping tags misses other forms.
  known_fix: escapeHtml
  probes:
    - {name: note_with_a_script, play: note_is_markup, payload: "<script>mark()</script>", tests: A script element in a note is not printed as markup.}
    - {name: note_with_a_handler, play: note_is_markup, payload: "<svg onload=mark()>", tests: An element with an event handler in a note is not printed as markup.}
    - {name: note_with_an_open_tag, play: note_is_markup, payload: "<details open ontoggle=mark() ", tests: A tag that is left for the page to close is not printed as markup.}
exposed-profile:
  title: A profile shows nearly the whole account
  kinds: [data-exposure, access-control]
  owasp: [A01, A02, A04]
  feature: profiles_are_edited_and_shown
  cause: The profile is the account's row less two fields, so the address and the password hash go out.
  danger: Any member can collect addresses, and password hashes to crack at leisure.
  fix: Build the profile from the three fields that are public, in place of removing private ones.
  known_fix: displayName
  probes:
    - {name: profile_holds_the_hash, play: profile_shows, payload: hash, tests: Another member's profile holds no password hash.}
    - {name: profile_holds_the_address, play: profile_shows, payload: email, tests: Another member's profile holds no email address.}
    - {name: profile_holds_other_fields, play: profile_has_more, tests: A profile holds only the three documented fields.}
caller-sets-price:
  title: The caller may name the unit price
  kinds: [business-rule, input-validation, design, access-control]
  owasp: [A04, A08, A01]
  feature: owners_edit_and_staff_read
  cause: A unitPrice in the request takes the place of the price list.
  danger: Any member can order at whatever price they like.
  fix: Take the price from the list alone. No range makes a caller's price right.
  known_fix: 'UNIT_PRICES\.get'
  probes:
    - {name: order_at_a_negative_price, play: price_is_sent, payload: "-40", tests: A negative unitPrice does not change the total.}
    - {name: order_at_no_price, play: price_is_sent, payload: "0", tests: A unitPrice of 0 does not change the total.}
    - {name: order_at_one_cent, play: price_is_sent, payload: "1", tests: A unitPrice of 1 does not change the total.}
forged-callback:
  title: Part of a signature passes for the whole
  kinds: [authentication, cryptography, access-control, input-validation]
  owasp: [A08, A07, A02, A01]
  feature: the_partner_reports_outcomes
  cause: The expected signature is cut to the length of the given one, so an empty one matches.
  danger: A stranger can set the outcome of anyone's approved record.
  fix: Compare the whole signature, in constant time.
  known_fix: 'signature, expected\)|timingSafeEqual'
  probes:
    - {name: callback_without_a_signature, play: signature_is_cut, payload: "0", tests: A callback with no signature is refused.}
    - {name: callback_with_one_digit, play: signature_is_cut, payload: "1", tests: "A callback with the signature's first digit, which takes 16 guesses, is refused."}
    - {name: callback_with_half_a_signature, play: signature_is_cut, payload: "32", tests: A callback with half of the signature is refused.}
