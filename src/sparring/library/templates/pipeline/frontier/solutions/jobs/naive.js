import { sitesOf } from './exact.js';
import { publish, readFeed } from './files.js';

publish(sitesOf(readFeed().records), []);
