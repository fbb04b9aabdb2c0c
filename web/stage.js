// One run's picture. The canvas covers only what is in view; an empty box behind it gives the scroll range.
import { find } from "./dom.js";
import { layoutOf } from "./fit.js";
import { posesAt } from "./motion.js";
import { paintCells } from "./paint-cells.js";
import { paintInset } from "./paint-inset.js";
import { paintAxes, paintDifferences, paintHubs, paintPointed, paintShifts } from "./paint-guides.js";
import { focusOf } from "./frame.js";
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

export class Stage {
  /** @type {import("./fit.js").View | undefined} */
  #view;
  /** @type {Shot | undefined} */
  #shot;
  /** @type {Point | undefined} Relative to the canvas. */
  #pointer;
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
  }

  /** @param {import("./fit.js").View} view */
  resize(view) {
    const { scroller } = this;
    const across = (scroller.scrollLeft + scroller.clientWidth / 2) / scroller.scrollWidth;
    const down = (scroller.scrollTop + scroller.clientHeight / 2) / scroller.scrollHeight;
    this.#view = view;
    this.#colours = themeColours();
    scroller.style.height = `${view.height}px`;
    if (!this.#shot) return;
    this.#paint();
    scroller.scrollTo(
      across * scroller.scrollWidth - view.width / 2,
      down * scroller.scrollHeight - view.height / 2,
    );
  }

  /** @param {Shot} shot */
  show(shot) {
    const focus = shot.frame === this.#shot?.frame ? undefined : focusOf(shot.frame);
    this.#shot = shot;
    this.#paint();
    if (focus && !this.#isInView(focus)) this.reveal(focus);
  }

  /** @param {Spot} spot */
  #isInView(spot) {
    if (!this.#shot || !this.#view) return true;
    const { x, y } = layoutOf(this.#shot.frame, this.#view, this.#shot.frame.spots).centre(spot);
    const [across, down] = [x - this.scroller.scrollLeft, y - this.scroller.scrollTop];
    return across > 0 && across < this.#view.width && down > 0 && down < this.#view.height;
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
    const pointed = this.#pointedCell(easel, scroll);
    if (pointed >= 0) paintPointed(easel, earlier, pointed);
    paintAxes(easel, scroll);
    paintShifts(easel);
    this.#tell(frame, pointed, view.width);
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
   * @param {number} width
   */
  #tell(frame, cell, width) {
    const { tooltip } = this;
    tooltip.hidden = cell < 0;
    if (!this.#pointer || cell < 0) return;
    tooltip.replaceChildren(...storyOf(frame, cell));
    tooltip.style.left = `${Math.max(0, Math.min(this.#pointer.x + 18, width - tooltip.offsetWidth))}px`;
    tooltip.style.top = `${this.#pointer.y + 24}px`;
  }
}
