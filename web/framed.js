import { element } from "./dom.js";
import { WORDS, currentLanguage, say } from "./words.js";

/**
 * The player inside another page, in a frame that has no origin.
 * @param {string} page
 * @param {Replay} replay
 */
export function framedPlayer(page, replay) {
  const data = JSON.stringify({ ...replay, language: currentLanguage() }).replaceAll("<", "\\u003c");
  const srcdoc = page.replace('"@DATA@"', () => data);
  return Object.assign(element("iframe", "player"), {
    sandbox: "allow-scripts",
    srcdoc,
    title: say(WORDS.player),
  });
}
