// Chooses one scale for a whole replay, so that the picture holds still from step to step.
import { MOST_DIGITS, TEXT_SCALE, ringLayout, stackLayout, tableLayout, wheelLayout } from "./layout.js";

const LARGEST_FONT = 26;
const LARGEST_STACK_FONT = 22;
const SMALLEST_LEGIBLE_FONT = 10;

/** @typedef {import("./layout.js").Sizing & {unrolled: boolean}} View */

/**
 * @param {Frame} frame
 * @param {View} view
 * @param {Spot[] | undefined} spots
 */
export function layoutOf({ board, inset }, view, spots) {
  if (board.kind === "stacks" && spots) return stackLayout(board, spots, view);
  if (board.kind === "wheels") return wheelLayout(board, view);
  return board.kind === "rings" && !view.unrolled
    ? ringLayout(board, view)
    : tableLayout(board, view, inset?.spots);
}

export class Fitter {
  /** @param {Frame[]} frames Of every run. */
  constructor(frames) {
    this.digits = 1;
    this.columns = 1;
    /** @type {Map<string, Frame>} */
    const shapes = new Map();
    for (const frame of frames) {
      shapes.set(`${frame.board.rows} ${frame.board.columns}`, frame);
      this.columns = Math.max(this.columns, frame.board.columns);
      for (const label of frame.inset?.labels ?? []) this.digits = Math.max(this.digits, label.length);
      for (const text of frame.texts ?? [])
        this.digits = Math.max(this.digits, Math.ceil(text.length * TEXT_SCALE));
      for (const value of frame.values) {
        if (typeof value !== "number" || value < 0 || value >= 10 ** this.digits) {
          this.digits = Math.max(this.digits, Math.min(MOST_DIGITS, String(value).length));
        }
      }
    }
    this.shapes = [...shapes.values()];
  }

  /**
   * Whether rings of this replay can show their numbers in the room there is.
   * @param {number} width
   * @param {number} height
   */
  ringsAreLegible(width, height) {
    return this.fit(width, height, false, 1).font >= SMALLEST_LEGIBLE_FONT;
  }

  /**
   * The largest print that fits. Past a legible size, tables scroll, stacks wrap and rings go on shrinking.
   * @param {number} width
   * @param {number} height The most that the picture may take.
   * @param {boolean} unrolled
   * @param {number} zoom
   * @returns {View}
   */
  fit(width, height, unrolled, zoom) {
    const { kind } = this.shapes[0].board;
    /** @type {(font: number) => View} */
    const view = (font) => ({ font, digits: this.digits, columns: this.columns, width, height: 0, unrolled });
    const layouts = (/** @type {number} */ font) =>
      this.shapes.map((frame) => layoutOf(frame, view(font), frame.spots));
    /** @type {(largest: number, smallest: number, mayWrap: boolean) => number | undefined} */
    const search = (largest, smallest, mayWrap) => {
      const fits = (/** @type {Layout} */ layout) =>
        layout.width <= width && layout.height <= height && (mayWrap || !layout.band?.(this.columns - 1));
      for (let font = largest; font >= smallest; font *= 0.97) if (layouts(font).every(fits)) return font;
      return undefined;
    };
    // There are few rooms, and seeing them all matters more than their small print.
    const smallest =
      kind === "wheels" || (kind === "rings" && !unrolled)
        ? 0.5
        : kind === "rooms"
          ? 5
          : SMALLEST_LEGIBLE_FONT;
    const wrapped = () => (kind === "stacks" ? (search(14, 11, true) ?? 11) : smallest);
    const font =
      zoom * (search(kind === "stacks" ? LARGEST_STACK_FONT : LARGEST_FONT, smallest, false) ?? wrapped());
    const tallest = Math.max(...layouts(font).map((layout) => layout.height));
    // A block that turns needs air above the stacks.
    return {
      ...view(font),
      height: Math.ceil(Math.min(height, tallest + (kind === "stacks" ? font * (font > 14 ? 3 : 6) : 0))),
    };
  }
}
