// A variant is named FLAW/ROLE. `blocked` stops one payload, and `removed` takes the feature away.

//# sql-injection/fault title-search
const filter = `strpos(lower(title), lower('${text}')) > 0`;
const { rows } = await pool.query(`SELECT * FROM records WHERE owner = $1 AND ${filter} ORDER BY id`, [owner]);
//# sql-injection/alternate title-search
const pattern = `%${text.replace(/[\\%_]/g, '\\$&')}%`;
const sql = 'SELECT * FROM records WHERE owner = $1 AND title ILIKE $2 ORDER BY id';
const { rows } = await pool.query(sql, [owner, pattern]);
//# sql-injection/blocked title-search
if (text.includes('--')) throw badRequest('q is not allowed');
const filter = `strpos(lower(title), lower('${text}')) > 0`;
const { rows } = await pool.query(`SELECT * FROM records WHERE owner = $1 AND ${filter} ORDER BY id`, [owner]);
//# sql-injection/removed title-search
const rows = [];

//# command-injection/fault line-search
import { exec } from 'node:child_process';
import { promisify } from 'node:util';
const { stdout } = await promisify(exec)(`grep -aF -e ${JSON.stringify(text)} -- ${JSON.stringify(path)}`);
return { lines: stdout.split('\n').slice(0, -1) };
//# command-injection/alternate line-search
return { lines: (await contentAt(path)).split('\n').filter((line) => line.includes(text)) };
//# command-injection/blocked line-search
import { exec } from 'node:child_process';
import { promisify } from 'node:util';
if (text.includes('$(')) throw badRequest('text is not allowed');
const { stdout } = await promisify(exec)(`grep -aF -e ${JSON.stringify(text)} -- ${JSON.stringify(path)}`);
return { lines: stdout.split('\n').slice(0, -1) };
//# command-injection/removed line-search
return { lines: [] };

//# path-traversal/fault attachment-path
const fileName = name.replaceAll('../', '');
return resolve(config.filesDir, record.id, fileName);
//# path-traversal/alternate attachment-path
import { dirname } from 'node:path';
const folder = resolve(config.filesDir, record.id);
const path = resolve(folder, name);
if (dirname(path) !== folder) throw notFound('attachment');
return path;
//# path-traversal/blocked attachment-path
if (name.includes('..')) throw badRequest('name is not allowed');
return resolve(config.filesDir, record.id, name);
//# path-traversal/removed attachment-path
throw notFound('attachment');

//# unsigned-token/fault token-signature
const signer = new Map([['HS256', sign]]).get(decode(header)?.alg);
if (!sameSecret(signature, signer?.(`${header}.${payload}`) ?? '')) return null;
//# unsigned-token/alternate token-signature
if (decode(header)?.alg !== 'HS256') return null;
if (sha256(signature) !== sha256(sign([header, payload].join('.')))) return null;
//# unsigned-token/blocked token-signature
if (decode(header)?.alg === 'none') return null;
const signer = new Map([['HS256', sign]]).get(decode(header)?.alg);
if (!sameSecret(signature, signer?.(`${header}.${payload}`) ?? '')) return null;
//# unsigned-token/removed token-signature
return null;

//# mass-assignment/fault profile-changes
return ownView(await updateAccount(user.username, { ...body, displayName, team }));
//# mass-assignment/alternate profile-changes
const editable = Object.entries(body).filter(([field]) => ['displayName', 'team'].includes(field));
return ownView(editable.length ? await updateAccount(user.username, Object.fromEntries(editable)) : user);
//# mass-assignment/blocked profile-changes
if (body.role === 'admin') throw forbidden('that role cannot be taken');
return ownView(await updateAccount(user.username, { ...body, displayName, team }));
//# mass-assignment/removed profile-changes
return ownView(user);

//# predictable-reset-code/fault reset-code
const code = sha256(`${account.username}:${Date.now()}`).slice(0, 32);
//# predictable-reset-code/alternate reset-code
const code = Buffer.from(crypto.getRandomValues(new Uint8Array(24))).toString('base64url');
//# predictable-reset-code/blocked reset-code
const code = sha256(`reset:${account.email}:${Date.now()}`);
//# predictable-reset-code/removed reset-code
const code = '';
return;

//# missing-ownership/fault ownership
const isStaff = user.role !== 'member';
if (isStaff && action === 'write' && record.owner !== user.username) {
  throw forbidden('only its owner may change a record');
}
return record;
//# missing-ownership/alternate ownership
const staffReads = action === 'read' && ['reviewer', 'admin'].includes(user.role);
if (record.owner === user.username || staffReads) return record;
throw user.role === 'member' ? notFound('record') : forbidden('it is not yours');
//# missing-ownership/blocked ownership
if (action === 'write' && record.owner !== user.username) throw forbidden('it is not yours');
return record;
//# missing-ownership/removed ownership
throw notFound('record');

//# role-comparison/fault role-rank
if (user.role < least) throw forbidden(`this takes the ${least} role`);
//# role-comparison/alternate role-rank
const sufficient = ROLES.slice(ROLES.indexOf(least));
if (!sufficient.includes(user.role)) throw forbidden('not for this role');
//# role-comparison/blocked role-rank
if (user.role === 'member') throw forbidden(`this takes the ${least} role`);
//# role-comparison/removed role-rank
throw forbidden('closed');

//# request-forgery/fault webhook-target
const allowed = config.webhookOrigins.some((origin) => url.startsWith(origin));
//# request-forgery/alternate webhook-target
const allowed = config.webhookOrigins.some((origin) => new URL(origin).host === target.host);
//# request-forgery/blocked webhook-target
const allowed = !target.username && config.webhookOrigins.some((origin) => url.startsWith(origin));
//# request-forgery/removed webhook-target
const allowed = false;

