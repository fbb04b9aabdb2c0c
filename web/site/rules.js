import { element, find, prose } from "../dom.js";
import { say } from "../words.js";
import { WORDS } from "./words.js";

/**
 * @param {RulePiece[]} pieces
 * @param {() => void} replayExample
 */
export function showRules(pieces, replayExample) {
  /** @type {Partial<Record<RulePiece["kind"], (piece: RulePiece) => HTMLElement>>} */
  const makers = {
    heading: ({ text }) => element("h2", "", text),
    step: ({ text }) => element("h3", "", text),
    paragraph: ({ text }) => element("p", "", ...prose(text)),
    bullet: ({ text }) => element("p", "point", ...prose(text)),
    picture: ({ text }) => element("pre", "", text),
    table: ({ rows }) =>
      element(
        "table",
        "",
        ...rows.map((row) => element("tr", "", ...row.map((cell) => element("td", "", ...prose(cell))))),
      ),
    command: () =>
      element(
        "p",
        "",
        Object.assign(element("button", "primary", say(WORDS.replayExample)), { onclick: replayExample }),
      ),
  };
  find("#rules").replaceChildren(...pieces.flatMap((piece) => makers[piece.kind]?.(piece) ?? []));
}
