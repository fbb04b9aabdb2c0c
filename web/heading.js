// What stays the same from step to step: the title, the report's panel and the labels of the controls.
import { element, find, prose } from "./dom.js";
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

/** @param {Block[]} blocks */
function panelOf(blocks) {
  /** @type {HTMLElement[]} */
  const parts = [];
  blocks.forEach(({ kind, text, label, marked }, at) => {
    if (kind === "source") {
      parts.push(sourceOf(say(text), marked));
      return;
    }
    if (kind !== "preformatted") {
      parts.push(element(kind === "heading" ? "h2" : "p", "", ...prose(say(text))));
      return;
    }
    if (blocks[at - 1]?.kind !== kind) parts.push(element("div", "listings"));
    const caption = say(label) && element("figcaption", "", say(label));
    parts[parts.length - 1].append(element("figure", "", caption, element("pre", "", say(text))));
  });
  return parts;
}

/** @param {Replay} replay */
export function showHeading(replay) {
  document.title = `${say(replay.title)} · bokgi`;
  find("#title").textContent = say(replay.title);
  find("#subtitle").textContent = `${replay.slug} · ${replay.number}`;
  document.body.classList.toggle("report", replay.panel.length > 0);
  find("#panel").hidden = replay.panel.length === 0;
  find("#panel").replaceChildren(...panelOf(replay.panel));
  const first = document.querySelector(".source mark");
  if (first instanceof HTMLElement)
    first.parentElement?.scrollTo(0, first.offsetTop - 2 * first.offsetHeight);
  find("#summary").hidden = !replay.summary;
  find("#summary").replaceChildren(...prose(replay.summary ? say(replay.summary) : ""));
  const wordFor = (/** @type {string | undefined} */ name) => say(WORDS[/** @type {keyof WORDS} */ (name)]);
  for (const node of document.querySelectorAll("[data-text], [data-label]")) {
    if (!(node instanceof HTMLElement)) continue;
    if (node.dataset.text) node.replaceChildren(...prose(wordFor(node.dataset.text)));
    else node.title = node.ariaLabel = wordFor(node.dataset.label);
  }
}
