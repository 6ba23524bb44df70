// The memory holds a JSON array of [key, value], least recently used first, and then zeros.

function read(memory) {
  const end = memory.indexOf(0);
  return new Map(end ? JSON.parse(String.fromCharCode.apply(null, memory.subarray(0, end))) : []);
}

function write(memory, entries) {
  let text = JSON.stringify([...entries]);
  while (text.length >= memory.length) {
    entries.delete(entries.keys().next().value);
    text = JSON.stringify([...entries]);
  }
  memory.fill(0);
  for (let at = 0; at < text.length; at++) memory[at] = text.charCodeAt(at);
}

function cached(memory, key, compute) {
  const entries = read(memory);
  const value = entries.get(key) ?? compute();
  entries.delete(key);
  write(memory, entries.set(key, value));
  return value;
}

module.exports = { cached };
