// The clock: which beat is current, and how far its animation has run.

/** Between steps while playing, in milliseconds at normal speed. */
const REST = 650;
const REWIND_SPEEDUP = 2;

/**
 * @typedef {object} Audience
 * @property {(beat: number) => number} duration
 * @property {(beat: number, time: number) => void} draw
 * @property {() => void} changed The current beat, or whether it is playing.
 */

export class Playback {
  beat = 0;
  playing = false;
  speed = 1;
  #request = 0;
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");

  /**
   * @param {number} length
   * @param {Audience} audience
   */
  constructor(length, audience) {
    this.last = length - 1;
    this.audience = audience;
  }

  /** @param {number} beat */
  jump(beat) {
    cancelAnimationFrame(this.#request);
    this.#enter(Math.max(0, Math.min(this.last, beat)), false);
    this.audience.draw(this.beat, 1);
  }

  forward() {
    if (this.beat === this.last) return this.jump(this.last);
    this.#enter(this.beat + 1, false);
    this.#act();
  }

  back() {
    const undone = this.beat;
    if (undone === 0) return this.jump(0);
    this.#enter(undone - 1, false);
    this.#run(this.#motionTime(undone) / REWIND_SPEEDUP, (part) => {
      if (part < 1) this.audience.draw(undone, 1 - part);
      else this.audience.draw(this.beat, 1);
    });
  }

  repeat() {
    this.#enter(this.beat, false);
    this.#act();
  }

  toggle() {
    if (this.playing) return this.jump(this.beat);
    this.#playFrom(this.beat === this.last ? 0 : this.beat + 1);
  }

  /** @param {number} beat */
  #playFrom(beat) {
    this.#enter(beat, true);
    this.#act(() => {
      if (beat === this.last) return this.jump(beat);
      // Without motion a step still takes as long, to be read.
      const rest = REST + this.audience.duration(beat) - this.#motionTime(beat);
      this.#run(
        rest,
        () => {},
        () => this.#playFrom(beat + 1),
      );
    });
  }

  /**
   * @param {number} beat
   * @param {boolean} playing
   */
  #enter(beat, playing) {
    this.beat = beat;
    this.playing = playing;
    this.audience.changed();
  }

  /** @param {number} beat */
  #motionTime(beat) {
    return this.#stillness.matches ? 0 : this.audience.duration(beat);
  }

  /** @param {() => void} [then] */
  #act(then) {
    this.#run(this.#motionTime(this.beat), (part) => this.audience.draw(this.beat, part), then);
  }

  /**
   * Replaces whatever was running. A change of speed takes effect at once.
   * @param {number} duration
   * @param {(part: number) => void} update
   * @param {() => void} [then]
   */
  #run(duration, update, then) {
    cancelAnimationFrame(this.#request);
    let elapsed = 0;
    let lastTick = performance.now();
    const tick = () => {
      const now = performance.now();
      elapsed += (now - lastTick) * this.speed;
      lastTick = now;
      update(elapsed >= duration ? 1 : elapsed / duration);
      if (elapsed < duration) this.#request = requestAnimationFrame(tick);
      else then?.();
    };
    tick();
  }
}
