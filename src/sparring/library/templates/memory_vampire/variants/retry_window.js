//# fault remember-import
recentImports.set(id, lines);
if (recentImports.size > RETRY_WINDOW) {
  const [oldest] = recentImports;
  recentImports.delete(oldest);
}

//# alternate remember-import
recentImports.set(id, lines);
for (const key of [...recentImports.keys()].slice(0, -RETRY_WINDOW)) recentImports.delete(key);

//# switched-off remember-import
recentImports.delete(id);

//# half-measure remember-import
if (recentImports.size >= 2 * RETRY_WINDOW) recentImports.clear();
recentImports.set(id, lines);
