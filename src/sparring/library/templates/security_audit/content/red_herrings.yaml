spliced-order: {slot: audit-order, title: A sort direction spliced into SQL, innocent_because: "It can only be asc or desc, and the values are bound."}
md5-checksum: {slot: checksum, title: MD5 as an attachment's checksum, innocent_because: "It only tells the portal whether its copy is current, and guards nothing."}
random-delivery-id: {slot: delivery-id, title: A delivery id from Math.random, innocent_because: "The id only matches up log lines. Guessing it gains nothing."}
stand-in-hash: {slot: password-check, title: A password hash written in the source, innocent_because: "It evens out the work for unknown accounts. Its key is one byte, so no password matches it."}
unescaped-summary: {slot: summary-line, title: Fields put into HTML unescaped, innocent_because: "Each is a number, or a word from a fixed list."}
payments: {slot: reference, title: A reference made with MD5, innocent_because: "It is a label, and nothing is looked up or allowed by it."}
inventory: {slot: reference, title: A reference made with Math.random, innocent_because: "It only picks a dock, and nothing is looked up or allowed by it."}
notifications: {slot: reference, title: A template filled in from a request, innocent_because: "The template is a constant, and what is put into it is not expanded again."}
user-auth: {slot: reference, title: A regular expression built from a username, innocent_because: "A username holds only letters, digits and hyphens."}
billing: {slot: reference, title: A reference made from the clock, innocent_because: "It is a label, and nothing is looked up or allowed by it."}
