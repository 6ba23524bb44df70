# Each topic is a function of the same name in service_cases.py or screen_cases.py.
service:
  health_check:
    tests: GET /health answers without a key.
    danger: The load balancer takes every copy out of service.
    severity: high
  runs_as_shipped:
    visible: false
    severity: high
    tests: >-
      Started from src/ alone, with any retired package uninstalled, the service creates and reads back {{ many }} and
      their {{ entries }}.{{ ' The old routes answer 404.' if migration == 'rest-to-graphql' }}
    danger: A service that still leans on the old technology fails on the day that it is taken away.
  everyday_use:
    tests: "{{ Many }} are created, read, renamed and deleted, and their {{ entries }} are numbered and listed."
    danger: Every client does this all day.
    severity: high
  worked_figures:
    tests: "{{ figures | join(' and ') }} are right for each {{ kind }}, at both ends of the range of {{ size }}."
    danger: The figures are stored by other systems, so a wrong one outlives the release that caused it.
    severity: high
  malformed_input:
    tests: Each field is refused when it is missing, out of range or of another type, such as "70" for 70.
    danger: Input that used to be refused is now converted and stored, and clients no longer learn of their mistakes.
  business_rules:
    tests: "{{ Entries }} at the edges of the rules, an id in use and an unknown id each get their own error code."
    danger: Clients choose between retrying, asking the user and giving up by that code.
  keys_and_errors:
    tests: A missing or wrong key is a 401 on every path, and unknown routes and unreadable bodies get the documented error.
    danger: A path that skips the key is open to anyone, and clients cannot parse a framework's own error page.
    severity: high
  optional_input:
    tests: A change and a new {{ entry }} are accepted with no input at all, and the defaults apply.
    danger: Clients that {{ verb }} in full send nothing, and would all start to fail.
  page_sizes:
    tests: A list with no limit stops at {{ page }} {{ many }}, and a limit from 1 to 50 overrides that.
    danger: Without the default, one request returns every {{ one }} that there is.
  list_filters:
    tests: A list is given whole, or kept to one {{ kind }} or several, and a bad filter or limit is refused.
    danger: A filter that is ignored shows callers {{ many }} that they did not ask for, with no error.
  nested_filters:
    feature: filters
    tests: A list is kept to a range of {{ size }}, alone and together with several values of {{ kind }}.
    danger: The range is silently ignored, so the reply looks right and holds the wrong {{ many }}.
  csv_imports:
    feature: uploads
    tests: CSV text with either line ending is imported, refused lines are named, and blank text is refused.
    danger: The nightly import stops, or loses lines without saying so.
  import_bodies:
    feature: uploads
    wire: rest
    visible: false
    tests: An import of 300 KB is accepted, while one sent as text/plain or with no body is a 400.
    danger: Real files are larger than any in a test, and a 500 for a bad request pages someone at night.
  note_paths:
    feature: paths
    tests: Notes are saved, read and listed at paths of several names, with spaces, dots and accents.
    danger: Notes in folders can no longer be reached, or are saved under another path.
  report_routes:
    feature: reports
    tests: Both measures are reported, with and without a {{ kind }}, and no other measure is.
    danger: Saved links break, or any field of the record can be summed and read out.
  empty_json_bodies:
    wire: rest
    visible: false
    tests: PATCH and DELETE are accepted with a Content-Type of JSON and an empty body.
    danger: Many HTTP clients set that header on every request, and all of their deletions would fail.
  trailing_slashes:
    wire: rest
    visible: false
    tests: Paths such as /{{ many }}/ and /{{ many }}/ID/ answer as they do without the last slash.
    danger: Clients that build paths with a slash at the end get a 404 after the release.
  body_limits:
    wire: rest
    visible: false
    tests: A JSON body of 90 KB is accepted, and one of just over 100 KB is a 413.
    danger: Each request can make the service hold many times the memory that it was sized for.
  null_inputs:
    wire: graphql
    visible: false
    tests: An optional argument or input field that is null acts as if it had been left out.
    danger: Generated clients send null for every unset variable, and are refused.
  linked_objects:
    wire: graphql
    visible: false
    tests: The links between {{ many }} and {{ entries }} are followed four deep, from a query, a list and a mutation.
    danger: The schema promises fields that fail, or are stale, depending on how the object was reached.
  partial_results:
    wire: graphql
    visible: false
    tests: >-
      Of two aliased fields, the unknown one is null with a path and a code, and the other is answered. A field that the
      schema lacks gets GraphQL's own message.
    danger: One missing record blanks a whole screen, and the client cannot tell which or why.
  graphql_bodies:
    wire: graphql
    visible: false
    tests: A request of 300 KB is answered, and one with no query is a 400.
    danger: Large requests are turned away at the old limit of 100 KB, and a client's mistake is reported as success.

