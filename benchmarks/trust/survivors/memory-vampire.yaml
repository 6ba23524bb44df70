same:
  "0d3aec12": "'ROLLBACK' → \"\": nothing was written, and closing the connection rolls back"
free:
  "0076eb14": "Date.now() >= expiresAt → Date.now() > expiresAt: 1 ms later, where the contract allows a second"
  "fc22f854": "'file_withdrawn' → \"\": an error's code or wording, which the contract does not give"
  "dcd5a912": "'its file has been withdrawn' → \"\": an error's code or wording, which the contract does not give"
  "2cf22a40": "'info': a log line"
  "44e315a3": "'review approved': a log line"
  "39efb27d": "{ reviewId: id, fileId: review.fileId }: a log line"
