free:
  "c8d349fc": "log('warn'): a log line"
  "bbac7964": "'delivery failed': a log line"
  "b85441e8": "{ event, attempt, error, code }: a log line"
  "ebf03cd3": "2 ** (attempt + 1): the docs give only the least pause"
  "9092ba36": "no COUNT: how many entries are claimed at once is left open"
  "c0b40572": "startsWith(''): if the group cannot be made, the worker exits at its next call, with another message"
  "81b06d3e": "PROGRESS = ``: Redis takes an empty key, and the docs leave the names of the worker's own keys open"
same:
  "ab1ef0e9": "requireId(…, 'id'): the name is for an error that is caught and dropped"
  "c71c91c6": "requireId(…, 'subject'): the name is for an error that is caught and dropped"
  "27292be7": "requireInteger(…, 'sequence'): the name is for an error that is caught and dropped"
  "7805de29": "requireInteger(…, 'unitsPerCase'): the name is for an error that is caught and dropped"
