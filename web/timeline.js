// The transport: buttons, keys, the slider over all steps, and the steps of the current round.
import { element, find, findInput } from "./dom.js";
import { WORDS, say } from "./words.js";

const MOST_TICKS = 120;

/**
 * @param {Replay} replay
 * @param {string} step
 */
export function stepName(replay, step) {
  const name = replay.rules.find((known) => known.step === step)?.name;
  return name ? say(name) : step;
}

/**
 * The frame that names a beat: the first run's, unless that run has no such step.
 * @param {Replay} replay
 * @param {number} beat
 */
export function leadingFrame({ beats, runs }, beat) {
  const run = beats[beat].takes.findIndex(({ rests }) => !rests);
  return runs[run].frames[beats[beat].takes[run].frame];
}

export class Timeline {
  /** @type {number | undefined} The round whose steps are listed. */
  #listed;

  /**
   * @param {Replay} replay
   * @param {import("./playback.js").Playback} playback
   * @param {() => void} showDivergence
   */
  constructor(replay, playback, showDivergence) {
    this.replay = replay;
    this.playback = playback;
    this.slider = findInput("#slider");
    this.round = findInput("#round");
    this.speed = /** @type {HTMLSelectElement} */ (find("#speed"));
    const { beats } = replay;
    this.slider.max = String(playback.last);
    Object.assign(this.round, { min: beats[0].round, max: beats[playback.last].round });
    find("#rounds").textContent = `/ ${this.round.max}`;
    find("#divergence").hidden = replay.divergence === undefined;
    this.#drawTicks();

    /** @type {Record<string, () => void>} */
    const buttons = {
      first: () => playback.jump(0),
      back: () => playback.back(),
      play: () => playback.toggle(),
      forward: () => playback.forward(),
      last: () => playback.jump(playback.last),
      again: () => playback.repeat(),
      divergence: showDivergence,
    };
    for (const [id, action] of Object.entries(buttons)) find(`#${id}`).addEventListener("click", action);
    this.slider.addEventListener("input", () => playback.jump(this.slider.valueAsNumber));
    this.round.addEventListener("focus", () => playback.playing && playback.toggle());
    this.round.addEventListener("change", () => this.#toRound(this.round.valueAsNumber || 0));
    this.speed.addEventListener("change", () => this.#changeSpeed(0));
    this.#bindKeys({
      " ": buttons.play,
      ArrowLeft: buttons.back,
      ArrowRight: buttons.forward,
      "Shift+ArrowLeft": () =>
        this.#toRound(beats.findLast(({ round }) => round < beats[playback.beat].round)?.round ?? 0),
      "Shift+ArrowRight": () => this.#toRound(beats[playback.beat].round + 1),
      Home: buttons.first,
      End: buttons.last,
      KeyR: buttons.again,
      KeyD: showDivergence,
      "+": () => this.#changeSpeed(1),
      "=": () => this.#changeSpeed(1),
      "-": () => this.#changeSpeed(-1),
    });
  }

  /** @param {Record<string, () => void>} keys Letters go by position, so they work while typing Hangul too. */
  #bindKeys(keys) {
    document.addEventListener("keydown", (event) => {
      const { key, code, target } = event;
      const typing =
        target === this.round ||
        target === this.speed ||
        (target instanceof HTMLPreElement && key.startsWith("Arrow"));
      const pressing = key === " " && target instanceof Element && target.matches("button, summary");
      const action = (event.shiftKey && keys[`Shift+${key}`]) || keys[key] || keys[code];
      if (
        !action ||
        typing ||
        pressing ||
        event.defaultPrevented ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey
      )
        return;
      event.preventDefault();
      action();
    });
    // After a click, Space should play and not press the same button again.
    document.addEventListener("click", ({ detail, target }) => {
      if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
    });
  }

  /** @param {number} notches */
  #changeSpeed(notches) {
    this.speed.selectedIndex = Math.max(
      0,
      Math.min(this.speed.length - 1, this.speed.selectedIndex + notches),
    );
    this.playback.speed = Number(this.speed.value);
  }

  /** @param {number} round */
  #toRound(round) {
    const beat = this.replay.beats.findIndex((candidate) => candidate.round >= round);
    this.playback.jump(beat < 0 ? this.playback.last : beat);
  }

  #drawTicks() {
    const { beats, divergence } = this.replay;
    /** @type {(beat: number, className: string) => HTMLElement} */
    const tick = (beat, className) => {
      const made = element("i", className);
      made.style.left = `${(100 * beat) / Math.max(1, beats.length - 1)}%`;
      return made;
    };
    const starts = beats.flatMap(({ round }, at) => (round === beats[at - 1]?.round ? [] : [at]));
    const stride = Math.ceil(starts.length / MOST_TICKS);
    find("#ticks").append(...starts.filter((_, at) => at % stride === 0).map((beat) => tick(beat, "")));
    if (divergence !== undefined) find("#ticks").append(tick(divergence, "divergent"));
  }

  /** @param {number} round */
  #listSteps(round) {
    this.#listed = round;
    const chips = this.replay.beats.flatMap((beat, at) => {
      if (beat.round !== round) return [];
      const chip = element(
        "button",
        beat.differing?.length ? "differs" : "",
        stepName(this.replay, leadingFrame(this.replay, at).step),
      );
      chip.value = String(at);
      chip.addEventListener("click", () => {
        this.playback.jump(at);
        this.playback.repeat();
      });
      return [chip];
    });
    find("#steps").replaceChildren(...chips);
  }

  update() {
    const { beat, playing, last } = this.playback;
    const { round, step } = leadingFrame(this.replay, beat);
    if (round !== this.#listed) this.#listSteps(round);
    const steps = find("#steps");
    for (const chip of steps.querySelectorAll("button")) {
      chip.ariaCurrent = chip.value === String(beat) ? "step" : null;
      if (chip.ariaCurrent) steps.scrollLeft = chip.offsetLeft - (steps.clientWidth - chip.offsetWidth) / 2;
    }
    this.slider.value = String(beat);
    this.slider.style.setProperty("--done", `${(100 * beat) / Math.max(1, last)}%`);
    this.slider.ariaValueText = `${say(WORDS.inRound, round)}, ${stepName(this.replay, step)}`;
    this.round.value = String(round);
    const play = find("#play");
    play.classList.toggle("playing", playing);
    play.title = play.ariaLabel = say(playing ? WORDS.pause : WORDS.play);
  }
}
