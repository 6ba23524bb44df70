const { compile, compileModule } = require('svelte/compiler');

const components = {
  name: 'svelte',
  setup({ onLoad }) {
    onLoad({ filter: /\.svelte(\.js)?$/ }, async ({ path: filename }) => {
      const source = await readFile(filename, 'utf8');
      const { js } = filename.endsWith('.js')
        ? compileModule(source, { filename })
        : compile(source, { filename, css: 'injected' });
      return { contents: js.code };
    });
  },
};
