// A question for the judge, as its address holds it. Links keep this form for good:
// `/judge#a.lineup=0200 4&a.active=0206 + 0109&b.hp=12&phase=battle&rules=japanese&do=attack 0206&play`.
// A key is a field of the library's `Position`, and a list repeats its key.

const LISTS = ["active", "reserve", "leader", "hand", "discard", "deck"];
const NUMBERS = ["hp", "sp", "filler"];

export class Question extends URLSearchParams {
  /**
   * Replace a key's values.
   * @param {string} key
   * @param {string[]} values
   */
  put(key, values) {
    this.delete(key);
    for (const value of values) if (value) this.append(key, value);
  }

  /** The request for `/api/rso/judge`. */
  toJSON() {
    const phase = this.get("phase") ?? "battle";
    const position = {
      a: this.#side("a"),
      b: this.#side("b"),
      phase: phase === "turn" ? null : phase,
    };
    return { position, options: this.get("rules"), actions: this.getAll("do") };
  }

  /** @param {string} side */
  #side(side) {
    const all = (/** @type {string} */ field) => this.getAll(`${side}.${field}`);
    return Object.fromEntries([
      ["lineup", all("lineup").join(", ")],
      ["scene", all("scene")[0]],
      ...LISTS.map((field) => [field, all(field)]),
      // What is no number goes as text, for the server to refuse.
      ...NUMBERS.flatMap((field) =>
        all(field).map((text) => [field, Number.isNaN(+text) ? text : +text]),
      ),
    ]);
  }
}
