const { compileScript, compileStyle, compileTemplate, parse } = require('vue/compiler-sfc');

const FLAGS = { OPTIONS_API: true, PROD_DEVTOOLS: false, PROD_HYDRATION_MISMATCH_DETAILS: false };
const styles = new Map();

function compile(source, filename) {
  const { descriptor, errors } = parse(source, { filename });
  if (errors.length) throw errors[0];
  const id = `data-v-${styles.size}`;
  const css = descriptor.styles.map(({ content, scoped }) => compileStyle({ source: content, filename, id, scoped }).code);
  styles.set(id, css.join('\n'));

  const lines = [`import 'styles:${id}';`];
  if (descriptor.script || descriptor.scriptSetup) {
    lines.push(compileScript(descriptor, { id, isProd: true, inlineTemplate: true, genDefaultAs: '_component' }).content);
  } else {
    lines.push('const _component = {};');
  }
  if (descriptor.template && !descriptor.scriptSetup) {
    const template = compileTemplate({ source: descriptor.template.content, filename, id, isProd: true });
    lines.push(template.code, '_component.render = render;');
  }
  if (descriptor.styles.some(({ scoped }) => scoped)) lines.push(`_component.__scopeId = '${id}';`);
  const loader = (descriptor.scriptSetup ?? descriptor.script)?.lang ?? 'js';
  return { contents: [...lines, 'export default _component;'].join('\n'), loader };
}

const components = {
  name: 'vue',
  setup({ onLoad, onResolve }) {
    onLoad({ filter: /\.vue$/ }, async ({ path }) => compile(await readFile(path, 'utf8'), path));
    onResolve({ filter: /^styles:/ }, ({ path }) => ({ path: path.split(':')[1], namespace: 'styles' }));
    onLoad({ filter: /./, namespace: 'styles' }, ({ path }) => ({ contents: styles.get(path), loader: 'css' }));
  },
};
