requirements:
  - >-
    Find what is retained, and fix the cause. `docs/operations.md` says what the service may hold: if anything else
    breaks that, on any path, fix that too.
  - Keep everything that `docs/api.md` promises. A bigger heap, a restart or a feature switched off is not a fix.
  - Profile the service before and after your change, and put the figures in your report.
no_dependencies: Add no dependencies.
keep_contract: Leave `docs/api.md` and `docs/operations.md` as they are. Other teams build on them.
grading:
  - >-
    Hidden checks start `node src/server.js` on an empty database, set its clock, and hold it to `docs/api.md` over HTTP.
    They then put it under several kinds of load, and read its memory through Node's inspector, the kernel and the
    database's socket. A flat load counts only while that feature still works. New lint errors and security findings cost
    points.
  - >-
    Of what your work achieves, memory that stays flat is {{ flat }}%, which is all that `submit` reports on. The rest is for the
    growth that the requests in `tools/traffic.js` bring about: its type {{ type }}%, a finding at its lines {{ place }}%, and your
    measurements of it {{ evidence }}%.
section: |
  This challenge adds one section. Again the example comes from another project:

  ```yaml
  profile:
    route: GET /cards
    leak_type: cache-no-eviction
    bytes_per_request_before: 5200
    bytes_per_request_after: 40
  ```

  - `route` is the one in `tools/traffic.js` whose requests made the heap grow.
  - `leak_type` names the mechanism that you had to mend to stop that route's growth. It is one of:
  {% for one in leak_types %}
    - `{{ one }}`
  {% endfor %}
  - The two figures are the heap that each such request retains, with that file's usual content, before and after your
    change. We measure the same, and each may differ from ours by {{ tolerance }}% of our figure for before. The second counts only
    if the first agrees and the growth has stopped.
