// One problem: its tabs, and the button that checks.
import { find, findInput } from "../dom.js";
import { currentLanguage, say } from "../words.js";
import { check } from "./checker.js";
import { Drafts } from "./drafts.js";
import { OwnInput } from "./own-input.js";
import { addressOf, currentPlace } from "./place.js";
import { Result } from "./result.js";
import { showRules } from "./rules.js";
import { WORDS } from "./words.js";

const WIDE = matchMedia("(width >= 1000px)");

export class Desk {
  /** @type {AbortController | undefined} */
  #running;
  #rulesShown = "";
  #example = "";

  /** @param {import("./sandbox.js").Sandbox} guide */
  constructor(guide) {
    this.guide = guide;
    this.drafts = new Drafts({
      changed: () => this.#update(),
      submit: () => this.#check(),
      tell: (words) => this.#tell(words),
    });
    this.input = new OwnInput(guide);
    this.result = new Result(this.drafts.editor, (text) => this.#takeInput(text));
    find("#check").addEventListener("click", () => (this.#running ? this.#running.abort() : this.#check()));
    find("#run").addEventListener("click", () => this.#check(this.input.text));
    find("#example").addEventListener("click", () => this.input.set(this.#example));
    WIDE.addEventListener("change", () => this.#showTab());
  }

  get #key() {
    return `bokgi/${this.drafts.slug}/${this.drafts.language}`;
  }

  /**
   * @param {Problem} problem
   * @param {import("./place.js").Place} place
   */
  async open({ slug, countsCases }, place) {
    if (slug !== this.drafts.slug) {
      this.#running?.abort();
      this.drafts.open(slug);
      find("#rules").replaceChildren();
    }
    find("#exam-choice").hidden = countsCases;
    this.input.follow({ ...place, slug });
    this.#showTab();
    const language = currentLanguage();
    if (this.#rulesShown === (this.#rulesShown = `${slug} ${language}`)) return;
    const { pieces, example } = await this.guide.ask({ ask: "rules", problem: slug, language });
    this.#example = example;
    showRules(pieces, () => this.#takeInput(example));
  }

  relabel() {
    this.drafts.editor.relabel();
    this.result.show();
    this.input.show();
    this.#update();
  }

  #showTab() {
    const wanted = currentPlace().tab;
    const tab = wanted === "code" && WIDE.matches ? "rules" : wanted;
    for (const link of find("#tabs").querySelectorAll("a")) {
      const name = link.dataset.tab ?? "";
      link.href = addressOf({ slug: this.drafts.slug, tab: name });
      link.ariaCurrent = name === tab ? "page" : null;
      find(`#${name}`).classList.toggle("shown", name === tab);
    }
  }

  /** @param {string} tab */
  #goTo(tab) {
    if (currentPlace().tab !== tab) location.hash = addressOf({ slug: this.drafts.slug, tab });
    this.#showTab();
  }

  /** @param {string} text */
  #takeInput(text) {
    this.#goTo("input");
    this.input.set(text);
    this.input.replay();
  }

  #update() {
    const isJava = this.drafts.language === "java";
    const button = /** @type {HTMLButtonElement} */ (find("#check"));
    button.textContent = say(this.#running ? WORDS.stop : WORDS.check);
    button.classList.toggle("running", Boolean(this.#running));
    button.disabled = isJava && !this.#running;
    findInput("#run").disabled = isJava || Boolean(this.#running);
    this.result.follow(this.#key);
  }

  /**
   * @param {string} words
   * @param {number} [part] Of a download.
   */
  #tell(words, part) {
    find("#progress").textContent = words;
    Object.assign(find("#fetched"), { hidden: part === undefined, value: part ?? 0 });
  }

  /** @param {string} [input] */
  async #check(input) {
    const { slug, name, language, editor } = this.drafts;
    const [key, code] = [this.#key, editor.text.toWellFormed()];
    if (this.#running || language === "java") return;
    if (!code.trim()) {
      this.#goTo("code");
      return this.#tell(say(WORDS.noCode));
    }
    const { signal } = (this.#running = new AbortController());
    this.#update();
    let isShown = false;
    const show = (/** @type {CheckResult} */ result) => {
      // With an input of their own, users want to see everything that the run did.
      this.result.keep(key, {
        result,
        code,
        level: isShown ? this.result.level : input === undefined ? 0 : 3,
      });
      if (isShown || currentPlace().slug === "") return;
      isShown = true;
      this.#goTo("result");
      if (!editor.view.hasFocus) find("#verdict").focus();
    };
    const exam = findInput("#exam").checked && !find("#exam-choice").hidden;
    try {
      const progress = this.#tell.bind(this);
      show(
        await check(
          { problem: slug, name, code, exam, input: input?.toWellFormed() },
          { signal, progress, early: show },
        ),
      );
      this.#tell("");
    } catch (fault) {
      if (!signal.aborted) throw fault;
      this.#tell(say(WORDS.stopped));
    } finally {
      this.#running = undefined;
      this.#update();
    }
  }
}
