// The player of `bokgi trace`, in a frame that has no origin.
import page from "wasm/src/render/player.html";
import { element } from "../dom.js";
import { currentLanguage, say } from "../words.js";
import { WORDS } from "./words.js";

/** @param {Replay} replay */
export function playerOf(replay) {
  const data = JSON.stringify({ ...replay, language: currentLanguage() }).replaceAll("<", "\\u003c");
  const srcdoc = page.replace('"@DATA@"', () => data);
  return Object.assign(element("iframe", "player"), {
    sandbox: "allow-scripts",
    srcdoc,
    title: say(WORDS.player),
  });
}
