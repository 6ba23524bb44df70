export function ownView({ username, email, displayName, team, role }) {
  return { username, email, displayName, team, role };
}

export async function signUp(body) {
  const { username, email, displayName, team, password } = requireObject(body);
  const account = await insertAccount({
    username: requireId(username, 'username'),
    email: requireEmail(email),
    displayName: requireText(displayName, 'displayName'),
    team: requireText(team, 'team'),
    passwordHash: await hashPassword(requirePassword(password)),
  });
  if (!account) throw conflict('that username is taken');
  return { ...ownView(account), token: issueToken(account) };
}

export async function updateProfile(user, body) {
  const { displayName = user.displayName, team = user.team } = requireObject(body);
  requireText(displayName, 'displayName');
  requireText(team, 'team');
  //<< profile-changes
  return ownView(await updateAccount(user.username, { displayName, team }));
  //>>
}

export async function showProfile(username) {
  const account = await findAccount(username);
  if (!account) throw notFound('account');
  //<< profile-view
  return { username, displayName: account.displayName, team: account.team };
  //>>
}

export async function listAccounts(user, query) {
  requireRole(user, 'admin');
  const accounts = await accountsInTeam(requireText(query.team, 'team'));
  return { accounts: accounts.map(ownView) };
}

export async function setRole(username, body) {
  const role = requireOneOf(requireObject(body).role, 'role', ROLES);
  if (!(await findAccount(username))) throw notFound('account');
  const account = await updateAccount(username, { role });
  await audit('set-role', username, 'ok');
  return ownView(account);
}
