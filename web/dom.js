// Building elements. Nothing here parses markup, so whatever goes in stays text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`no ${selector} in the page`);
  return found;
}

/** @param {string} selector */
export function findInput(selector) {
  return /** @type {HTMLInputElement} */ (find(selector));
}

/**
 * Text in which `backquoted` words are set as code.
 * @param {string} text
 */
export function prose(text) {
  return text.split(/`([^`\n]+)`/).map((piece, at) => (at % 2 ? element("code", "", piece) : piece));
}

/**
 * Fills in every `data-text` and `data-label`.
 * @param {(name: string) => string} wordFor
 */
export function labelAll(wordFor) {
  for (const node of document.querySelectorAll("[data-text], [data-label]")) {
    if (!(node instanceof HTMLElement)) continue;
    const { text, label } = node.dataset;
    if (text) node.replaceChildren(...prose(wordFor(text)));
    if (label) node.title = node.ariaLabel = wordFor(label);
  }
}
