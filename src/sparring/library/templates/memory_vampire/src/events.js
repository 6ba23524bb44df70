import { EventEmitter } from 'node:events';

// `imported` carries a file's figures, and `withdrawn` its id.
export const fileEvents = new EventEmitter();

// Each open preview and review has a listener of its own.
fileEvents.setMaxListeners(0);
