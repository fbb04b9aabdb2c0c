// A report's story.
import { element, prose } from "./dom.js";
import { WORDS, say } from "./words.js";

/**
 * @param {string} text
 * @param {number[]} marked
 */
function sourceOf(text, marked) {
  const lines = text.trimEnd().split("\n");
  const source = element(
    "pre",
    "source",
    ...lines.map((line, at) => element(marked.includes(at + 1) ? "mark" : "span", "", line)),
  );
  source.tabIndex = 0;
  return source;
}

/**
 * @param {string} label
 * @param {string} text
 */
export function listingOf(label, text) {
  const lines = element("pre", "", text);
  lines.tabIndex = 0;
  if (!label) return element("figure", "", lines);
  const copy = element("button", "copy", say(WORDS.copy));
  // Where the clipboard is refused, the text is at least selected.
  copy.addEventListener("click", async () => {
    getSelection()?.selectAllChildren(lines);
    await navigator.clipboard?.writeText(text).then(
      () => (copy.textContent = say(WORDS.copied)),
      () => {},
    );
  });
  return element("figure", "", element("figcaption", "", label, copy), lines);
}

/** @param {Block[]} blocks All but the heading are set. */
export function panelOf(blocks) {
  /** @type {HTMLElement[]} */
  const parts = [];
  blocks.forEach(({ kind, text, label, marked }, at) => {
    if (kind === "source") parts.push(sourceOf(say(text), marked));
    if (kind === "paragraph") parts.push(element("p", "", ...prose(say(text))));
    if (kind === "plain") parts.push(element("p", "", say(text)));
    if (kind !== "preformatted") return;
    if (blocks[at - 1]?.kind !== kind || !say(blocks[at - 1].label)) parts.push(element("div", "listings"));
    parts[parts.length - 1].append(listingOf(say(label), say(text)));
  });
  return parts;
}
