export const config = {
  port: Number(process.env.PORT ?? 3000),
  providerUrl: process.env.PROVIDER_URL ?? 'http://127.0.0.1:4000',
};
