export class Repository {
  #items = new Map();

  constructor(noun) {
    this.noun = noun;
  }

  find(id) {
    if (!this.#items.has(id)) throw notFound(this.noun);
    return this.#items.get(id);
  }

  ensureFree(id) {
    if (this.#items.has(id)) throw conflict('duplicate_id', `${this.noun} ${id} exists`);
  }

  add(item) {
    this.ensureFree(item.id);
    this.#items.set(item.id, item);
    return item;
  }
}
