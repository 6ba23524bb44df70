//# setting config-port
port: Number(setting('PORT', '3000')),
previousApiKey: process.env.PREVIOUS_API_KEY,

//# sound api-key
const keys = [config.apiKey, config.previousApiKey].filter(Boolean);
const known = keys.some((key) => timingSafeEqual(sha256(header), sha256(`Bearer ${key}`)));

//# unset-key api-key
const matches = (key) => timingSafeEqual(sha256(header), sha256(`Bearer ${key}`));
const known = matches(config.apiKey) || matches(config.previousApiKey);

//# key-prefix api-key
const sent = /^Bearer (.+)$/.exec(header)?.[1];
const keys = [config.apiKey, config.previousApiKey].filter(Boolean);
const known = sent && keys.some((key) => timingSafeEqual(sha256(sent), sha256(key.slice(0, sent.length))));
