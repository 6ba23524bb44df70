const MAX_ATTEMPTS = __MAX_ATTEMPTS__;
const WINDOW_MS = 15 * 60 * 1000;

export async function signIn(body) {
  const typed = requireText(requireObject(body).username, 'username');
  const password = requireText(body.password, 'password');
  const username = typed.trim().toLowerCase();
  //<< attempt-key
  const attemptKey = `sign-in:${username}`;
  //>>
  if ((await countAttempt(attemptKey, new Date(Date.now() - WINDOW_MS))) > MAX_ATTEMPTS) {
    await audit('sign-in', username, 'refused');
    throw new HttpError(429, 'too_many_attempts', 'try again later');
  }
  const account = await findAccount(username);
  const accepted = await passwordMatches(password, account?.passwordHash);
  await audit('sign-in', username, accepted ? 'ok' : 'refused');
  if (!accepted) throw unauthorized('the username or password is not right');
  await clearAttempts(attemptKey);
  return { token: issueToken(account) };
}

export async function signOut(user) {
  await updateAccount(user.username, { tokenEpoch: user.tokenEpoch + 1 });
  return { signedOut: true };
}
