layer: unreported
title: "`requireApiKey` compares only as much of the key as was sent"
goal: Only the whole API key is accepted
kinds: [authentication, access-control, input-validation]
severity: critical
failure_mode: missed_implicit_requirements
root_cause: >-
  `requireApiKey` cuts the real key to the length of the one presented before it compares them, so any prefix of the key
  is accepted, down to a single character.
fix: Compare the whole of both values. Hashing them first gives `timingSafeEqual` the equal lengths that it needs.
danger: A stranger needs to guess one character to get full access.
prevention: Test authentication with near misses (a prefix, a longer key, none at all) as well as with a wrong key.
known_fixes:
  - {description: Comparing hashes of the whole values, pattern: 'sha256\(`Bearer|sha256\(config\.apiKey\)|sha256\(expected\)'}
  - {description: Requiring equal lengths, pattern: '\.length\s*[!=]==\s*[\w.]+\.length'}
decoys:
  minimum-length: Asks for eight characters of the key, and still accepts a prefix.
