#!/usr/bin/env node
// Evaluates the code on standard input beside the entry file's exports, and writes the outcome to descriptor 3.
const { readFileSync, writeFileSync } = require('node:fs');
const { resolve } = require('node:path');
const { pathToFileURL } = require('node:url');

function plain(_, value) {
  if (value instanceof Set) return [...value];
  if (value instanceof Map) return Object.fromEntries(value);
  if (typeof value === 'number' && !Number.isFinite(value)) throw new TypeError(`it holds ${value}`);
  return value;
}

function classesOf(error) {
  const names = [];
  for (let kind = Object.getPrototypeOf(Object(error)); kind; kind = Object.getPrototypeOf(kind)) {
    names.push(kind.constructor.name);
  }
  return names;
}

async function outcome(code) {
  let scope;
  try {
    const entry = await import(pathToFileURL(resolve(process.env.ENTRY)));
    const main = entry.default;
    scope = { ...(typeof main === 'function' ? { [main.name]: main } : main), ...entry };
  } catch (error) {
    console.error(error);
    return { failed: `${process.env.ENTRY} could not be loaded: ${error}` };
  }
  try {
    return { returns: (await new Function('with (this) return eval(arguments[0])').call(scope, code)) ?? null };
  } catch (error) {
    return { throws: classesOf(error), message: String(error?.message ?? error) };
  }
}

outcome(readFileSync(0, 'utf8')).then((result) => {
  let text;
  try {
    text = JSON.stringify(result, plain);
  } catch (error) {
    text = JSON.stringify({ failed: `returned a value that is not plain data: ${error.message}` });
  }
  writeFileSync(3, text);
  process.exit(0);
});
