// Shows the list or a problem, as the address says.
import { find, labelAll } from "../dom.js";
import { otherLanguage, say, setLanguage } from "../words.js";
import { Desk } from "./desk.js";
import { showList } from "./list.js";
import { Trouble } from "./parts.js";
import { currentPlace } from "./place.js";
import { Sandbox } from "./sandbox.js";
import { store, stored } from "./store.js";
import { WORDS } from "./words.js";

/** @param {Language} language */
function speak(language) {
  setLanguage(language);
  labelAll((name) => say(WORDS[/** @type {keyof WORDS} */ (name)]));
}

async function start() {
  const guide = new Sandbox("guide");
  /** @type {{problems: Problem[]}} */
  const { problems } = await guide.ask({ ask: "problems" });
  const desk = new Desk(guide);
  /** @type {Problem | undefined | null} */
  let shown = null;
  function show() {
    const place = currentPlace();
    const problem = problems.find(({ slug, number }) => [slug, `${number}`].includes(place.slug));
    find("#home").hidden = Boolean(problem);
    find("#desk").hidden = !problem;
    find("#title").textContent = say(problem?.title ?? WORDS.home);
    find("#subtitle").textContent = problem ? `${problem.number} · ${problem.slug}` : "";
    document.title = `${find("#title").textContent} · bokgi`;
    if (problem) desk.open(problem, place);
    else showList(problems);
    if (problem !== shown) find("#title").focus();
    shown = problem;
  }
  addEventListener("hashchange", show);
  find("#language").addEventListener("click", () => {
    store("words", otherLanguage());
    speak(otherLanguage());
    desk.relabel();
    show();
  });
  show();
}

speak((stored("words") ?? navigator.language).startsWith("ko") ? "ko" : "en");
find("#loading").textContent = say(WORDS.loading);
start().then(
  () => {
    find("#loading").textContent = "";
    // Without it, as in some private windows, the site only needs its network.
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  },
  (fault) =>
    (find("#loading").textContent =
      fault instanceof Trouble ? say(fault.phrase) : say(WORDS.broke, String(fault))),
);
