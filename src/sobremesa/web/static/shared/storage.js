/** JSON in the browser's storage. If that is full or forbidden, it lasts as long as the page. */

/** One of the browser's two stores. */
class Shelf {
  /** @param {() => Storage} open */
  constructor(open) {
    this.open = open;
    /** @type {Map<string, unknown>} */
    this.unsaved = new Map();
  }

  /**
   * @template Value
   * @param {string} key
   * @param {Value} fallback
   * @returns {Value}
   */
  get(key, fallback) {
    if (this.unsaved.has(key)) return /** @type {Value} */ (this.unsaved.get(key)) ?? fallback;
    try {
      return JSON.parse(this.open().getItem(`sobremesa.${key}`) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value `null` removes it.
   */
  set(key, value) {
    try {
      if (value === null) this.open().removeItem(`sobremesa.${key}`);
      else this.open().setItem(`sobremesa.${key}`, JSON.stringify(value));
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
    }
  }
}

/** Kept for good, and shared by this browser's tabs. */
export const lasting = new Shelf(() => localStorage);

/** Kept through reloads, for as long as this tab lasts. */
export const visit = new Shelf(() => sessionStorage);
