import { ageOf, clean } from './clean.js';
import { beliefs, expectedLoss, stated, stillTrue } from './decide.js';
import { publish, readFeed, table } from './files.js';
import { link } from './link.js';
import { openLookups } from './lookups.js';

const SHARE_SAVED_BY_A_PROFILE = 0.65;

const terms = table('terms');
const { records, rejects } = readFeed();
const sites = link(clean(records), terms).map((own) => {
  const believed = beliefs(own);
  return { own, believed, loss: expectedLoss(terms, own, believed) };
});

const lookups = openLookups();
const registered = new Map();
for (const site of sites.toSorted((a, b) => b.loss - a.loss)) {
  if (site.loss * SHARE_SAVED_BY_A_PROFILE < terms.fees.profile) break;
  const profile = await lookups.ask({ kind: 'profile', record: site.own[0].id });
  if (profile.error) break;
  if (!profile.site) continue;
  if (registered.has(profile.site)) registered.get(profile.site).own.push(...site.own.splice(0));
  else registered.set(profile.site, site);
  for (const field of Object.keys(site.believed)) {
    site.believed[field] = { value: profile[field], chance: stillTrue(field, ageOf(profile.asOf)) };
  }
}
lookups.close();

const entries = sites.filter(({ own }) => own.length).map(({ own, believed }) => ({
  records: own.map(({ id }) => id),
  ...Object.fromEntries(Object.entries(believed).map(([field, belief]) => [field, stated(terms, field, belief)])),
}));
publish(entries, rejects);
