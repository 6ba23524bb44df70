// Reads {styles, files: {path: {text, lines}}}. Writes each style's files, with pairs of an old and a new line.
// Each comes twice: `whole`, and `own`, in which only the given lines change in more than layout.
import { json } from 'node:stream/consumers';
import { rewrites } from './rewrites.mjs';

const babel = await import(`${process.argv[2]}/@babel/core/lib/index.js`);
const prettier = await import(`${process.argv[2]}/prettier/index.mjs`);

const LAYOUTS = {
  windows: { printWidth: 60, useTabs: true, semi: false, arrowParens: 'avoid', endOfLine: 'crlf' },
  longhand: { printWidth: 80, tabWidth: 4, singleQuote: true, bracketSpacing: false },
  terse: { printWidth: 140, singleQuote: true, trailingComma: 'none', objectWrap: 'collapse' },
};
const SCRIPT = /(?<=<script[^>]*>\n)[^]*?(?=<\/script>)/;
const ALONE = { configFile: false, babelrc: false };

const { styles, files } = await json(process.stdin);

const parse = (path, text) =>
  babel.parseSync(text, { ...ALONE, parserOpts: { plugins: [path.endsWith('.ts') ? 'typescript' : 'jsx'] } });

// Printing keeps these nodes and their order, so they tell where each line went.
function landmarks(tree) {
  const found = [];
  babel.types.traverseFast(tree, (node) => {
    if (/(?<!Empty)Statement$|Declaration$|^(CallExpression|ObjectProperty)$/.test(node.type)) found.push(node);
  });
  return found;
}

async function script(style, path, text, lines) {
  const visitors = rewrites(babel.types, new Set(lines))[style];
  const tree = parse(path, text);
  for (const visitor of visitors) {
    babel.traverse.cache.clear();
    babel.traverse(tree, visitor);
  }
  const code = visitors.length ? babel.transformFromAstSync(tree, text, ALONE).code : text;
  const styled = await prettier.format(code, { ...LAYOUTS[style], filepath: path });
  const [before, after] = [landmarks(tree), landmarks(parse(path, styled))];
  if (before.length !== after.length) throw new Error(`The lines of ${path} cannot be followed.`);
  const moves = before.flatMap(({ loc }, index) =>
    loc ? ['start', 'end'].map((end) => [loc[end].line, after[index].loc[end].line]) : [],
  );
  return { text: styled, moves };
}

async function restyle(style, path, text, lines) {
  if (/\.(css|json)$/.test(path)) {
    return { text: await prettier.format(text, { ...LAYOUTS[style], filepath: path }), moves: [] };
  }
  if (!/\.(svelte|vue)$/.test(path)) return script(style, path, text, lines);
  const found = SCRIPT.exec(text);
  const above = text.slice(0, found.index).split('\n').length - 1;
  const inner = await script(style, 'script.js', found[0], lines.map((line) => line - above));
  return { text: text.replace(SCRIPT, () => inner.text), moves: [] };
}

const styled = {};
for (const style of styles) {
  styled[style] = {};
  for (const [path, { text, lines }] of Object.entries(files)) {
    const all = text.trimEnd().split('\n').map((_, index) => index + 1);
    const whole = await restyle(style, path, text, all);
    const isSame = style === 'windows' || lines.length === all.length;
    styled[style][path] = { whole, own: isSame ? whole : await restyle(style, path, text, lines) };
  }
}
process.stdout.write(JSON.stringify(styled));
