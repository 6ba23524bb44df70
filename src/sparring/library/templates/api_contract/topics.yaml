# By kind of gap. Under `reasons`, the first answer is the one that habit gives, and a document that settles
# the question draws one of the first two.
undefined_error_format:
  error_message_at:
    question: Where does every error's JSON body hold its message? Join keys with dots, as in `faults.0.text`
    tests: Every kind of error on both resources (token, scope, tenant, id, body, JSON, limit, cursor and conflict), and that for an unknown path, share one JSON form with a message.
    danger: A client needs one parser for each form of error, and throws on the one that it has not met, usually the framework's own.
    advice: Send every error through one handler, the body parser's and the router's included, and build the reply in one function.
    reasons:
      error.message: One wrapper tells an error from a record at a glance, and leaves room for a code.
      detail: Problem details are a standard, which client libraries already read.
      message: A flat code and message is the least that a client has to parse.
  invalid_body_status:
    question: Which status refuses a body that is JSON but breaks its schema?
    holds: integer
    tests: Creating and updating both resources with a field that breaks the schema gets one status, 400 or 422.
    danger: Clients choose by the status whether to show a field's error, and miss it where the status differs.
    advice: Raise one kind of error from all validation, and give it its status in one place.
    reasons:
      400: Every client already treats 400 as its own mistake.
      422: It tells a wrong value from a body that could not be read at all.
underspecified_pagination:
  default_page_size:
    question: How many records does a page hold when no `limit` is given?
    holds: integer
    tests: Both lists, holding one record more than the largest page, are read with no limit.
    danger: A list with no bound grows until it times out, and one that is cut with no cursor hides records.
    advice: Give both lists one default, no larger than the largest page, and return a cursor whenever more remain.
    reasons:
      20: It fills a screen, and stays within the largest page.
      10: Most callers want only the first few, and can ask for more.
  list_order:
    question: In which order are lists?
    choices: {oldest-first: "", newest-first: "", by-name: "", by-id: ""}
    tests: Six records of each resource, whose names are not in the order of their ages, are read over two pages.
    danger: Callers come to rely on whatever order they first see, and break when two lists or two releases differ.
    advice: Sort both lists in the one function that pages them, by a key that is unique.
    reasons:
      oldest-first: A caller that walks the list also meets what is added meanwhile.
      newest-first: People mostly look for what is recent.
  oversized_limit:
    question: What happens to a `limit` above the largest page?
    choices: {capped: "", refused: ""}
    tests: Both lists, holding one record more than the largest page, are asked for all of them at once.
    danger: A caller that is served any limit can make the service load everything, and one that is cut short with no cursor loses records.
    advice: Cap or refuse the limit in the one function that pages both lists.
    reasons:
      capped: The caller still gets everything by following the cursor.
      refused: A caller that counts on a larger page learns at once that it will not get one.
unclear_auth_scope:
  read_scope:
    question: Which scope lets a token read?
    choices: {read: "", read-or-write: "", any-token: even one with no scope}
    tests: All four reading operations are called with only the read scope, only the write scope, and no scope.
    danger: If a list and its records are guarded differently, the weaker guard gives away what the stronger one keeps.
    advice: Name the scopes for reading once, and apply them to lists and to single records alike.
    reasons:
      read: A feed that only writes should not be able to read everything back.
      read-or-write: A writer sees each record in the reply to its change anyway.
  delete_scope:
    question: Which scope lets a token delete?
    choices: {write: "", admin: ""}
    tests: Both resources are deleted with the read scope, with read and write, and with all three.
    danger: A token that was handed out for a dashboard can destroy records.
    advice: Require one scope on both delete operations, and never let read alone be enough.
    reasons:
      write: A writer can already overwrite a record, so deleting gives it little more.
      admin: Deleting cannot be undone, so it takes the strongest scope.
  other_tenant_status:
    question: Which status answers a request for another tenant's record?
    holds: integer
    tests: Another tenant reads, updates and deletes a record of each resource, and gets one status, 403 or 404.
    danger: One operation that answers 403 where the others answer 404 tells a stranger which ids exist.
    advice: Load a record through one function that compares its tenant, for all three operations.
    reasons:
      404: A stranger should not learn that the id exists.
      403: Ids cannot be guessed, and a caller with the wrong token should be told so.
missing_edge_case_behavior:
  delete_with_dependents:
    question: What does deleting a record do when others belong to it?
    choices: {refused: "", cascades: "", dependents-kept: and it can still be fetched}
    tests: A {{ parent }} with no {{ records }} is deleted. Then one is deleted while its {{ record }} is {{ statuses[0] }}, and both are read again.
    danger: "{{ records | capitalize }} are left pointing at a {{ parent }} that nobody can fetch, and every screen that joins the two fails."
    advice: Look for the {{ parent }}'s {{ records }} first, and then refuse with 409 or delete them with it.
    reasons:
      refused: One request should not silently destroy work that is under way.
      cascades: Dependents mean nothing without their owner.
  after_delete:
    question: What does fetching a deleted record give?
    choices: {not-found: "404", gone: "410", marked: "200, with a field that shows it"}
    tests: A record of each resource is deleted, and then fetched and looked for in its list.
    danger: Clients that keep copies cannot tell what was deleted if two resources, or a record and its list, disagree.
    advice: Choose a hard or a soft delete for both resources, and apply it to fetching and to listing.
    reasons:
      not-found: Nothing asks for history, so a deleted record is really removed.
      gone: A client that keeps copies can tell a deletion from a mistyped id.
      marked: A soft delete keeps the history that an audit will ask for.
  delete_reply:
    question: What is in the body of a successful delete?
    choices: {empty: "", record: the record itself, confirmation: any other JSON object}
    tests: The bodies of the replies to deleting each resource.
    danger: A client that parses one delete's reply throws on the other's empty body.
    advice: Build the reply of both delete operations in one place.
    reasons:
      empty: The status says all that there is to say.
      record: The caller can show, or create again, what it has removed.
      confirmation: Clients that parse every reply get a small object to parse.
  repeated_reference:
    question: What happens when a tenant creates a record with a `reference` that it has used before?
    choices: {allowed: a second record, refused: "", returns-existing: ""}
    tests: The same body is posted twice to each resource, and then once by another tenant, which must get a record of its own.
    danger: A retried request makes a second {{ record }} where the caller counted on one, or one tenant's references block another's.
    advice: Treat a repeated reference alike on both resources, and compare references within one tenant only.
    reasons:
      allowed: The reference is the caller's own, and nothing says that it is unique.
      refused: A retry must not make a second record.
