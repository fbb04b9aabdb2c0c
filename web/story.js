// What the tooltip says about one cell.
import { element } from "./dom.js";
import { changeOf, flowsAt, originOf, sameSpot, spotOf } from "./frame.js";
import { WORDS, say } from "./words.js";

const COMPASS = "↑↗→↘↓↙←↖";

/**
 * @param {Frame} frame
 * @param {number} cell
 * @returns {HTMLElement[]}
 */
export function storyOf(frame, cell) {
  const { board } = frame;
  /** @type {(row: Exact, column: Exact) => string} Stacks are read across first, like x and y. */
  const pair = (row, column) => (board.kind === "stacks" ? `(${column}, ${row})` : `(${row}, ${column})`);
  const name = (/** @type {Spot} */ [row, column]) =>
    pair(row + board.corner[0] + board.firstLabel, column + board.corner[1] + board.firstLabel);
  const shown = (/** @type {Exact} */ value) => (value === frame.blank ? say(WORDS.blank) : String(value));
  const spot = spotOf(frame, cell);
  const origin = originOf(frame, cell);
  const here = (/** @type {{at: Spot}} */ { at }) => sameSpot(at, spot);

  const was = frame.before && changeOf(frame, cell) ? `${shown(frame.before[cell])} → ` : "";
  const place = sameSpot(origin, spot) ? name(spot) : `${name(origin)} → ${name(spot)}`;
  const notes = (frame.tiles ?? [])
    .filter(({ value }) => value === frame.values[cell])
    .map((tile) => say(tile.name));
  if (frame.litMeaning && frame.lit?.includes(cell)) notes.push(say(frame.litMeaning));
  for (const { from, to, amount } of flowsAt(frame, spot)) {
    if (sameSpot(from, spot)) notes.push(say(WORDS.gave, amount, name(to)));
    if (sameSpot(to, spot)) notes.push(say(WORDS.got, amount, name(from)));
  }
  const arrows =
    frame.arrows?.filter(here).map(({ towards, count }) => `${COMPASS[towards]}\u00a0${count}`) ?? [];
  if (arrows.length > 0) notes.push(arrows.join("\u2003"));
  for (const { name: symbol, label } of frame.markers?.filter(here) ?? []) {
    notes.push(label ? `${say(symbol)}: ${label}` : say(symbol));
  }
  return [
    element("strong", "value", was + shown(frame.values[cell])),
    element(
      "span",
      "",
      element("small", "", pair(say(board.rowName), say(board.columnName))),
      " ",
      element("b", "place", place),
    ),
    ...notes.map((note) => element("span", "", note)),
  ];
}
