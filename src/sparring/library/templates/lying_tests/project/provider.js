import { config } from './config.js';
import { providerFailed } from './errors.js';

export const provider = {
  async send(method, path, body, headers = {}) {
    try {
      const response = await fetch(config.providerUrl + path, {
        method,
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify(body),
      });
      return { status: response.status, body: await response.json() };
    } catch {
      throw providerFailed();
    }
  },
};
