// The page of a check of many sources: totals, one line for each, and its report behind that line.
import { element, find } from "../dom.js";
import { framedPlayer } from "../framed.js";
import { WORDS, otherLanguage, say, setLanguage } from "../words.js";

/** @type {Group} */
const group = JSON.parse(find("#group").textContent ?? "");
const BACK = { en: "← All results", ko: "← 전체 결과" };

/** @param {Group["lists"][number]} list */
function totalsOf({ label, totals }) {
  const items = totals.map(({ name, passed, of }) =>
    element(
      "li",
      "",
      element("span", "", name),
      element("b", "", `${passed}/${of}`),
      Object.assign(element("progress", ""), { max: of, value: passed, ariaHidden: "true" }),
    ),
  );
  return items.length > 0 ? [element("h2", "", say(label)), element("ul", "totals", ...items)] : [];
}

/**
 * @param {Group["rows"][number]} row
 * @param {number} at
 */
function lineOf({ source, problem, state, verdict, note, replay }, at) {
  const name = replay
    ? Object.assign(element("a", "", source), { href: `#${at + 1}`, id: `row-${at + 1}` })
    : element("span", "", source);
  return element(
    "li",
    "",
    name,
    element("span", "", say(problem)),
    element("b", state, say(verdict)),
    element("span", "note", say(note)),
  );
}

let lastOpened = 0;
function show() {
  const number = Number(location.hash.slice(1));
  const row = group.rows[number - 1];
  document.title = `${row?.replay ? row.source : say(group.headline)} · bokgi`;
  find("#title").textContent = row?.replay ? row.source : say(group.headline);
  find("#language").textContent = say(WORDS.otherLanguage);
  find("#back").textContent = say(BACK);
  find("#back").hidden = !row?.replay;
  find("#overview").hidden = Boolean(row?.replay);
  find("#report").replaceChildren(row?.replay ? framedPlayer(group.player, row.replay) : "");
  if (row?.replay) {
    lastOpened = number;
    return;
  }
  const lines = group.rows.map(lineOf);
  const hasProblem = (/** @type {unknown} */ _, /** @type {number} */ at) => group.rows[at].problem.en !== "";
  const strays = lines.filter((line, at) => !hasProblem(line, at));
  find("#overview").replaceChildren(
    ...group.lists.flatMap(totalsOf),
    element("ul", "rows", ...lines.filter(hasProblem), ...strays),
  );
  document.getElementById(`row-${lastOpened}`)?.focus();
}

setLanguage(group.language);
find("#language").addEventListener("click", () => {
  setLanguage(otherLanguage());
  show();
});
addEventListener("hashchange", show);
show();
