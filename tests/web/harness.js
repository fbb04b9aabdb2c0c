// Opens pages in Chromium, with a clock that the test moves.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./programs.js";

const DATA = /(?<=type="application\/json">)[^<]*/;
export const dataOf = (html) => JSON.parse(html.match(DATA)[0]);
export const withData = (html, data) =>
  html.replace(DATA, () => JSON.stringify(data).replaceAll("<", "\\u003c"));

export const folder = mkdtempSync(join(tmpdir(), "bokgi-player-"));
let browser;
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Keeps on each canvas the texts of its latest painting, where they landed on screen. */
function recordPainting() {
  const { fillText, scale } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.scale = function (...factors) {
    // A painting starts by scaling a fresh canvas.
    if (this.getTransform().isIdentity && factors[0] === factors[1]) this.canvas.texts = [];
    scale.apply(this, factors);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const at = this.getTransform().transformPoint({ x, y });
    this.canvas.texts.push({ text, x: at.x, y: at.y, font: this.font });
    fillText.call(this, text, x, y);
  };
}

/** The test fails if the page logs anything or asks for any other resource. */
export async function open(test, html, options = {}) {
  browser ??= await launchChromium();
  const file = join(folder, "page.html");
  writeFileSync(file, html);
  const address = pathToFileURL(file).href;
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, offline: true, ...options });
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("request", (request) => request.url().split("#")[0] === address || complaints.push(request.url()));
  test.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.addInitScript(recordPainting);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto(address);
  return page;
}

/** The state numbers that one run's canvas shows: only they are painted in weight 600. */
export function numbersOn(page, run = 0) {
  return page.evaluate(
    (at) => document.querySelectorAll("canvas")[at].texts.filter(({ font }) => font.startsWith("600 ")),
    run,
  );
}

export const beatOf = async (page) => Number(await page.inputValue("#slider"));
export const goTo = (page, beat) => page.fill("#slider", String(beat));
/** Without waiting on the page's clock, which stands still. */
export const press = (page, selector) => page.click(selector, { force: true });
export const settle = (page) => page.clock.fastForward(10_000);
