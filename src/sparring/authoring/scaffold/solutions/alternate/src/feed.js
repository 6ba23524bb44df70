const PAGE_SIZE = __PAGE_SIZE__;

const feeds = new Map();
let appended = 0;

function page(records) {
  return records.slice(0, PAGE_SIZE);
}

export function append(account, id) {
  const record = { id, sequence: (appended += 1), createdAt: new Date() };
  feeds.set(account, [...(feeds.get(account) ?? []), record]);
  return record;
}

export function pageAfter(account, id) {
  const feed = feeds.get(account) ?? [];
  if (id === null) return page(feed);
  const last = feed.find((record) => record.id === id);
  if (!last) return null;
  return page(feed.filter((record) => record.sequence > last.sequence));
}
