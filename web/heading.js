// What stays the same from step to step: the title, the report's panel and the labels of the controls.
import { find, labelAll, prose } from "./dom.js";
import { panelOf } from "./panel.js";
import { WORDS, say } from "./words.js";

/** @param {Replay} replay */
export function showHeading(replay) {
  document.title = `${say(replay.title)} · bokgi`;
  find("#title").textContent = say(replay.title);
  find("#subtitle").textContent = `${replay.slug} · ${replay.number}`;
  document.body.classList.toggle("report", replay.panel.length > 0);
  const headline = replay.panel.find(({ kind }) => kind === "heading");
  find("#headline").hidden = !headline;
  find("#headline").textContent = headline ? say(headline.text) : "";
  find("#panel").hidden = replay.panel.length === 0;
  find("#panel").replaceChildren(...panelOf(replay.panel));
  const first = document.querySelector(".source mark");
  if (first instanceof HTMLElement)
    first.parentElement?.scrollTo(0, first.offsetTop - 2 * first.offsetHeight);
  find("#summary").hidden = !replay.summary;
  find("#summary").replaceChildren(...prose(replay.summary ? say(replay.summary) : ""));
  labelAll((name) => say(WORDS[/** @type {keyof WORDS} */ (name)]));
}
