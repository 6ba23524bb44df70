// CodeMirror, in a shadow root, where its styles need no exception from the content security policy.
import * as cm from "/lib/editor.js";

const theme = cm.EditorView.theme({
  "&": { height: "100%", backgroundColor: "var(--card)", color: "var(--ink)", fontSize: ".86rem" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters, .cm-panels": { backgroundColor: "var(--panel)", color: "var(--dim)", border: "none" },
  ".cm-activeLineGutter": { backgroundColor: "var(--tint)", color: "var(--ink)" },
  ".cm-textfield, .cm-button": { background: "var(--card)", color: "var(--ink)" },
});

const colours = cm.HighlightStyle.define([
  { tag: [cm.tags.keyword, cm.tags.definition(cm.tags.propertyName)], color: "var(--accent)" },
  { tag: [cm.tags.string, cm.tags.regexp], color: "var(--good)" },
  { tag: [cm.tags.number, cm.tags.bool, cm.tags.null], color: "var(--warn)" },
  { tag: cm.tags.comment, color: "var(--dim)" },
  { tag: cm.tags.function(cm.tags.definition(cm.tags.variableName)), fontWeight: "700" },
]);

function language(path) {
  if (/\.py$/.test(path)) return [cm.python(), cm.indentUnit.of("    ")];
  if (/\.ya?ml$/.test(path)) return cm.yaml();
  if (/\.([cm]?[jt]sx?|json)$/.test(path)) return cm.javascript({ jsx: /x$/.test(path), typescript: /\.[cm]?ts/.test(path) });
  return [];
}

export function mountEditor(host) {
  const root = host.attachShadow({ mode: "open" });
  const view = new cm.EditorView({ root, parent: root });
  view.scrollDOM.tabIndex = 0;
  return view;
}

export function editorState(path, text, onChange) {
  return cm.EditorState.create({
    doc: text,
    extensions: [
      cm.lineNumbers(),
      cm.highlightActiveLineGutter(),
      cm.history(),
      cm.indentOnInput(),
      cm.bracketMatching(),
      cm.search(),
      cm.EditorView.lineWrapping,
      cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap, ...cm.searchKeymap, cm.indentWithTab]),
      cm.syntaxHighlighting(colours),
      theme,
      language(path),
      cm.EditorView.contentAttributes.of({ "aria-label": `${path}. Escape and then Tab leaves the editor.` }),
      cm.EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
    ],
  });
}
