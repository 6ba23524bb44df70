export class Account {
  #entries = [];

  constructor({ id, name, plan, balance }) {
    Object.assign(this, { id, name, plan, status: 'active', balance, placed: 0 });
  }

  get perks() {
    return policy.plans[this.plan];
  }

  ensureActive() {
    if (this.status === 'suspended') throw conflict('suspended', `${this.id} is suspended`);
  }

  credit(kind, amount) {
    this.balance += amount;
    this.#entries.push({ kind, amount, balance: this.balance });
  }

  debit(kind, amount, overdraft = 0) {
    if (this.balance - amount < -overdraft) throw conflict('insufficient_funds', 'not enough funds');
    this.credit(kind, -amount);
  }

  statement() {
    const sums = { deposit: 0, refund: 0, plan: 0, alpha: 0, beta: 0 };
    for (const { kind, amount } of this.#entries) sums[kind] += Math.abs(amount);
    const spent = sums.alpha + sums.beta;
    const points = Math.floor((spent - sums.refund) / policy.loyalty.centsPerPoint) * this.perks.pointsFactor;
    const totals = { deposited: sums.deposit, spent, refunded: sums.refund, planFees: sums.plan };
    return { entries: this.#entries, ...totals, points };
  }
}
