//# fault trim-previews
const oldestFirst = Object.values(openPreviews);
oldestFirst.slice(0, -OPEN_PREVIEWS).forEach(closePreview);

//# alternate trim-previews
while (openPreviews.size > OPEN_PREVIEWS) closePreview(openPreviews.values().next().value);

//# switched-off trim-previews
openPreviews.forEach(closePreview);

//# half-measure trim-previews
if (openPreviews.size > 2 * OPEN_PREVIEWS) [...openPreviews.values()].slice(0, -1).forEach(closePreview);
