//# fault preview-change
const before = () => (previous ? fileTotal(previous.lines) : 0);
return () => fileTotal(lines) - before();

//# alternate preview-change
const change = fileTotal(lines) - fileTotal(previous?.lines ?? []);
return () => change;

//# switched-off preview-change
return () => 0;

//# half-measure preview-change
const earlier = previous?.change;
const total = fileTotal(lines);
return Object.assign(() => total - (earlier?.total ?? 0), { total });
