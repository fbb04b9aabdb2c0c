// How `bokgi trace` delivers a page.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { folder } from "./harness.js";
import { PROGRAM, SLUGS, exampleOf } from "./programs.js";

const [slug] = SLUGS;

function trace(...options) {
  const settings = { input: exampleOf(slug), cwd: folder, env: { PATH: folder }, encoding: "utf8" };
  return spawnSync(resolve(PROGRAM), ["trace", slug, ...options], settings);
}

test("--open saves the page and hands it to the desktop, or says what is missing", async () => {
  const page = join(folder, `bokgi-${slug}.html`);
  assert.match(trace("--open").stderr, /xdg-utils/);
  assert.match(readFileSync(page, "utf8"), /^<!doctype html>/);

  const log = join(folder, "opened");
  writeFileSync(join(folder, "xdg-open"), `#!/bin/sh\necho "$1" > '${log}'\n`, { mode: 0o755 });
  assert.equal(trace("--open").status, 0);
  const opened = () => (existsSync(log) ? readFileSync(log, "utf8") : "");
  for (let tries = 0; tries < 500 && !opened(); ++tries) await setTimeout(20);
  assert.equal(opened(), `${page}\n`);
});

test("the extension picks the format, and a refusal leaves the file as it was", () => {
  assert.equal(trace("-o", "run.json").status, 0);
  const saved = readFileSync(join(folder, "run.json"), "utf8");
  assert.equal(JSON.parse(saved).problem, slug);
  assert.equal(trace("-o", "run.json", "--format", "html", "--rounds", "9999").status, 2);
  assert.equal(readFileSync(join(folder, "run.json"), "utf8"), saved);
});
