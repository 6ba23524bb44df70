import { listen } from './app.js';
import { config } from './config.js';

await listen(config.port);
console.log(`listening on ${config.port}`);
