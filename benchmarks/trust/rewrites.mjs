// Babel visitors that say the same in other syntax. Each is one pass, over the nodes that start on `lines`.
const DIRECTIVE = /why:|lint-disable|@ts-|@jest|@vitest/;

export function rewrites(t, lines) {
  const ours = (node) => !node.loc || lines.has(node.loc.start.line);
  const on = (kinds, change) => ({ [kinds]: { exit: (path) => void (ours(path.node) && change(path, path.node)) } });
  const become = (path, node) => {
    path.replaceWith(Object.assign(node, { loc: path.node.loc }));
    path.skip();
  };
  const block = (body) => (t.isBlockStatement(body) ? body : t.blockStatement([body]));
  const bare = (body) => (t.isBlockStatement(body) && body.body.length === 1 ? body.body[0] : body);
  const signature = ({ params, async, returnType, typeParameters }) => ({ params, async, returnType, typeParameters });

  function usesItsContext(node) {
    let found = false;
    t.traverseFast(node, (inner) => {
      found ||= t.isThisExpression(inner) || t.isSuper(inner) || t.isIdentifier(inner, { name: 'arguments' });
    });
    return found;
  }

  const noComments = {
    enter({ node }) {
      for (const side of ['leadingComments', 'innerComments', 'trailingComments']) {
        node[side] &&= node[side].filter((comment) => !ours(comment) || DIRECTIVE.test(comment.value));
      }
    },
  };

  const spelledOut = on('ObjectProperty', (_, node) => {
    node.shorthand = false;
    if (node.extra) node.extra.shorthand = false;
  });

  const otherNames = {
    Scopable({ scope }) {
      for (const [name, { path, referencePaths, constantViolations }] of Object.entries(scope.bindings)) {
        const isData = !path.isFunction() && !t.isFunction(path.node.init);
        const uses = [path, ...referencePaths, ...constantViolations];
        const isLocal = scope.getFunctionParent() && uses.every((use) => ours(use.node));
        if (isData && isLocal && /^[a-z]/.test(name) && !name.endsWith('Value') && !scope.hasBinding(`${name}Value`)) {
          scope.rename(name, `${name}Value`);
        }
      }
    },
  };

  const functionExpressions = on('ArrowFunctionExpression', (path, node) => {
    if (usesItsContext(node)) return;
    const body = t.isBlockStatement(node.body) ? node.body : block(t.returnStatement(node.body));
    become(path, Object.assign(t.functionExpression(null, [], body), signature(node)));
  });

  const branches = (value, statement) =>
    t.isConditionalExpression(value)
      ? t.ifStatement(value.test, branches(value.consequent, statement), branches(value.alternate, statement))
      : statement(value);

  const noTernaries = on('ReturnStatement|VariableDeclaration', (path, node) => {
    if (t.isConditionalExpression(node.argument)) return become(path, branches(node.argument, t.returnStatement));
    const [only, ...others] = node.declarations ?? [];
    if (!t.isConditionalExpression(only?.init) || others.length || !path.inList || !t.isIdentifier(only.id)) return;
    const assign = (value) => t.expressionStatement(t.assignmentExpression('=', t.identifier(only.id.name), value));
    const choice = branches(only.init, assign);
    [node.kind, only.init] = ['let', null];
    path.insertAfter(choice);
  });

  const braces = on('IfStatement|Loop', (_, node) => {
    for (const part of ['consequent', 'alternate', 'body']) {
      if (node[part] && !(part === 'alternate' && t.isIfStatement(node[part]))) node[part] = block(node[part]);
    }
  });

  const exportsLast = {
    Program({ node: program }) {
      const names = [];
      program.body = program.body.map((node) => {
        const { declaration } = node;
        if (!t.isExportNamedDeclaration(node) || !declaration || !ours(node)) return node;
        if (declaration.type.startsWith('TS')) return node;
        names.push(...Object.keys(t.getOuterBindingIdentifiers(declaration)));
        return t.inheritsComments(declaration, node);
      });
      const listed = names.map((name) => t.exportSpecifier(t.identifier(name), t.identifier(name)));
      if (names.length) program.body.push(t.exportNamedDeclaration(null, listed));
    },
  };

  const arrows = on('FunctionDeclaration', (path, node) => {
    if (node.generator || usesItsContext(node) || path.parentPath.isExportDefaultDeclaration()) return;
    const uses = path.parentPath.scope.getBinding(node.id.name).referencePaths;
    const isHoisted = uses.some((use) => !use.isExportDeclaration() && use.node.start < node.start);
    // TypeScript narrows by an assertion or a `never` only through a declared function.
    const narrows = node.returnType?.typeAnnotation.asserts || t.isTSNeverKeyword(node.returnType?.typeAnnotation);
    if (isHoisted || narrows) return;
    const arrow = Object.assign(t.arrowFunctionExpression([], node.body), signature(node));
    path.parentPath.scope.removeBinding(node.id.name);
    become(path, t.variableDeclaration('const', [t.variableDeclarator(node.id, arrow)]));
  });

  const ternaries = on('BlockStatement', (_, { body }) => {
    while (t.isIfStatement(body.at(-2)) && !body.at(-2).alternate && ours(body.at(-2))) {
      const [branch, last] = body.slice(-2);
      const results = [bare(branch.consequent), last];
      if (!results.every((one) => t.isReturnStatement(one) && one.argument)) return;
      const choice = t.conditionalExpression(branch.test, ...results.map((one) => one.argument));
      body.splice(-2, 2, Object.assign(t.returnStatement(choice), { loc: { ...last.loc, start: branch.loc.start } }));
    }
  });

  const noBraces = on('IfStatement|Loop|ArrowFunctionExpression', (path, node) => {
    for (const part of ['consequent', 'alternate', 'body']) {
      const only = bare(node[part]);
      if (path.isFunction()) node[part] &&= (t.isReturnStatement(only) && only.argument) || node[part];
      else if (t.isExpressionStatement(only) || t.isCompletionStatement(only)) node[part] = only;
    }
  });

  const concatenation = on('TemplateLiteral', (path, { quasis, expressions }) => {
    if (path.parentPath.isTaggedTemplateExpression() || path.parentPath.isTSType()) return;
    const [first, ...rest] = quasis.map((quasi) => t.stringLiteral(quasi.value.cooked));
    const parts = rest.flatMap((text, index) => (text.value ? [expressions[index], text] : [expressions[index]]));
    become(path, parts.reduce((left, right) => t.binaryExpression('+', left, right), first));
  });

  const literalFirst = on('BinaryExpression', (_, node) => {
    const isConstant = t.isStringLiteral(node.right) || t.isNumericLiteral(node.right);
    if (/^[!=]==$/.test(node.operator) && isConstant) [node.left, node.right] = [node.right, node.left];
  });

  return {
    windows: [],
    longhand: [noComments, spelledOut, otherNames, functionExpressions, noTernaries, braces, exportsLast],
    terse: [arrows, ternaries, noBraces, concatenation, literalFirst],
  };
}
