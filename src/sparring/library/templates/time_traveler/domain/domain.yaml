names: [daybook, almanac, sundial, daymark]
summary: "{{ SUMMARY }}"
helpers: [zones, dates]
tables:
  - name: tenants
    row: tenant
    columns: {id: id, name: text, timeZone: text, createdAt: instant}
  - name: leases
    row: lease
    columns: {id: id, tenantId: id, startsOn: text, endsOn: text}
  - name: postings
    row: posting
    owner: tenantId
    columns: {id: id, tenantId: id, amount: integer, localTime: text, quarter: text, createdAt: instant}
  - name: routines
    row: routine
    columns: {id: id, tenantId: id, timeOfDay: text}
  - name: runs
    row: run
    columns: {id: text, routineId: id, startedAt: instant}
resources:
  tenants:
    operations:
      - {name: insertTenant, kind: insert, table: tenants}
      - {name: findTenant, kind: find, table: tenants}
      - {name: insertLease, kind: insert, table: leases}
      - {name: findLease, kind: find, table: leases}
    routes:
      - {method: POST, path: /tenants, handler: createTenant, status: 201}
      - {method: GET, path: "/tenants/:id", handler: getTenant}
      - {method: POST, path: "/tenants/:id/leases", handler: openLease, status: 201}
      - {method: GET, path: "/leases/:id", handler: getLease}
  postings:
    # Its repository groups and orders by time, so each store's is written out, under stores/.
    operations: []
    routes:
      - {method: POST, path: "/tenants/:id/postings", handler: recordPosting, status: 201}
      - {method: GET, path: "/tenants/:id/days/:date", handler: getDay}
      - {method: GET, path: "/tenants/:id/months/:month", handler: getMonth}
      - {method: GET, path: "/tenants/:id/quarters/:quarter", handler: getQuarter}
  routines:
    operations:
      - {name: insertRoutine, kind: insert, table: routines}
      - {name: findRoutine, kind: find, table: routines}
      - {name: insertRun, kind: insert, table: runs}
    routes:
      - {method: POST, path: "/tenants/:id/routines", handler: createRoutine, status: 201}
      - {method: GET, path: "/routines/:id", handler: getRoutine}
      - {method: GET, path: "/routines/:id/upcoming", handler: getUpcoming}
      - {method: POST, path: "/routines/:id/runs", handler: startRun, status: 201}
