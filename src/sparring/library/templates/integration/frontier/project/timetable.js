import terms from './terms.json' with { type: 'json' };

/** The cut-off with which a file leaves, if the rail accepts it at `minute`. */
export function nextCutoff(rail, minute) {
  const missed = Math.max(0, Math.ceil((minute - rail.firstCutoff) / rail.every));
  return rail.firstCutoff + missed * rail.every;
}

/** When the payee has the money, if that departure is not delayed. */
export function creditedAt(rail, cutoff, payee) {
  return cutoff + rail.transit + terms.banks[terms.payees[payee]].posting[rail.name];
}

/** What it costs to credit a payout at `minute`. */
export function penalty(payout, minute) {
  const late = minute - payout.dueAt;
  return late > 0 ? payout.lateFee + (payout.latePerHour * late) / 60 : 0;
}
