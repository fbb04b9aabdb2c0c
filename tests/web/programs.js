// The two programs that the tests and the page's benchmark run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PROGRAM = process.env.BOKGI ?? "build/bokgi";

export function bokgi(words, input = "") {
  return execFileSync(PROGRAM, ["--lang", "en", ...words], { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** Every registered problem: the first word of each row that gives a problem's number. */
export const SLUGS = [...bokgi(["list"]).matchAll(/^(\S+) +\d+ /gm)].map((match) => match[1]);
assert.ok(SLUGS.length > 0);

export const exampleOf = (slug) => bokgi(["rules", slug, "--example"]);
export const htmlOf = (slug, input, ...options) =>
  bokgi(["trace", slug, "--format", "html", ...options], input);
export const jsonOf = (slug, input, ...options) =>
  JSON.parse(bokgi(["trace", slug, "--format", "json", ...options], input));

function findChromium() {
  const paths = process.env.PATH.split(delimiter).flatMap((directory) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(directory, name)),
  );
  return paths.find(existsSync) ?? assert.fail("install Chromium (package chromium)");
}

export const launchChromium = () => chromium.launch({ executablePath: findChromium() });
