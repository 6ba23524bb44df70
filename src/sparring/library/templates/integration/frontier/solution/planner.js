import terms from './terms.json' with { type: 'json' };
import { creditedAt, nextCutoff, penalty } from './timetable.js';
import tuning from './tuning.json' with { type: 'json' };

const ROUND = 30;
const LOOK_AHEAD = 720;
const OVERDUE = 120;
const LAST_PLANNED = __CALM__ + 120;

const DEPARTURES = terms.rails
  .flatMap((rail) => {
    const count = Math.floor((nextCutoff(rail, LAST_PLANNED + 120) - rail.firstCutoff) / rail.every) + 1;
    return Array.from({ length: count }, (_, number) => ({ rail, cutoff: rail.firstCutoff + number * rail.every }));
  })
  .map((departure, index) => ({ ...departure, index }));

const risks = new WeakMap();

/** By rail, the transfers to send now. Each payee's are planned afresh, and only the imminent ones are kept. */
export async function plan(platform, ledger, rails) {
  const now = platform.clock.now();
  const options = ledger.pending.size > 0 ? await optionsAt(platform, ledger, rails) : [];
  const transfers = new Map();
  for (const [payee, payouts] of Map.groupBy(ledger.pending.values(), (payout) => payout.payee)) {
    const closed = terms.rails.filter((rail) => ledger.rejects(payee, rail.name));
    payouts.sort((a, b) => a.dueAt - b.dueAt);
    const last = Math.max(now, payouts.at(-1).dueAt) + OVERDUE;
    const open = options.filter((option) => option.cutoff <= last && !closed.includes(option.rail));
    for (const { option, group } of partition(payouts, open, tuning.gaps[payee], now)) {
      if (!option.imminent) continue;
      transfers.set(option.rail, [...(transfers.get(option.rail) ?? []), group.map((payout) => payout.id)]);
    }
  }
  return transfers;
}

async function optionsAt({ clock, rails }, ledger, usable) {
  const now = clock.now();
  const options = [];
  const ahead = DEPARTURES.filter(({ cutoff }) => cutoff >= now && cutoff <= now + LOOK_AHEAD);
  for (const { index, rail, cutoff } of ahead) {
    // Far ahead, one departure in two hours is enough to stand for a frequent rail.
    if (cutoff > now + 120 && cutoff % 120 >= rail.every) continue;
    const imminent = now >= LAST_PLANNED ? cutoff === nextCutoff(rail, now) : cutoff - now < ROUND;
    if (imminent ? !usable.includes(rail) : cutoff > LAST_PLANNED) continue;
    const habits = tuning.rails[rail.name];
    const usual = habits.bpsByHour[Math.floor(cutoff / 60) % 24];
    const bps = imminent && rail.floats ? (await rails.quote(rail.name)).bps : usual;
    options.push({ index, rail, cutoff, imminent, bps, fixed: fixedCost(rail, ledger, now) });
  }
  return options;
}

// A free transfer is charged what it could have saved later, which falls as the run goes on without them.
function fixedCost(rail, ledger, now) {
  const habits = tuning.rails[rail.name];
  const left = rail.freeTransfers - (ledger.transfers[rail.name] ?? 0);
  if (left <= 0) return habits.fixed;
  const onSchedule = rail.freeTransfers * Math.max(0.02, 1 - now / tuning.busyUntil);
  return habits.fixed * Math.min(1, tuning.freeWorth * Math.sqrt(onSchedule / left));
}

/** The cheapest way to cut the payouts, in order of their due times, into groups that each take one departure. */
function partition(payouts, options, gap, now) {
  if (options.length === 0) return [];
  const best = [{ cost: 0 }, ...payouts.map(() => ({ cost: Infinity }))];
  const known = payouts.map(risksOf);
  for (let start = 0; start < payouts.length; start += 1) {
    for (const option of options) {
      // Leaving later gives the payee's next payout a chance to share the transfer.
      const wait = option.cutoff - now;
      let cost = best[start].cost + option.fixed - (tuning.mergeWorth * wait) / (wait + gap);
      for (let at = start; at < payouts.length; at += 1) {
        if (known[at][option.index] < 0) known[at][option.index] = risk(payouts[at], option);
        cost += known[at][option.index] + (payouts[at].amount * option.bps) / 10000;
        if (cost < best[at + 1].cost) best[at + 1] = { cost, start, option };
      }
    }
  }
  const groups = [];
  for (let end = payouts.length; end > 0; end = best[end].start) {
    groups.push({ option: best[end].option, group: payouts.slice(best[end].start, end) });
  }
  return groups;
}

function risksOf(payout) {
  if (!risks.has(payout)) risks.set(payout, new Float64Array(DEPARTURES.length).fill(-1));
  return risks.get(payout);
}

/** The expected penalty, and the expected cost of having to recall the payout. */
function risk(payout, { rail, cutoff }) {
  const credited = creditedAt(rail, cutoff, payout.payee);
  const { cancelled, haste } = tuning.kinds[payout.kind];
  const passed = Math.min(1, (cutoff - payout.createdAt) / (payout.dueAt - payout.createdAt));
  const recall = cancelled * (1 - passed ** (1 / haste)) * tuning.recallCost;
  const { delays } = tuning.rails[rail.name];
  return delays.reduce((sum, { chance, minutes }) => sum + chance * penalty(payout, credited + minutes), recall);
}