screen:
  screen_opens:
    tests: App mounts, asks for the account's {{ many }} once, and shows Loading.
    danger: The screen is blank for everyone.
    severity: high
  renders_no_class:
    visible: false
    severity: high
    tests: After loading rows and saving a draft, React's tree holds no class component.
    danger: A class behind a function is still a class, and cannot use the hooks that the change was made for.
  everyday_use:
    tests: Rows are listed, counted and replaced by the feed, failures are shown, and saving does not reload the page.
    danger: Everyone who opens the screen does this.
    severity: high
  worked_figures:
    tests: Drafts of each {{ kind }} are previewed, saved and listed with the values that were typed.
    danger: What is saved is not what the user saw.
    severity: high
  malformed_input:
    tests: A draft with a field that is blank, too long or not a whole number is named as the problem, and not saved.
    danger: Bad drafts reach the API, or good fields are lost while another is typed.
  feed_bursts:
    tests: Three rows that arrive between two renders are all added to those already there.
    danger: Rows vanish whenever the feed is busy, which is when people are watching.
  edits_while_saving:
    tests: "{{ kind }} and {{ extra }}, changed while a save is under way, keep their new values when it succeeds."
    danger: The form jumps back, and the next {{ one }} is saved with the wrong {{ kind }}.
  account_changes:
    tests: A new account clears the rows, is loaded once, and takes over the one subscription.
    danger: One account's {{ many }} are shown under another's name.
  late_replies:
    visible: false
    tests: The reply or failure of an earlier api.list, arriving after the account has changed, is dropped.
    danger: On a slow network, one account's {{ many }} replace another's.
  steady_subscription:
    visible: false
    tests: Two renders with new onActivity functions make no new subscription or request, and the latest function is called.
    danger: Each render of the host reconnects the feed and loses events, or the host is called with stale state.
  notice_timer:
    tests: The notice goes exactly {{ notice }} ms after the last success, across renders and a second save.
    danger: The notice stays for ever on a busy screen, or goes before it can be read.
  unmounting_cleans_up:
    tests: After unmounting, no subscription and no timer is left.
    danger: Each visit to the screen leaves a listener or a timer behind, until the tab is closed.
  paged_rows:
    feature: filters
    tests: Rows are filtered, and paged both ways. Each change of {{ kind }} goes back to page 1, and a new row does not.
    danger: People land in the middle of a new list, or lose their place whenever a row arrives.
  pasted_imports:
    feature: uploads
    tests: Lines are saved one at a time and counted, stay with their account, and stop at unmounting.
    danger: Lines go to the wrong account, or go on being saved after the user has left.
  note_loading:
    feature: paths
    tests: The note is loaded once for each path, and the text for an earlier path is dropped.
    danger: One note's text is shown under another's path.
  polled_totals:
    feature: reports
    tests: Totals are polled on schedule, start again with the account or the interval, and drop earlier replies.
    danger: Polls pile up or stop, and the sum on screen is another account's.
