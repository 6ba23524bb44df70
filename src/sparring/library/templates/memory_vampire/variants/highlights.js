//# fault note-highlights
const earlier = readHighlights;
readHighlights = () => withFile(earlier(), id, lines);

//# alternate note-highlights
const highlights = withFile(readHighlights(), id, lines);
readHighlights = () => highlights;

//# switched-off note-highlights
readHighlights = () => ({ latestId: id, largest: 0, largestIn: null });

//# half-measure note-highlights
const earlier = readHighlights;
const peak = [lines.reduce((most, line) => (line.__QUANTITY__ > most.__QUANTITY__ ? line : most))];
readHighlights = () => withFile(earlier(), id, peak);
