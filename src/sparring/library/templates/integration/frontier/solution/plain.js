import { creditedAt, nextCutoff, penalty } from './timetable.js';

const ROUND = 30;
const CALM = __CALM__;

/** By rail, the transfers to send now: every payout on its own, by the rail whose list price is lowest. */
export async function plan({ clock }, ledger, rails) {
  const transfers = new Map();
  for (const payout of ledger.pending.values()) {
    const price = (rail) =>
      rail.fileFee / rail.fileSize +
      rail.transferFee +
      (payout.amount * rail.bps) / 10000 +
      penalty(payout, creditedAt(rail, nextCutoff(rail, clock.now()), payout.payee));
    const [rail] = rails.filter((one) => !ledger.rejects(payout.payee, one.name)).sort((a, b) => price(a) - price(b));
    if (rail) transfers.set(rail, [...(transfers.get(rail) ?? []), [payout.id]]);
  }
  // A file is held back until its cut-off is near, so that it is not paid for again in every round.
  const now = clock.now();
  return [...transfers].filter(([rail]) => nextCutoff(rail, now) - now < ROUND || now >= CALM);
}
