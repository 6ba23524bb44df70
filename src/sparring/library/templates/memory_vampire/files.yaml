# The kind of file that each domain's partners send in bulk.
domains:
  payments:
    file: settlement
    key: terminal
    quantity: cents
    about: A settlement is the acquirer's file of what each card terminal took.
    merge: sum
  billing:
    file: remittance
    key: reference
    quantity: cents
    about: A remittance is the bank's file of the transfers that came in, by payment reference.
    merge: sum
  inventory:
    file: stocktake
    key: bin
    quantity: units
    about: A stocktake is a scanner's file of the units that were counted in each bin.
    merge: last
  notifications:
    file: tally
    files: tallies
    key: sender
    quantity: delivered
    about: A tally is a carrier's file of running counts of the messages delivered for each sender.
    merge: largest
  user-auth:
    file: roster
    key: team
    quantity: members
    about: A roster is a directory's export of how many members each team has.
    merge: last
merges:
  sum:
    code: (figures.get({{ KEY }}) ?? 0) + {{ QUANTITY }}
    prose: the sum of its lines
  last:
    code: "{{ QUANTITY }}"
    prose: the number on its last line
  largest:
    code: Math.max(figures.get({{ KEY }}) ?? 0, {{ QUANTITY }})
    prose: the largest number on its lines
routes:
  - {method: POST, path: "/{{ FILES }}", handler: importFile, status: 201}
  - {method: GET, path: "/{{ FILES }}/:id", handler: getFile}
  - {method: POST, path: "/{{ FILES }}/:id/withdraw", handler: withdrawFile}
  - {method: GET, path: /highlights, handler: getHighlights}
  - {method: POST, path: /previews, handler: createPreview, status: 201}
  - {method: GET, path: "/previews/:id", handler: getPreview}
  - {method: POST, path: /reviews, handler: openReview, status: 201}
  - {method: GET, path: "/reviews/:id", handler: getReview}
  - {method: POST, path: "/reviews/:id/approve", handler: approveReview}
