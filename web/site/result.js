// A check's result, taken one level at a time.
import { element, find, prose } from "../dom.js";
import { listingOf, panelOf } from "../panel.js";
import { say } from "../words.js";
import { playerOf } from "./player.js";
import { WORDS } from "./words.js";

/** @typedef {{result: CheckResult, code: string, level: number}} Checked */

export class Result {
  /** @type {Checked | undefined} */
  #checked;
  #key = "";
  /** @type {Map<string, Checked>} */
  #kept = new Map();
  #levels = [...find("#levels").querySelectorAll("button")];

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {(input: string) => void} takeInput
   */
  constructor(editor, takeInput) {
    this.editor = editor;
    this.#levels.forEach((button, level) =>
      button.addEventListener(
        "click",
        () => this.#checked && this.keep(this.#key, { ...this.#checked, level }),
      ),
    );
    find("#apply").addEventListener("click", () => this.#report?.edits.forEach((edit) => editor.apply(edit)));
    find("#take-input").addEventListener("click", () => takeInput(this.#report?.counterexample?.input ?? ""));
  }

  get #level() {
    const levels = this.#checked?.result.levels;
    return levels?.[Math.min(levels.length - 1, this.#checked?.level ?? 0)];
  }

  get #report() {
    return this.#level?.report;
  }

  get level() {
    return this.#checked?.level ?? 0;
  }

  /**
   * It outlasts a reload, if it is small enough.
   * @param {string} key Of the draft.
   * @param {Checked} checked
   */
  keep(key, checked) {
    this.#kept.set(key, checked);
    try {
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, JSON.stringify({ version: PARTS.judge["module.wasm"].path, checked }));
    } catch {
      // It can be had again by checking.
    }
    if (key === this.#key) this.show();
  }

  /** @param {string} key Of the draft that is now in the editor, perhaps changed. */
  follow(key) {
    if (key !== this.#key) {
      this.#key = key;
      return this.show();
    }
    const isStale = this.#checked !== undefined && this.#checked.code !== this.editor.text;
    find("#stale").hidden = !isStale;
    find("#apply").hidden = isStale || !this.#report?.edits.length;
  }

  #recall() {
    try {
      const { version, checked } = JSON.parse(sessionStorage.getItem(this.#key) ?? "{}");
      return version === PARTS.judge["module.wasm"].path ? checked : undefined;
    } catch {
      return undefined;
    }
  }

  show() {
    this.#checked = this.#kept.get(this.#key) ?? this.#recall();
    const { error, doubt, detail, input, levels = [] } = this.#checked?.result ?? {};
    const report = this.#report;
    /** @type {Replay | undefined} */
    const replay = this.#level && JSON.parse(this.#level.replay);
    const paragraph = (/** @type {Phrase} */ phrase) => element("p", "", ...prose(say(phrase)));
    const story = replay
      ? panelOf(replay.panel.filter(({ kind }) => kind !== "source"))
      : doubt
        ? [
            paragraph(doubt),
            detail ? listingOf("", detail) : "",
            paragraph(WORDS.useCommand),
            listingOf(say(WORDS.theInput), input ?? ""),
          ]
        : [element("p", "", say(error ?? WORDS.noResultHint))];
    find("#story").replaceChildren(...story);
    const verdict = find("#verdict");
    verdict.textContent = say(
      replay?.panel[0].text ?? (doubt ? WORDS.cannotJudge : error ? WORDS.notJudged : WORDS.noResult),
    );
    verdict.className = !report ? "" : report.verdict === "accepted" ? "good" : "bad";
    find("#levels").hidden = levels.length < 2;
    this.#levels.forEach((button, level) => (button.ariaPressed = String(level === this.level)));
    find("#take-input").hidden = !report?.counterexample;
    const hasBoards = replay && report?.verdict !== "compile_error" && this.#level?.hasOwnInput;
    find("#boards").replaceChildren(hasBoards ? playerOf({ ...replay, panel: [] }) : "");
    const lines = [
      ...(report?.location?.lines ?? []),
      ...(report?.remarks.flatMap(({ line }) => line ?? []) ?? []),
    ];
    this.editor.mark(this.#checked?.code === this.editor.text ? lines : []);
    this.follow(this.#key);
  }
}
