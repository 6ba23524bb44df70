same:
  "7bb3085a": "-1 → +1: there are two tariffs, so the last is the one at 1"
  "2a4f79a8": "gross > band.from → gross >= band.from: at equality the band adds 0"
  "1a804d3d": "endHour < startHour → endHour <= startHour: equal hours are refused earlier"
  "ec4f6a80": "field.startsWith('\"') → field.endsWith('\"'): LINE_FORMAT lets a field end in a quotation mark only if it starts with one"
free:
  "a5cadc79": "'share' → \"\": a field's name in an error's wording"
