import { sitesOf } from './exact.js';
import { publish, readFeed } from './files.js';

const { records, rejects } = readFeed();
publish(sitesOf(records), rejects);
