const readPlan = (body) => requireChoice(body.plan, 'plan', Object.keys(policy.plans));

export function createAccountService(accounts) {
  return {
    open(body) {
      requireObject(body);
      const balance = requireInteger(body.openingBalance ?? 0, 'openingBalance', 0, policy.deposit.most);
      const identity = { id: requireId(body.id, 'id'), name: requireText(body.name, 'name') };
      return accounts.add(new Account({ ...identity, plan: readPlan(body), balance }));
    },

    find: (id) => accounts.find(id),

    statement: (id) => accounts.find(id).statement(),

    setStatus(id, body) {
      requireObject(body);
      const status = requireChoice(body.status, 'status', ['active', 'suspended']);
      return Object.assign(accounts.find(id), { status });
    },

    changePlan(id, body) {
      requireObject(body);
      const plan = readPlan(body);
      const account = accounts.find(id);
      if (plan === account.plan) throw conflict('same_plan', `already on ${plan}`);
      const upgrade = policy.plans[plan].price - account.perks.price;
      account.debit('plan', upgrade > 0 ? upgrade : policy.downgradeFee);
      return Object.assign(account, { plan });
    },

    deposit(id, body) {
      requireObject(body);
      const { least, most, bonusFrom, bonusBps, bonusCap } = policy.deposit;
      const amount = requireInteger(body.amount, 'amount', least, most);
      const account = accounts.find(id);
      account.ensureActive();
      const bonus = amount >= bonusFrom ? Math.min(bonusCap, Math.floor(portion(amount, bonusBps))) : 0;
      account.credit('deposit', amount + bonus);
      return { amount, bonus, balance: account.balance };
    },
  };
}
