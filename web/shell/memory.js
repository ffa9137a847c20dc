// What this browser remembers between visits. Where storage is full or forbidden, it lasts until
// the page is closed.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  try {
    return (
      unsaved.get(name) ??
      JSON.parse(localStorage.getItem(`leadlight.${name}`) ?? "null") ??
      otherwise
    );
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function store(name, value) {
  try {
    localStorage.setItem(`leadlight.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
