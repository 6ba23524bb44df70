# Model-labelled.
free:
  "9bb9eaeb": '/[^",]/: more cells are quoted, and read back the same'
  "8408155f": '/\r/: it differs only on a line with a stray CR, which may be mended or rejected'
  "8970efec": "start < text.length: a line with no time is rejected for another reason"
  "1608ebb0": "comma <= 0: a line with no id is rejected for another reason"
  "0eb672c2": '(\.0)?: 12.00 is rejected, as a number with a fraction may be'
  "2621f01e": '\d(,: 12,345 is rejected, as a number with a separator may be'
  "fdfb5dd8": '(,\d{3}) once: 1,234,567 is rejected, as a number with a separator may be'
  "73c8d985": "value.trim(): a reason's wording"
  "6bc85a88": "'not valid': a reason's wording, which still names the field"
  "6945af6e": "'missing': a reason's wording, which still names the field"
same:
  "d9a79d40": "no db.close(): the transaction is committed, and the process ends"
  "23fa2074": "no closeSync: writes are not buffered, and the process ends"
  "2a3d4b46": "rest = 'Stryker was here!': in CSV it joins the header, which is passed over"
  "b93e89f5": "at > 0: a closing quote is never the first character"
  "e944906e": "at <= 0: a closing quote is never the first character"
  "e3a74b0c": "value ?? 'Stryker was here!': a CSV cell is never null"
  "e8d7b3b9": "no ^ in the rewriting pattern: the anchored ISO pattern refuses what is left before it"
  "d6fc4990": "no $ in the rewriting pattern: the anchored ISO pattern refuses what is left after it"
