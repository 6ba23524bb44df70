// The memory holds a clock, the offset of its first free byte, and then records:
// key (2 bytes), size, the cost of reading it again, heat, the tick at which it was last warmed, and a payload.
const START = 4;
const HEAD = 6;
const TICK = 16;
const COOLING = 50;

class Records {
  constructor(memory, demand) {
    this.memory = memory;
    this.demand = demand;
    this.words = new Uint16Array(memory.buffer, 0, 2);
    this.words[1] ||= START;
    this.tick = Math.floor(++this.words[0] / TICK) & 255;
  }

  find(type, id) {
    const { memory } = this;
    const high = (type << 4) | (id >> 8);
    for (let at = START, end = this.words[1]; at < end; at += memory[at + 2]) {
      if (memory[at + 1] === (id & 255) && memory[at] === high) return at;
    }
    return 0;
  }

  /** The record's numbers, each of `width` bytes. */
  get(type, id, width) {
    const start = this.find(type, id);
    if (!start) return undefined;
    const numbers = [];
    for (let at = start + HEAD; at < start + this.memory[start + 2]; at += width) {
      let number = 0;
      for (let byte = 0; byte < width; byte++) number = number * 256 + this.memory[at + byte];
      numbers.push(number);
    }
    return numbers;
  }

  heat(at) {
    return this.memory[at + 4] / (1 + ((this.tick - this.memory[at + 5]) & 255) / COOLING) ** 2;
  }

  warm(type, id, heat) {
    const at = this.find(type, id);
    if (!at) return;
    this.memory[at + 4] = Math.min(255, Math.round(this.heat(at) + heat));
    this.memory[at + 5] = this.tick;
  }

  /** Replaces a record and keeps its heat, or makes one. */
  put(type, id, width, numbers, cost, heat = 0) {
    const { memory } = this;
    const old = this.find(type, id);
    const record = [(type << 4) | (id >> 8), id & 255, HEAD + width * numbers.length];
    record.push(...(old ? memory.slice(old + 3, old + HEAD) : [Math.min(255, cost), heat, this.tick]));
    for (const number of numbers) {
      for (let byte = width - 1; byte >= 0; byte--) record.push(Math.floor(number / 256 ** byte) % 256);
    }
    if (old) this.remove(old);
    while (this.words[1] + record.length > memory.length) this.remove(this.cheapest());
    memory.set(record, this.words[1]);
    this.words[1] += record.length;
  }

  drop(type, id) {
    const at = this.find(type, id);
    if (at) this.remove(at);
  }

  /** Drops each record of a type whose payload begins with a mask that has this bit. */
  dropMarked(type, bit) {
    const { memory } = this;
    for (let at = START; at < this.words[1]; ) {
      if (memory[at] >> 4 === type && memory[at + HEAD + 2 - (bit >> 3)] & (1 << (bit & 7))) this.remove(at);
      else at += memory[at + 2];
    }
  }

  remove(at) {
    const size = this.memory[at + 2];
    this.memory.copyWithin(at, at + size, this.words[1]);
    this.words[1] -= size;
  }

  cheapest() {
    const { memory } = this;
    let least = Infinity;
    let found = START;
    for (let at = START, end = this.words[1]; at < end; at += memory[at + 2]) {
      // A visit that is still under way is likely to come back for it.
      const lately = 40 / (1 + ((this.tick - memory[at + 5]) & 255)) ** 2;
      const worth = (this.demand[memory[at] >> 4] * memory[at + 3] * (this.heat(at) + lately)) / memory[at + 2];
      if (worth < least) {
        least = worth;
        found = at;
      }
    }
    return found;
  }
}

module.exports = { Records };
