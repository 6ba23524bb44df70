// The organizer's pages work without this, which adds confirmations and the editor.
for (const form of document.querySelectorAll("form[data-confirm]")) {
  form.addEventListener("submit", (event) => confirm(form.dataset.confirm) || event.preventDefault());
}

const source = document.getElementById("source");
if (source) {
  const { editorState, mountEditor } = await import("./assess-editor.js");
  const host = document.getElementById("editor");
  [source.parentElement.hidden, host.hidden] = [true, false];
  mountEditor(host).setState(editorState("question.yaml", source.value, (text) => (source.value = text)));
  source.form.addEventListener("submit", () => (document.getElementById("checking").hidden = false));
}
