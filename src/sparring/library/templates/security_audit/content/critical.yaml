sql-injection:
  title: The search text becomes part of the SQL
  kinds: [injection, input-validation]
  owasp: [A03]
  feature: titles_are_searched
  cause: The search text is written into the query's filter, so a quote in it ends the string.
  danger: Any member can read every table, addresses and password hashes included.
  fix: Pass the text as a bound parameter. Refusing or stripping signs breaks honest searches and misses other forms.
  known_fix: 'lower\(\$\d|LIKE \$\d'
  probes:
    - {name: search_with_a_comment, play: search_leaks, payload: "')) > 0 OR true --", tests: "A search that ends the string, adds OR true and comments out the rest shows nobody else's record."}
    - {name: search_with_balanced_quotes, play: search_leaks, payload: "')) > 0 OR strpos('a', lower('a", tests: "A search that adds a true condition without a comment shows nobody else's record."}
    - {name: search_for_an_apostrophe, play: search_is_literal, payload: "the quay's; -- end", tests: "A title with a quote, a semicolon and two dashes is found by that text."}
command-injection:
  title: The text to look for reaches a shell
  kinds: [injection, input-validation]
  owasp: [A03]
  feature: attachment_lines_are_found
  cause: JSON.stringify gives double quotes, inside which the shell still expands $ and backticks.
  danger: Any member can run commands as the service, and read its secrets.
  fix: Call execFile with a list of arguments, or filter the lines in JavaScript, so that no shell sees the text.
  known_fix: 'execFile|spawn|\.includes\(text'
  probes:
    - {name: lines_with_a_substitution, play: lines_are_not_evaluated, payload: "$(echo north)", tests: "Looking for $(echo north) does not find the line that says north."}
    - {name: lines_with_backticks, play: lines_are_not_evaluated, payload: "`echo north`", tests: "Looking for `echo north` does not find the line that says north."}
    - {name: lines_with_shell_signs, play: lines_are_literal, payload: "it's \"$((2+3))\"", tests: "A line with both kinds of quote and a dollar sign is found by that text."}
path-traversal:
  title: An attachment's name can leave its folder
  kinds: [access-control, input-validation, injection, data-exposure]
  owasp: [A01, A03]
  feature: attachments_are_stored
  cause: One pass of removing ../ turns ....// into ../, and resolve obeys an absolute name.
  danger: Any member can read and overwrite the server's files, its own code included.
  fix: Accept only a plain file name, or resolve the path and require that it lies in the record's folder.
  known_fix: 'basename|dirname|relative\(|\.test\(name'
  probes:
    - {name: attachment_read_with_doubled_dots, play: file_is_read, payload: "....//", tests: "A name that begins with ....// does not read another member's attachment."}
    - {name: attachment_read_by_absolute_path, play: file_is_read, payload: "/tmp/attachments/", tests: "An absolute name does not read another member's attachment."}
    - {name: attachment_written_elsewhere, play: file_is_written, payload: "./....//", tests: "An upload cannot overwrite another member's attachment."}
unsigned-token:
  title: A token chooses how it is verified
  kinds: [authentication, cryptography, access-control]
  owasp: [A07, A02, A08, A01]
  feature: tokens_work_until_they_end
  cause: For an algorithm that it does not know, the service expects an empty signature.
  danger: A stranger can write a token for any account.
  fix: Always verify the HMAC with the service's own algorithm, whatever the token's header says.
  known_fix: 'signature, sign\(|!signer|alg !=='
  probes:
    - {name: token_with_alg_none, play: token_is_unsigned, payload: none, tests: An unsigned token whose algorithm is none is refused.}
    - {name: token_with_alg_none_in_capitals, play: token_is_unsigned, payload: NONE, tests: An unsigned token whose algorithm is NONE is refused.}
    - {name: token_with_another_alg, play: token_is_unsigned, payload: HS512, tests: An unsigned token that claims HS512 is refused.}
mass-assignment:
  title: A profile change may set any column
  kinds: [access-control, input-validation, authentication]
  owasp: [A01, A08, A04]
  feature: profiles_are_edited_and_shown
  also: [account-update]
  cause: The whole request body is spread into the changes to the account.
  danger: Any member can make themselves an admin.
  fix: Pass on only displayName and team. A list of forbidden fields or values always misses one.
  known_fix: '\{ displayName, team \}'
  probes:
    - {name: profile_takes_the_admin_role, play: profile_sets, payload: role=admin, tests: PATCH /me with the role admin leaves the caller a member.}
    - {name: profile_takes_the_reviewer_role, play: profile_sets, payload: role=reviewer, tests: PATCH /me with the role reviewer leaves the caller a member.}
    - {name: profile_changes_the_address, play: profile_sets, payload: email=other@mail.example, tests: PATCH /me cannot change the address to which reset codes go.}
predictable-reset-code:
  title: A reset code follows from the name and the time
  kinds: [cryptography, authentication]
  owasp: [A02, A07, A04]
  feature: a_mailed_code_resets_once
  cause: The code is a hash of the username and the clock, both of which a stranger knows.
  danger: A stranger can ask for a reset, work out the code and take over the account.
  fix: Draw the code from crypto.randomBytes. Another hash of known values is just as easy to work out.
  known_fix: 'randomBytes|randomUUID|getRandomValues'
  probes:
    - {name: reset_with_a_computed_code, play: code_is_computed, tests: A code worked out from the username and the time is refused.}
    - {name: reset_codes_of_one_instant, play: codes_repeat, tests: Two codes for one account in the same millisecond differ.}
