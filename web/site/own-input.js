// The pane for an input of the user's own, or one that came with a link.
import { find } from "../dom.js";
import { currentLanguage, say } from "../words.js";
import { playerOf } from "./player.js";
import { addressOf, currentPlace } from "./place.js";
import { WORDS } from "./words.js";

const LONGEST_IN_LINK = 30_000;

export class OwnInput {
  #slug = "";
  #step = 0;
  /** @type {Replay | undefined} */
  #replay;
  #box = /** @type {HTMLTextAreaElement} */ (find("#own-input"));
  #note = find("#input-note");
  #pending = 0;

  /** @param {import("./sandbox.js").Sandbox} guide */
  constructor(guide) {
    this.guide = guide;
    this.#box.addEventListener("input", () => this.set(this.text));
    find("#replay").addEventListener("click", () => this.replay());
    find("#link").addEventListener("click", () => this.#copyLink());
    addEventListener("message", ({ source, data }) => {
      if (!source || source !== find("#replayed").querySelector("iframe")?.contentWindow) return;
      this.#step = Number(data.step) || 0;
      this.#rememberSoon();
    });
  }

  get text() {
    return this.#box.value;
  }

  /**
   * @param {string} text
   * @param {number} step
   */
  set(text, step = 0) {
    if (text !== this.text) this.#box.value = text;
    this.#step = step;
    this.#replay = undefined;
    this.#note.textContent = "";
    this.show();
    this.#rememberSoon();
  }

  /** @param {import("./place.js").Place} place */
  follow({ slug, tab, input, step }) {
    const isNew = slug !== this.#slug;
    this.#slug = slug;
    if (input === undefined && isNew) this.set("");
    if (input === undefined || (input === this.text && !isNew))
      return tab === "input" && this.#rememberSoon();
    // The history's state is this browser's own, and no link can set it.
    const wasAsked = history.state?.wasReplayed;
    this.set(input, step);
    if (wasAsked) this.replay();
    else if (!history.state) this.#note.textContent = say(WORDS.fromLink);
  }

  async replay() {
    const [problem, input] = [this.#slug, this.text];
    const { replay, error } = await this.guide.ask({
      ask: "replay",
      problem,
      input,
      language: currentLanguage(),
    });
    if (problem !== this.#slug || input !== this.text) return;
    this.#note.textContent = error ? say(error) : "";
    this.#replay = replay && JSON.parse(replay);
    this.show();
    find("#replayed").scrollIntoView({ block: "nearest" });
  }

  show() {
    find("#replayed").replaceChildren(this.#replay ? playerOf({ ...this.#replay, opening: this.#step }) : "");
  }

  // Browsers allow only so many changes of address a second.
  #rememberSoon() {
    clearTimeout(this.#pending);
    this.#pending = window.setTimeout(() => this.#remember(), 200);
  }

  #remember() {
    const place = currentPlace();
    if (place.tab !== "input") return;
    const input = this.text && this.text.length <= LONGEST_IN_LINK ? this.text : undefined;
    history.replaceState(
      { wasReplayed: Boolean(this.#replay) },
      "",
      addressOf({ ...place, input, step: this.#step }),
    );
  }

  async #copyLink() {
    this.#remember();
    let words = WORDS.tooLongForLink;
    if (this.text.length <= LONGEST_IN_LINK) {
      const copying = navigator.clipboard?.writeText(location.href) ?? Promise.reject();
      words = await copying.then(
        () => WORDS.linkCopied,
        () => WORDS.linkInAddress,
      );
    }
    this.#note.textContent = say(words);
  }
}
