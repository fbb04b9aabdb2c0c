// One run's picture. The canvas covers only what is in view; an empty box behind it gives the scroll range.
import { find } from "./dom.js";
import { layoutOf } from "./fit.js";
import { LABEL_ROOM } from "./layout.js";
import { posesAt } from "./motion.js";
import { paintCells } from "./paint-cells.js";
import { paintInset } from "./paint-inset.js";
import { paintAxes, paintDifferences, paintHubs, paintPointed, paintShifts } from "./paint-guides.js";
import { focusOf, sameSpot, spotOf } from "./frame.js";
import { paintUnderlay } from "./paint-underlay.js";
import { paintPieces } from "./paint-pieces.js";
import { takePen } from "./pen.js";
import { storyOf } from "./story.js";

/** @type {Colour[]} */
const COLOURS = [
  "paper",
  "ink",
  "faint",
  "line",
  "cell",
  "water",
  "accent",
  "lit",
  "litFill",
  "bad",
  "good",
  "trail",
  "warm",
  "bright",
  "pale",
];

function themeColours() {
  const style = getComputedStyle(document.documentElement);
  const entries = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)]);
  return /** @type {Record<Colour, string>} */ (Object.fromEntries(entries));
}

/** @type {Record<string, Spot>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Where cells are scattered, one with nothing on that side goes on to the next in order.
 * @param {Frame} frame
 * @param {number} cell
 * @param {Spot} way
 */
function neighbourOf(frame, cell, [down, across]) {
  const [row, column] = spotOf(frame, cell);
  const found = frame.values.findIndex((_, at) => sameSpot(spotOf(frame, at), [row + down, column + across]));
  return found >= 0
    ? found
    : Math.max(0, Math.min(frame.values.length - 1, cell + (frame.spots ? across : 0)));
}

