# In a call, $user, $body, $query and $signature are parts of the request, and :name is a path parameter.
account:
  - {method: post, path: /accounts, call: signUp($body), status: 201}
  - {method: get, path: "/accounts/:username", guard: signedIn, call: "showProfile(:username)"}
  - {method: get, path: /me, guard: signedIn, call: ownView($user), waits: false}
  - {method: patch, path: /me, guard: signedIn, call: "updateProfile($user, $body)"}
  - {method: post, path: /sign-in, call: signIn($body)}
  - {method: post, path: /sign-out, guard: signedIn, call: signOut($user)}
  - {method: get, path: /return, call: returnPath($query), reply: redirect, waits: false}
  - {method: post, path: /password-resets, call: requestReset($body), status: 202}
  - {method: post, path: /password-resets/confirm, call: confirmReset($body)}
record:
  - {method: post, path: /records, guard: signedIn, call: "createRecord($user, $body)", status: 201}
  - {method: get, path: /records, guard: signedIn, call: "searchRecords($user, $query)"}
  - {method: get, path: "/records/:id", guard: signedIn, call: "recordFor($user, :id, 'read')"}
  - {method: patch, path: "/records/:id", guard: signedIn, call: "editRecord($user, :id, $body)"}
  - {method: get, path: "/records/:id/print", guard: signedIn, call: "printRecord($user, :id)", reply: html}
  - {method: post, path: "/records/:id/approval", guard: signedIn, call: "approveRecord($user, :id)"}
  - {method: put, path: "/records/:id/attachment", guard: signedIn, call: "saveAttachment($user, :id, $body)"}
  - {method: get, path: "/records/:id/attachment", guard: signedIn, call: "readAttachment($user, :id, $query)"}
  - {method: get, path: "/records/:id/attachment/lines", guard: signedIn, call: "searchAttachment($user, :id, $query)"}
  - {method: post, path: "/records/:id/deliveries", guard: signedIn, call: "deliverRecord($user, :id, $body)"}
  - {method: post, path: /callbacks/outcome, call: "settleRecord($body, $signature)"}
staff:
  - {method: get, path: /admin/accounts, guard: signedIn, call: "listAccounts($user, $query)"}
  - {method: get, path: /admin/audit, guard: signedIn, call: "readAudit($user, $query)"}
  - {method: put, path: "/operator/accounts/:username/role", guard: operatorOnly, call: "setRole(:username, $body)"}
  - {method: post, path: /operator/mail, guard: operatorOnly, call: collectMail($body)}
