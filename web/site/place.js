// Where the user is, as the part of the address that no server sees: #/discs/input?input=…&step=3

const TABS = ["rules", "code", "result", "input"];

/** @typedef {{slug: string, tab: string, input?: string, step?: number}} Place */

/** @returns {Place} */
export function currentPlace() {
  const [, slug = "", tab = "", query] = location.hash.match(/^#\/([^/?]*)\/?([^?]*)\??(.*)/) ?? [];
  const fields = new URLSearchParams(query);
  return {
    slug,
    tab: TABS.includes(tab) ? tab : fields.has("input") ? "input" : TABS[0],
    input: fields.get("input") ?? undefined,
    step: Math.trunc(Number(fields.get("step"))) || 0,
  };
}

/** @param {Place} place */
export function addressOf({ slug, tab, input, step }) {
  const query =
    input === undefined ? "" : `?${new URLSearchParams({ input, ...(step && { step: `${step}` }) })}`;
  return `#/${slug}/${tab}${query}`;
}