export class Stage {
  /** @type {import("./fit.js").View | undefined} */
  #view;
  /** @type {Shot | undefined} */
  #shot;
  /** @type {Point | undefined} Relative to the canvas. */
  #pointer;
  /** @type {number | undefined} The cell that the arrow keys have picked. */
  #cursor;
  #colours = themeColours();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.scroller = find(".scroller", root);
    this.extent = find(".extent", root);
    this.tooltip = find(".tooltip", root);
    this.canvas = /** @type {HTMLCanvasElement} */ (find("canvas", root));
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    const point = (/** @type {PointerEvent | undefined} */ event) => {
      this.#pointer = event && { x: event.offsetX, y: event.offsetY };
      if (event) this.#cursor = undefined;
      this.#paint();
    };
    this.canvas.addEventListener("pointermove", point);
    this.canvas.addEventListener("pointerdown", point);
    this.canvas.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "touch" || point(undefined),
    );
    document.addEventListener(
      "pointerdown",
      ({ target }) => this.#pointer && target !== this.canvas && point(undefined),
    );
    this.scroller.addEventListener("scroll", () => this.#paint());
    // A click gives it the focus too, and then the arrow keys should still step.
    this.scroller.addEventListener("focus", () => this.scroller.matches(":focus-visible") && this.#pick(0));
    this.scroller.addEventListener("blur", () => this.#pick(undefined));
    this.scroller.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#pick(undefined);
      if (!this.#shot || this.#cursor === undefined || !(event.key in ARROWS) || event.shiftKey) return;
      event.preventDefault();
      this.#pick(neighbourOf(this.#shot.frame, this.#cursor, ARROWS[event.key]));
    });
  }

  /** @param {number | undefined} cell */
  #pick(cell) {
    this.#cursor = cell;
    if (this.#shot && cell !== undefined) this.#keepInView([spotOf(this.#shot.frame, cell)]);
    this.#paint();
  }

  /** @param {import("./fit.js").View} view */
  resize(view) {
    const { scroller } = this;
    const across = (scroller.scrollLeft + scroller.clientWidth / 2) / scroller.scrollWidth;
    const down = (scroller.scrollTop + scroller.clientHeight / 2) / scroller.scrollHeight;
    const wasWhole = scroller.scrollWidth <= scroller.clientWidth;
    this.#view = view;
    this.#colours = themeColours();
    scroller.style.height = `${view.height}px`;
    if (!this.#shot) return;
    this.#paint();
    scroller.scrollTo(
      across * scroller.scrollWidth - view.width / 2,
      down * scroller.scrollHeight - view.height / 2,
    );
    // The middle of a board that did not scroll is no place that the user chose.
    if (wasWhole) this.#follow(this.#shot);
  }

  /** @param {Shot} shot */
  show(shot) {
    const isNew = shot.frame.values !== this.#shot?.frame.values;
    this.#shot = shot;
    this.#paint();
    if (isNew) this.#follow(shot);
  }

  /** @param {Shot} shot */
  #follow({ differing, frame }) {
    this.#keepInView(differing.length > 0 ? differing : focusOf(frame));
  }

  /** @param {Spot[]} spots At least one of them. */
  #keepInView(spots) {
    const [shot, view] = [this.#shot, this.#view];
    if (!shot || !view || spots.length === 0) return;
    const layout = layoutOf(shot.frame, view, shot.frame.spots);
    const { scrollLeft, scrollTop } = this.scroller;
    const margin = layout.round ? 0 : LABEL_ROOM;
    const isInView = (/** @type {Point} */ { x, y }) =>
      x - scrollLeft > (scrollLeft && margin) &&
      x - scrollLeft < view.width &&
      y - scrollTop > (scrollTop && margin) &&
      y - scrollTop < view.height;
    if (!spots.some((spot) => isInView(layout.centre(spot)))) this.reveal(spots[0]);
  }

  /** @param {Spot} spot */
  reveal(spot) {
    if (!this.#shot || !this.#view) return;
    const { x, y } = layoutOf(this.#shot.frame, this.#view, this.#shot.frame.spots).centre(spot);
    this.scroller.scrollTo(x - this.#view.width / 2, y - this.#view.height / 2);
  }

  /**
   * Clears the canvas and sets it up to draw in the layout's coordinates.
   * @param {Layout} layout
   * @param {import("./fit.js").View} view
   */
  #prepare(layout, view) {
    const { canvas, pen, scroller } = this;
    this.extent.style.width = `${Math.floor(Math.max(layout.width, view.width))}px`;
    this.extent.style.height = `${Math.floor(Math.max(layout.height, view.height))}px`;
    const [width, height] = [Math.floor(view.width), view.height];
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    const scroll = { x: scroller.scrollLeft, y: scroller.scrollTop };
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(-scroll.x, -scroll.y);
    takePen(pen);
    return scroll;
  }

  #paint() {
    const [shot, view] = [this.#shot, this.#view];
    if (!shot || !view) return;
    const { frame } = shot;
    const layout = layoutOf(frame, view, frame.spots);
    const earlier = frame.origins ? layoutOf(frame, view, frame.origins) : layout;
    const scroll = this.#prepare(layout, view);
    const spill = layout.round ? view.width / 2 : layout.cellWidth;
    /** @type {Easel} */
    const easel = {
      ...shot,
      ...{ pen: this.pen, colours: this.#colours, layout, poses: posesAt(frame, layout, earlier, shot.time) },
      visible: ({ x, y }) =>
        Math.abs(x - scroll.x - view.width / 2) < view.width / 2 + spill &&
        Math.abs(y - scroll.y - view.height / 2) < view.height / 2 + spill,
    };
    paintHubs(easel);
    paintCells(easel, () => paintUnderlay(easel));
    paintInset(easel);
    paintPieces(easel);
    paintDifferences(easel);
    const isPicked = this.#cursor !== undefined && this.#cursor < easel.poses.length;
    const pointed = isPicked ? (this.#cursor ?? -1) : this.#pointedCell(easel, scroll);
    if (pointed >= 0) paintPointed(easel, earlier, pointed);
    paintAxes(easel, scroll);
    paintShifts(easel);
    const pose = easel.poses[pointed];
    this.#tell(frame, pointed, isPicked ? { x: pose.x - scroll.x, y: pose.y - scroll.y } : this.#pointer);
  }

  /**
   * @param {Easel} easel
   * @param {Point} scroll
   * @returns {number} -1 for none.
   */
  #pointedCell({ layout, poses, time }, scroll) {
    if (!this.#pointer || time < 1) return -1;
    const [x, y] = [this.#pointer.x + scroll.x, this.#pointer.y + scroll.y];
    return poses.findIndex((pose) => {
      if (!layout.round && Math.abs(pose.y - y) > layout.cellHeight) return false;
      const edge = new Path2D();
      layout.outline(edge, pose);
      // The pen's transform applies to the path but not to the point.
      return this.pen.isPointInPath(
        edge,
        (x - scroll.x) * devicePixelRatio,
        (y - scroll.y) * devicePixelRatio,
      );
    });
  }

  /**
   * @param {Frame} frame
   * @param {number} cell
   * @param {Point | undefined} at On the canvas.
   */
  #tell(frame, cell, at) {
    const { tooltip } = this;
    tooltip.hidden = cell < 0;
    if (!at || cell < 0) return;
    tooltip.replaceChildren(...storyOf(frame, cell));
    const box = this.canvas.getBoundingClientRect();
    const [x, y] = [box.left + at.x, box.top + at.y];
    const { clientWidth, clientHeight } = document.documentElement;
    const fitsBelow = y + 24 + tooltip.offsetHeight <= clientHeight;
    tooltip.style.left = `${Math.max(0, Math.min(x + 18, clientWidth - tooltip.offsetWidth))}px`;
    tooltip.style.top = `${fitsBelow ? y + 24 : Math.max(0, y - 16 - tooltip.offsetHeight)}px`;
  }
}
