# Each product has its own reference grammar and key derivation, and its own form of each of the five causes.
products:
  freight:
    names: [waybill, quayside, loadline]
    summary: >-
      Keeps the shipments that we carry for each shipper and the charges that they run up, and draws up the sealed
      manifests against which shippers pay.
    peak: When the evening sailings close
    words: {owner: shipper, owners: shippers, item: shipment, items: shipments, entry: charge, entries: charges,
            party: consignee, paper: manifest, papers: manifests}
    owner_name: Harbour Timber
    titles: [Pallet of tiles, Drum of cable]
    kdf: pbkdf2
    grammar: {chars: A-Z0-9, joint: "-", example: BL-2291-K,
              words: groups of capital letters and digits joined by single hyphens}
    forms: {lookup: totals, calls: in-turn, index: no-index, key: key-every-time, pattern: optional-joint,
            hold: held-in-snapshot}
  clinic:
    names: [wardbook, surgerybill, carecount]
    summary: >-
      Keeps the visits that patients make to each practice and the fees that they incur, and draws up the sealed
      statements that practices send to insurers.
    peak: As practices close for the day
    words: {owner: practice, owners: practices, item: visit, items: visits, entry: fee, entries: fees,
            party: patient, paper: statement, papers: statements}
    owner_name: Riverside Surgery
    titles: [Annual review, Vaccination]
    kdf: scrypt
    grammar: {chars: a-z0-9, joint: ".", example: claims.2026.w07,
              words: groups of small letters and digits joined by single dots}
    forms: {lookup: histories, calls: in-turn, index: no-index, key: key-by-reference, pattern: overlapping-choices,
            hold: held-side-by-side}
  rentals:
    names: [forecourt, keydrop, fleetdesk]
    summary: >-
      Keeps each depot's vehicle bookings and the extras that were added to them, and draws up the sealed settlements
      by which franchised depots are paid.
    peak: When the depots cash up
    words: {owner: depot, owners: depots, item: booking, items: bookings, entry: extra, entries: extras,
            party: driver, paper: settlement, papers: settlements}
    owner_name: Airport North
    titles: [Estate car for a week, Van for a day]
    kdf: pbkdf2
    grammar: {chars: A-Za-z0-9, joint: /, example: Till3/2026/041,
              words: groups of letters and digits joined by single slashes}
    forms: {lookup: totals, calls: all-at-once, index: idle-index, key: key-by-identity, pattern: repeated-run,
            hold: held-by-helper}
  staffing:
    names: [rotapay, shiftbook, timecard]
    summary: >-
      Keeps the shifts that our workers do for each client and the costs of each, and draws up the sealed bills that
      clients approve.
    peak: On Friday afternoons
    words: {owner: client, owners: clients, item: shift, items: shifts, entry: cost, entries: costs,
            party: worker, paper: bill, papers: bills}
    owner_name: Central Catering
    titles: [Night porter, Kitchen cover]
    kdf: scrypt
    grammar: {chars: A-Z0-9, joint: ":", example: "PO:7714:B",
              words: groups of capital letters and digits joined by single colons}
    forms: {lookup: histories, calls: all-at-once, index: idle-index, key: key-never-kept, pattern: assembled,
            hold: held-to-end-of-scope}

kdfs:
  pbkdf2:
    name: pbkdf2
    arguments: "config.sealSecret, id, 2 ** keyCost, 32, 'sha512'"
    words: PBKDF2 with SHA-512 and 2^`keyCost` iterations
    usual: 16
    most: 20
  scrypt:
    name: scrypt
    arguments: "config.sealSecret, id, 32, { N: 2 ** keyCost, maxmem: 2 ** 27 }"
    words: scrypt with N = 2^`keyCost`, r = 8 and p = 1
    usual: 14
    most: 16
