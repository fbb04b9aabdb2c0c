// The runs side by side: their pictures at one scale, and the words under each.
import { element, find, prose } from "./dom.js";
import { Fitter } from "./fit.js";
import { shortened } from "./frame.js";
import { Stage } from "./stage.js";
import { stepName } from "./timeline.js";
import { WORDS, say } from "./words.js";

const ZOOM_STEP = 1.4;
/** Of the window's height, where it has that to spare. */
const CAPTION_HEIGHT = 80;
const COMFORTABLE_HEIGHT = 320;
const LEAST_HEIGHT = 120;

/**
 * The frame without anything that its step did.
 * @param {Frame} frame
 * @returns {Frame}
 */
function atRest({ round, step, board, values, caption, blank, spots, markers, arrows, facts }) {
  return { round, step, board, values, caption, blank, spots, markers, arrows, facts };
}

export class Theatre {
  #zoom = 1;
  /** @type {boolean | undefined} Until the reader chooses, rings are unrolled when too small to read. */
  #unrolled;

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.fitter = new Fitter(replay.runs.flatMap((run) => run.frames));
    const template = /** @type {HTMLTemplateElement} */ (find("#run"));
    this.cards = replay.runs.map(
      () => /** @type {HTMLElement} */ (find(".run", template.content).cloneNode(true)),
    );
    find("#runs").append(...this.cards);
    document.body.classList.toggle("paired", replay.runs.length > 1);
    document.body.classList.toggle("titled", replay.runs.length > 1 || replay.inputName.en !== "");
    this.stages = this.cards.map((card) => new Stage(card));

    const unroll = find("#unroll");
    unroll.hidden = replay.runs[0].frames[0].board.kind !== "rings";
    unroll.addEventListener("click", () => {
      this.#unrolled = unroll.ariaPressed !== "true";
      this.#zoomBy(1 / this.#zoom);
    });
    find("#zoom-in").addEventListener("click", () => this.#zoomBy(ZOOM_STEP));
    find("#zoom-out").addEventListener("click", () => this.#zoomBy(1 / ZOOM_STEP));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#fit());
    addEventListener("resize", () => this.#fit());
    find("#choices-note").hidden = !replay.runs[0].frames.some(({ choices }) => choices);
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    this.#zoom = Math.min(ZOOM_STEP ** 7, Math.max(ZOOM_STEP ** -4, this.#zoom * factor));
    this.#fit();
  }

  // So that every board is in view while the page is at its top.
  #roomForBoard() {
    const boxes = this.stages.map(({ scroller }) => scroller.getBoundingClientRect());
    const [first, last] = [boxes[0], boxes[boxes.length - 1]];
    const between = last.top > first.top ? last.top - first.bottom : undefined;
    const all = innerHeight - find("footer").offsetHeight - (first.top + scrollY) - (between ?? 0);
    const each = between === undefined ? all : all / 2;
    const caption = Math.max(0, Math.min(CAPTION_HEIGHT, each - COMFORTABLE_HEIGHT));
    return Math.floor(Math.max(LEAST_HEIGHT, each - caption));
  }

  #fit() {
    const width = this.stages[0].scroller.clientWidth;
    const height = this.#roomForBoard();
    const unrolled = this.#unrolled ?? !this.fitter.ringsAreLegible(width, height);
    find("#unroll").ariaPressed = String(unrolled);
    const view = this.fitter.fit(width, height, unrolled, this.#zoom);
    for (const stage of this.stages) stage.resize(view);
  }

  /**
   * @param {number} beat
   * @param {number} time
   * @param {Choice} [preview] One of the first run's.
   */
  draw(beat, time, preview) {
    const { takes, differing = [] } = this.replay.beats[beat];
    takes.forEach(({ frame: at, rests }, run) => {
      const { frames } = this.replay.runs[run];
      const frame = rests ? atRest(frames[at]) : frames[at];
      const previewed = run === 0 ? preview : undefined;
      const previous = rests ? undefined : frames[at - 1];
      this.stages[run].show({ frame, previous, time: previewed ? 0 : time, differing, preview: previewed });
    });
  }

  /**
   * Fits the boards between the words that are now around them, and scrolls to the first cell that differs.
   * @param {number} beat
   */
  settleOn(beat) {
    this.#fit();
    const spot = this.replay.beats[beat].differing?.[0];
    if (spot) for (const stage of this.stages) stage.reveal(spot);
  }

  /** @param {number} beat */
  describe(beat) {
    this.replay.beats[beat].takes.forEach(({ frame: at, rests }, run) => {
      const { title, outcome, frames } = this.replay.runs[run];
      const { caption, facts = [], step } = frames[at];
      const card = this.cards[run];
      const words = say(rests ? WORDS.rests : caption);
      const input = say(this.replay.inputName);
      find(".run-title", card).textContent = input ? say(WORDS.runOn, say(title), input) : say(title);
      find(".run-step", card).textContent = rests ? "" : stepName(this.replay, step);
      find(".outcome", card).textContent = say(outcome);
      find(".caption", card).replaceChildren(...prose(words));
      find(".facts", card).replaceChildren(
        ...facts.map(({ name, value }) => {
          const figure = /^\d+$/.test(value) ? shortened(value, 24) : value;
          return element("span", "", `${say(name)} `, element("b", "", figure));
        }),
      );
      this.stages[run].canvas.ariaLabel = words;
      this.stages[run].scroller.ariaLabel = say(title);
    });
  }
}
