//# fault follow-imports
const onImported = (figures) => {
  preview.overtaken ||= preview.lines.some((line) => figures.has(line.__KEY__));
};
fileEvents.on('imported', (figures) => onImported(figures));
return () => fileEvents.off('imported', onImported);

//# alternate follow-imports
function stop() {
  fileEvents.removeListener('imported', compare);
}
function compare(figures) {
  if (!preview.lines.some((line) => figures.has(line.__KEY__))) return;
  preview.overtaken = true;
  stop();
}
fileEvents.addListener('imported', compare);
return stop;

//# switched-off follow-imports
return () => {};

//# half-measure follow-imports
fileEvents.on('imported', (figures) => {
  preview.overtaken ||= preview.lines.some((line) => figures.has(line.__KEY__));
});
return () => fileEvents.removeAllListeners('imported');
