// Reads {path: source}, and writes each of Stryker's mutants with the whole file that it makes.
import { json } from 'node:stream/consumers';

const { Instrumenter } = await import(`${process.argv[2]}/@stryker-mutator/instrumenter/dist/src/index.js`);
const silent = new Proxy({}, { get: () => () => false });
const sources = await json(process.stdin);
const files = Object.entries(sources).map(([name, content]) => ({ name, content, mutate: true }));
const options = { plugins: null, excludedMutations: [], ignorers: [] };
const { mutants } = await new Instrumenter(silent).instrument(files, options);

const offset = (source, { line, column }) =>
  source.split('\n', line).reduce((sum, text) => sum + text.length + 1, column);

const described = mutants.map(({ fileName, location, replacement, mutatorName }) => {
  const source = sources[fileName];
  const [start, end] = [offset(source, location.start), offset(source, location.end)];
  // Stryker replaces a node of the tree. As text, `a && b` within `c && …` needs brackets to become `a || b`.
  const becomes = mutatorName === 'LogicalOperator' ? `(${replacement})` : replacement;
  return {
    file: fileName,
    line: location.start.line + 1,
    code: source.slice(start, end),
    becomes,
    text: source.slice(0, start) + becomes + source.slice(end),
  };
});
process.stdout.write(JSON.stringify(described));
