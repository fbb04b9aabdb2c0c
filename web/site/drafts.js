// The code of the problem in hand: one draft for each language, saved at each change and shared with other tabs.
import { element, find, findInput } from "../dom.js";
import { say } from "../words.js";
import { Editor } from "./editor.js";
import { isUnsaved, store, stored, watchStore } from "./store.js";
import { WORDS } from "./words.js";

/** @type {Record<SourceLanguage, string>} */
const NAMES = { python: "main.py", cpp: "main.cpp", c: "main.c", java: "Main.java" };
/** @type {Record<string, SourceLanguage>} */
const ENDINGS = { py: "python", cpp: "cpp", cc: "cpp", cxx: "cpp", c: "c", java: "java" };
const LARGEST_FILE = 1 << 20;

export class Drafts {
  slug = "";
  #choice = findInput("#source-language");

  /** @param {{changed: () => void, submit: () => void, tell: (words: string) => void}} events */
  constructor(events) {
    this.events = events;
    this.editor = new Editor(find("#editor"), { changed: () => this.#save(), submit: events.submit });
    this.#choice.addEventListener("change", () => this.#choose(this.language));
    watchStore((key) => key === this.#key && (this.editor.text = stored(key) ?? ""));
    const picker = findInput("#file");
    find("#open").addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => this.#take(picker.files?.[0]).then(() => (picker.value = "")));
    for (const type of /** @type {const} */ (["dragover", "drop"])) {
      find("#desk").addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        if (type === "drop") this.#take(event.dataTransfer.files[0]);
      });
    }
    find("#download").addEventListener("click", () => {
      const href = URL.createObjectURL(new Blob([this.editor.text]));
      Object.assign(element("a", ""), { href, download: this.name.replace("main", this.slug) }).click();
    });
  }

  get language() {
    return /** @type {SourceLanguage} */ (this.#choice.value);
  }

  get name() {
    return NAMES[this.language];
  }

  get #key() {
    return `draft/${this.slug}/${this.language}`;
  }

  /** @param {string} slug */
  open(slug) {
    this.slug = slug;
    const language = stored(`language/${slug}`) ?? stored("language") ?? "";
    this.#choice.value = Object.hasOwn(NAMES, language) ? language : "python";
    this.editor.open(stored(this.#key) ?? "", this.language);
    find("#java").hidden = this.language !== "java";
    find("#java-command").textContent = `make\nbuild/bokgi check ${slug} Main.java`;
    this.#changed();
  }

  /** @param {SourceLanguage} language */
  #choose(language) {
    for (const key of ["language", `language/${this.slug}`]) store(key, language);
    this.open(this.slug);
  }

  #save() {
    if (this.editor.text !== (stored(this.#key) ?? "")) store(this.#key, this.editor.text);
    store(`language/${this.slug}`, this.language);
    this.#changed();
  }

  #changed() {
    find("#unsaved").hidden = !isUnsaved(this.#key);
    this.events.changed();
  }

  /** @param {File | undefined} file */
  async #take(file) {
    if (!file) return;
    if (file.size > LARGEST_FILE) return this.events.tell(say(WORDS.tooLarge));
    const text = await file.text();
    const ending = file.name.replace(/.*\./, "").toLowerCase();
    if (Object.hasOwn(ENDINGS, ending) && ENDINGS[ending] !== this.language) this.#choose(ENDINGS[ending]);
    this.editor.text = text;
  }
}