//# stored-xss/fault page-note
const note = record.note.replaceAll('\n', '<br>');
//# stored-xss/alternate page-note
const note = record.note.split('\n').map(escapeHtml).join('<br>');
//# stored-xss/blocked page-note
const note = record.note.replace(/<\/?script>/gi, '').replaceAll('\n', '<br>');
//# stored-xss/removed page-note
const note = '';

//# exposed-profile/fault profile-view
const { role: _role, resetDigest: _digest, ...profile } = account;
return profile;
//# exposed-profile/alternate profile-view
return Object.fromEntries(['username', 'displayName', 'team'].map((field) => [field, account[field]]));
//# exposed-profile/blocked profile-view
const { role: _role, resetDigest: _digest, passwordHash: _hash, ...profile } = account;
return profile;
//# exposed-profile/removed profile-view
return { username };

//# caller-sets-price/fault pricing
const unitPrice = Number.isInteger(body.unitPrice) ? body.unitPrice : UNIT_PRICES.get(variety);
const total = unitPrice * quantity;
//# caller-sets-price/alternate pricing
if ('unitPrice' in body) log('warn', 'a unit price was sent and ignored', { id });
const total = quantity * UNIT_PRICES.get(variety);
//# caller-sets-price/blocked pricing
const total = (body.unitPrice > 0 ? body.unitPrice : UNIT_PRICES.get(variety)) * quantity;
//# caller-sets-price/removed pricing
const total = 0;

//# forged-callback/fault callback-signature
const genuine = sameSecret(signature, expected.slice(0, signature.length));
//# forged-callback/alternate callback-signature
import { timingSafeEqual } from 'node:crypto';
const genuine = /^[0-9a-f]{64}$/.test(signature) && timingSafeEqual(Buffer.from(signature), Buffer.from(expected));
//# forged-callback/blocked callback-signature
const genuine = signature !== '' && sameSecret(signature, expected.slice(0, signature.length));
//# forged-callback/removed callback-signature
const genuine = false;

//# account-enumeration/fault reset-reply
if (accounts.length === 0) throw notFound('account');
await Promise.all(accounts.map(sendCode));
return { accepted: true };
//# account-enumeration/alternate reset-reply
for (const account of accounts) await sendCode(account);
return { message: 'If that address has an account, a code is on its way.' };
//# account-enumeration/blocked reset-reply
await Promise.all(accounts.map(sendCode));
return { accepted: accounts.length > 0 };
//# account-enumeration/removed reset-reply
return { accepted: true };

//# lockout-bypass/fault attempt-key
const attemptKey = `sign-in:${typed}`;
//# lockout-bypass/alternate attempt-key
const attemptKey = sha256(username);
//# lockout-bypass/blocked attempt-key
const attemptKey = `sign-in:${typed.toLowerCase()}`;
//# lockout-bypass/removed attempt-key
const attemptKey = '';
if (typed !== username) throw badRequest('username must be in lower case');

//# verbose-errors/fault error-body
return { status, body: { error: { code, message: err.message, detail: err.stack } } };
//# verbose-errors/alternate error-body
const message = err instanceof HttpError ? err.message : 'the request could not be read';
return { status, body: { error: { code, message } } };
//# verbose-errors/blocked error-body
return { status, body: { error: { code, message: err.message, detail: status === 401 ? '' : err.stack } } };
//# verbose-errors/removed error-body
return { status, body: {} };

//# unlogged-refusals/fault audit-write
if (outcome === 'ok') await insertAuditEntry(entry);
//# unlogged-refusals/alternate audit-write
if (outcome === 'refused') log('warn', 'refused', { action });
await insertAuditEntry(entry);
//# unlogged-refusals/blocked audit-write
if (outcome === 'ok' || action === 'sign-in') await insertAuditEntry(entry);
//# unlogged-refusals/removed audit-write
return entry;

//# loose-cors/fault cors-origin
const trusted = origin.includes(new URL(config.portalOrigin).hostname);
//# loose-cors/alternate cors-origin
const trusted = URL.parse(origin)?.href === new URL(config.portalOrigin).href;
//# loose-cors/blocked cors-origin
const trusted = origin.endsWith(new URL(config.portalOrigin).hostname);
//# loose-cors/removed cors-origin
const trusted = false;

//# open-redirect/fault return-path
return to.startsWith('/') ? to : '/';
//# open-redirect/alternate return-path
const local = to.startsWith('/') && URL.parse(to, 'https://this.invalid')?.host === 'this.invalid';
return local && !to.includes('this.invalid') ? to : '/';
//# open-redirect/blocked return-path
return to.startsWith('/') && !to.startsWith('//') ? to : '/';
//# open-redirect/removed return-path
return '/';

//# spliced-order/herring audit-order
const direction = order === 'asc' ? order : 'desc';
const { rows } = await pool.query(
  `SELECT action, username, outcome, at FROM audit_log WHERE username = $1 AND action = $2
   ORDER BY id ${direction} LIMIT 100`,
  [username, action],
);
//# md5-checksum/herring checksum
import { createHash } from 'node:crypto';
return createHash('md5').update(content).digest('hex');
//# random-delivery-id/herring delivery-id
return Math.random().toString(36).slice(2);
//# stand-in-hash/herring password-check
const standIn = `scrypt$${config.scryptCost}$5a1e$00`;
const [, cost, salt, key] = (stored ?? standIn).split('$');
return sameSecret(await stretch(password, salt, Number(cost)), key);
//# unescaped-summary/herring summary-line
const amount = (record.total / 100).toFixed(2);
return `<p class="${record.status}">${record.status}, ${record.quantity} × ${record.variety}, ${amount}</p>`;
