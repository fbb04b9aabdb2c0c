// What the browser keeps. Any use of its storage may be refused, and then values last only as long as the page.

/** @type {Map<string, string>} */
const unsaved = new Map();
const PREFIX = "bokgi.1/";

/** @param {string} key */
export function stored(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function store(key, value) {
  try {
    if (value) localStorage.setItem(PREFIX + key, value);
    else localStorage.removeItem(PREFIX + key);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** @param {string} key */
export function isUnsaved(key) {
  return Boolean(unsaved.get(key));
}

/** @param {(key: string) => void} changed By another tab. */
export function watchStore(changed) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)));
}

addEventListener("beforeunload", (event) => {
  if ([...unsaved].some(([key, value]) => key.startsWith("draft/") && value)) event.preventDefault();
});
