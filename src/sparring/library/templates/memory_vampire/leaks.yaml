# Each entry is a place that can leak, with its variants in variants/ID.js. Where it is not drawn, its correct code
# stays as a red herring. `traffic` names the loads that show it. One with no `half_measure` is never the reported
# leak: it lies on a path that the commonest requests do not take.
leaks:
  retry_window:
    leak_type: cache-no-eviction
    feature: imports
    slots: [remember-import]
    traffic: [accepted_imports]
    title: The map of recent imports never evicts
    root_cause: >-
      `const [oldest] = recentImports` takes a `[key, value]` pair, not a key, so the `delete` removes nothing. Every
      imported file stays in the map, parsed, for the life of the process.
    fix: Delete the oldest key, taken from `recentImports.keys()`. Emptying the map now and then refuses retries that the contract allows.
    prevention: Keep recent things in one bounded collection, and test its size after more inserts than it should hold.
    known_fix: {description: Evicting by key, pattern: '\.keys\(\)|\[\[\w+\]\]|oldest\[0\]'}
    half_measure: Empties the whole map whenever it has doubled.
    suspect: Recent imports are kept whole in a module-level map
    innocent_because: Each insert beyond the limit deletes the oldest key, so the map holds the latest {{ KEPT }} files and no more.
  highlights:
    leak_type: closure-capturing-large-objects
    feature: imports
    slots: [note-highlights]
    traffic: [accepted_imports]
    title: Each highlights closure holds the one before it
    root_cause: >-
      `noteHighlights` captures the previous `readHighlights` function instead of its result. The closures form a chain
      back to the first import, and each link holds its file's parsed lines.
    fix: Call the previous function at once and capture only its small result. Shrinking what each link holds leaves the chain growing.
    prevention: Never let a long-lived closure capture its predecessor. Fold running results into plain values.
    known_fix: {description: Capturing the result and not the function, pattern: 'readHighlights\(\)'}
    half_measure: Keeps one line of each file in the chain of closures, and keeps the chain.
    suspect: A module-level closure captures a whole file
    innocent_because: It captures the previous result and not the previous function, so only the latest file is held.
  import_connection:
    leak_type: connection-not-released
    feature: imports
    slots: [store-file]
    traffic: [accepted_imports, refused_imports]
    title: "`storeFile` never closes its connection"
    root_cause: >-
      Only a pool's client has `release`. On this plain `pg.Client`, `client.release?.()` does nothing, so each import
      leaves a socket open, and that client's error handler holds the file's parsed lines.
    fix: Call `client.end()` in the `finally`. Freeing the lines alone still leaves a connection open for each import.
    prevention: Open and close dedicated connections in one helper that takes a callback.
    known_fix: {description: Ending the client, pattern: '\.end\(\)'}
    half_measure: Drops the handler that holds the file, and leaves the connection open.
    suspect: Each import opens a connection outside the pool
    innocent_because: The `finally` ends the client on every way out, and ending it rolls back whatever is unfinished.
  preview_change:
    leak_type: closure-capturing-large-objects
    feature: previews
    slots: [preview-change]
    traffic: [new_previews, replaced_previews]
    title: Each preview's `change` closure holds the preview before it
    root_cause: >-
      `changeSince` reads `previous` inside a closure, so each preview holds its predecessor, which holds its own. The
      latest preview keeps every earlier one alive, with its parsed lines, long after it was closed.
    fix: Work out the previous total at once and capture only that number. Shrinking what each link holds leaves the chain growing.
    prevention: Never let a long-lived closure capture its predecessor. Capture the value that it needs.
    known_fix: {description: Capturing a number and not the preview, pattern: '(?m)^(?!.*=>).*fileTotal\(previous'}
    half_measure: Chains the small `change` functions in place of the previews.
    suspect: A preview's closure is made from the preview before it
    innocent_because: No closure mentions `previous`. Only its total, a number, is captured, so no chain forms.
  preview_listener:
    leak_type: event-listener-leak
    feature: previews
    slots: [follow-imports]
    traffic: [new_previews, replaced_previews]
    title: A preview's `imported` listener is never removed
    root_cause: >-
      `followImports` registers a wrapper around `onImported` but removes `onImported` itself, which was never
      registered. The emitter keeps a listener for every preview ever made, and through it the preview's parsed lines.
    fix: Pass the same function to `on` and to `off`. `removeAllListeners` would also deafen the previews that are still open.
    prevention: Subscribe through one helper that returns its own unsubscribe, and keep a finite listener limit so that Node warns.
    known_fix: {description: Registering the function that is removed, pattern: "\\.on\\('imported', \\w+\\)"}
    half_measure: Removes every preview's listener whenever one closes.
    suspect: Every preview adds a listener to a shared emitter
    innocent_because: The function that is registered is the one that the returned stop removes.
  preview_timer:
    leak_type: setInterval-without-clear
    feature: previews
    slots: [watch-expiry]
    traffic: [new_previews, replaced_previews]
    title: A preview's expiry interval is never cleared
    root_cause: >-
      `watchExpiry` drops the handle that `setInterval` returns and gives `clearInterval` the callback, which it
      ignores. Every preview's timer runs for ever, and holds the preview with its parsed lines.
    fix: Keep the handle and clear that, or work out `expired` when it is read. Emptying the preview leaves its timer running.
    prevention: Start timers through one helper that returns its own stop, and test that closing leaves no timer behind.
    known_fix: {description: Keeping the interval's handle, pattern: '= setInterval\('}
    half_measure: Empties a closed preview, and leaves its interval running.
    suspect: Every preview starts an interval
    innocent_because: The returned stop clears the very handle that `setInterval` gave.
  open_previews:
    leak_type: cache-no-eviction
    feature: previews
    slots: [trim-previews]
    traffic: [new_previews]
    title: The map of open previews is never trimmed
    root_cause: >-
      `Object.values` of a `Map` is always empty, so `trimPreviews` closes nothing. Every preview stays in the map with
      its parsed lines, its listener and its timer.
    fix: Iterate `openPreviews.values()`. Emptying the map now and then loses previews that the contract says can be read.
    prevention: Keep recent things in one bounded collection, and test its size after more inserts than it should hold.
    known_fix: {description: Iterating the map itself, pattern: 'openPreviews\.(values|keys|size)'}
    half_measure: Closes all but the newest preview whenever the map has doubled.
    suspect: Previews are kept whole in a module-level map
    innocent_because: After each insert, all but the latest {{ KEPT }} are closed and deleted.
  review_listener:
    leak_type: event-listener-leak
    feature: reviews
    slots: [review-unsubscribe, review-subscribe]
    traffic: [waiting_reviews, approved_reviews]
    title: A review's `withdrawn` listener is never removed
    root_cause: >-
      `bind` makes a new function each time, so `unsubscribe` asks the emitter to remove one that it has never seen. It
      keeps a listener for every review ever opened, and through it the review's parsed lines.
    fix: Bind once, keep the result, and pass it to both `on` and `off`. `removeAllListeners` would also deafen the open reviews.
    prevention: Subscribe through one helper that returns its own unsubscribe, and keep a finite listener limit so that Node warns.
    known_fix: {description: Keeping the bound listener, pattern: '= this\.voidIfAbout\.bind|= \(\w+\) =>'}
    half_measure: Removes every review's listener whenever one closes.
    suspect: Every review adds a bound listener to a shared emitter
    innocent_because: The method is bound once, and that same function is registered and removed.
  review_timer:
    leak_type: setInterval-without-clear
    feature: reviews
    slots: [stop-reminder, start-reminder]
    traffic: [waiting_reviews, approved_reviews]
    title: A review's reminder interval is never cleared
    root_cause: >-
      `unref` only stops a timer from keeping the process alive. The interval of every closed review goes on firing, and
      holds the review with its parsed lines.
    fix: Call `clearInterval` in `stopReminder`. Emptying the review leaves its timer running.
    prevention: Start timers through one helper that returns its own stop, and test that closing leaves no timer behind.
    known_fix: {description: Clearing the interval, pattern: 'clearInterval\('}
    half_measure: Empties a closed review, and leaves its interval running.
    suspect: Every review starts an interval
    innocent_because: "`stopReminder` clears the very handle that `startReminder` kept."
  review_connection:
    leak_type: connection-not-released
    feature: reviews
    slots: [read-figures]
    traffic: [waiting_reviews, reviews_of_unknown_files, approved_reviews]
    title: "`storedFigures` never closes its connection"
    root_cause: >-
      The SQL statement `END` ends the transaction, not the connection. Each review leaves a socket open, and that
      client's error handler holds the file's parsed lines.
    fix: Call `client.end()` in the `finally`, so that it also runs when the file is not found.
    prevention: Open and close dedicated connections in one helper that takes a callback.
    known_fix: {description: Ending the client, pattern: '\.end\(\)'}
    half_measure: Closes the connection only when the file was found.
    suspect: Each review opens a transaction on a connection of its own, and never commits
    innocent_because: The `finally` ends the client on every way out, which also ends the read-only transaction.
  refused_import:
    leak_type: connection-not-released
    feature: imports
    slots: [store-file]
    traffic: [refused_imports]
    title: A refused import keeps its connection
    root_cause: >-
      `storeFile` ends its client after a commit and after an error, but returns early when the id is taken. Each 409
      leaves a socket open, and with it the file's parsed lines.
    fix: End the client in a `finally`, so that no way out can skip it.
    prevention: Open and close dedicated connections in one helper, and profile refusals as well as successes.
    known_fix: {description: Ending the client in a finally, pattern: '\bfinally\b'}
  replaced_preview:
    leak_type: event-listener-leak
    feature: previews
    slots: [replace-preview]
    traffic: [replaced_previews]
    title: A replaced preview is dropped without being closed
    root_cause: >-
      `replacePreview` takes the old preview out of the map but never runs its stops. Its listener and its interval stay,
      and hold its parsed lines.
    fix: Pass the replaced preview to `closePreview`.
    prevention: Let only `closePreview` delete from the map, and profile every way in which a preview ends.
    known_fix: {description: Closing the replaced preview, pattern: 'closePreview\('}
  approved_review:
    leak_type: setInterval-without-clear
    feature: reviews
    slots: [approve-review]
    traffic: [approved_reviews]
    title: An approved review is dropped without being closed
    root_cause: >-
      `approveReview` takes the review out of the map but neither unsubscribes it nor stops its reminder. Both stay, and
      hold its parsed lines.
    fix: Pass the approved review to `closeReview`.
    prevention: Let only `closeReview` delete from the map, and profile every way in which a review ends.
    known_fix: {description: Closing the approved review, pattern: 'closeReview\('}
