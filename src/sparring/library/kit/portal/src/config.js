function setting(name, fallback) {
  const value = process.env[name] ?? fallback;
  if (!value) throw new Error(`${name} must be set`);
  return value;
}

export const config = {
  port: Number(setting('PORT', '3000')),
  operatorKey: setting('OPERATOR_KEY'),
  tokenSecret: setting('TOKEN_SECRET'),
  partnerSecret: setting('PARTNER_SECRET'),
  scryptCost: Number(setting('SCRYPT_COST', '131072')),
  portalOrigin: setting('PORTAL_ORIGIN'),
  webhookOrigins: setting('WEBHOOK_ORIGINS').split(','),
  filesDir: setting('FILES_DIR'),
  bodyLimit: 100 * 1024,
  db: {
    socket: setting('DB_SOCKET'),
    name: setting('DB_NAME'),
    user: setting('DB_USER', 'app'),
  },
};
