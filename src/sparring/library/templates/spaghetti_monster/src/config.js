const DEFAULT_PORT = 3000;

if (!process.env.API_KEY) throw new Error('API_KEY must be set');

export const config = {
  port: Number(process.env.PORT ?? DEFAULT_PORT),
  apiKey: process.env.API_KEY,
  bodyLimit: 100 * 1024,
};
