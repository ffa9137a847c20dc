// What this browser remembers between visits. Where storage is full or forbidden, it lasts until
// the page is closed.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** Drafts may hold pupils' names, so they last only as long as the tab. @param {string} name */
const shelf = (name) => (name.startsWith("draft.") ? sessionStorage : localStorage);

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
      JSON.parse(shelf(name).getItem(`leadlight.${name}`) ?? "null") ??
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
    shelf(name).setItem(`leadlight.${name}`, JSON.stringify(value ?? null));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
