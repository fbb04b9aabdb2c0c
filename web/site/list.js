// The front page: every problem, narrowed by what is typed.
import { element, find, findInput } from "../dom.js";
import { say } from "../words.js";
import { WORDS } from "./words.js";

/** @param {string} text */
const squeezed = (text) => text.normalize().toLowerCase().replace(/[\s-]/g, "");

/** @param {Problem[]} problems */
export function showList(problems) {
  const search = findInput("#search");
  search.placeholder = say(WORDS.search);
  const wanted = squeezed(search.value);
  const namesOf = (/** @type {Problem} */ { slug, number, title }) =>
    [slug, `${number}`, title.en, title.ko].map(squeezed);
  const found = problems.filter((problem) => namesOf(problem).some((name) => name.includes(wanted)));
  const linkTo = (/** @type {Problem} */ { slug, number, title }) => {
    const link = element(
      "a",
      "card",
      element("b", "", say(title)),
      element("span", "hint", `${number} · ${slug}`),
    );
    return element("li", "", Object.assign(link, { href: `#/${slug}` }));
  };
  const groups = [...Map.groupBy(found, ({ group }) => say(group))].flatMap(([name, members]) => [
    element("h2", "", name),
    element("ul", "", ...members.map(linkTo)),
  ]);
  find("#groups").replaceChildren(...(found.length > 0 ? groups : [say(WORDS.noProblem)]));
  search.oninput = () => showList(problems);
  search.onkeydown = ({ key, isComposing }) => {
    const best = found.find((problem) => namesOf(problem).includes(wanted)) ?? found[0];
    if (key === "Enter" && !isComposing && best) location.hash = `#/${best.slug}`;
  };
}
