// The site as a user meets it: finding a problem, taking a report, drafts, links, and being offline.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { LAUNCHERS, check, drop, idle, press, serve, shows, textOf, until, visit } from "./harness.js";

const SLIP = readFileSync("src/problems/gears/model.py", "utf8").replace("0, 2, 6", "0, 2, 5");
const codeOn = (page) => page.$$eval(".cm-line", (lines) => lines.map((line) => line.textContent).join("\n"));

async function playerIn(page, selector) {
  const frame = await (await page.waitForSelector(`${selector} iframe`)).contentFrame();
  await frame.waitForSelector("#steps button");
  return frame;
}

for (const [name, launch] of Object.entries(LAUNCHERS)) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser.close());

    /** A new port is a new site, with nothing stored. */
    async function fresh(t, width = 1280) {
      const [host, page] = await Promise.all([serve(), browser.newPage()]);
      await page.setViewport({ width, height: 800 });
      const faults = [];
      // Firefox counts a refused request among them.
      page.on(
        "pageerror",
        ({ message }) => /^(Content-Security|Failed to load)/.test(message) || faults.push(message),
      );
      page.on("dialog", (dialog) => dialog.accept());
      t.after(async () => {
        host.close();
        await page.close();
        assert.deepEqual(faults, []);
      });
      return { host, page };
    }

    test("the keyboard alone finds a problem and checks code; a first visit is small", async (t) => {
      const { host, page } = await fresh(t);
      await visit(page, host.address);
      await until(page, () => navigator.serviceWorker.controller);
      assert.equal((await page.$$("#groups a")).length, 45);
      assert.ok(host.bytes < 8e6, `${host.bytes}`);
      const tabTo = async (selector) => {
        for (
          let left = 20;
          !(await page.evaluate((at) => document.activeElement.matches(at), selector));
          --left
        ) {
          assert.ok(left > 0, selector);
          await page.keyboard.press("Tab");
        }
      };
      await tabTo("#search");
      await page.keyboard.type("17822\n");
      await shows(page, "#rules", "erase");
      await tabTo(".cm-content");
      await page.keyboard.type("print(7");
      await page.keyboard.press("Escape");
      await tabTo("#check");
      await page.keyboard.press("Enter");
      assert.match(await textOf(page, "#progress"), /\w/);
      await shows(page, "#verdict", "Wrong answer");
      await idle(page);
      await page.evaluate(() => history.back());
      await until(page, () => document.querySelector("#rules.shown"));
      await page.evaluate(() => history.back());
      await until(page, () => !document.querySelector("#home").hidden);
    });

    test("a report is revealed level by level, outlasts a reload, and its edit passes", async (t) => {
      const { host, page } = await fresh(t);
      await visit(page, `${host.address}#/gears`);
      assert.match(await check(page, "a.py", SLIP), /^Wrong answer/);
      const seen = async (level) => {
        await press(page, `#levels button:nth-of-type(${level})`);
        const story = await textOf(page, "#story");
        return [/Failing input/, /step turn/, /ook at line/, /passes all/].map((words) => words.test(story));
      };
      assert.deepEqual(await seen(1), [true, false, false, false]);
      assert.equal((await page.$$(".at-fault")).length, 0);
      assert.deepEqual(await seen(2), [true, true, false, false]);
      assert.deepEqual(await seen(3), [true, true, true, false]);
      assert.match(
        await page.$$eval(".at-fault", (lines) => lines.map((line) => line.textContent).join()),
        /0, 2, 5/,
      );
      assert.deepEqual(await seen(4), [true, true, true, true]);
      assert.equal((await (await playerIn(page, "#boards")).$$("canvas")).length, 2);

      await page.reload();
      await shows(page, "#story", "passes all");
      await press(page, "#apply");
      assert.equal(await page.$eval("#stale", (node) => node.hidden), false);
      await press(page, "#check");
      await shows(page, "#verdict", "Accepted");
    });

    test("drafts are kept by problem and language, and follow another tab", async (t) => {
      const { host, page } = await fresh(t);
      await visit(page, `${host.address}#/discs`);
      await drop(page, "a.cpp", "int 가;");
      await drop(page, "a.py", "one");
      const other = await browser.newPage();
      await other.setViewport({ width: 1280, height: 800 });
      await visit(other, `${host.address}#/discs`);
      assert.equal(await codeOn(other), "one");
      await drop(other, "a.py", "two");
      await other.close();
      await page.bringToFront();
      await shows(page, "#editor", "two");
      await page.reload();
      await shows(page, "#editor", "two");
      await page.select("#source-language", "cpp");
      assert.equal(await codeOn(page), "int 가;");
      await page.select("#source-language", "java");
      assert.match(
        await page.$eval("#java", (node) => node.innerText),
        /cannot run Java.*check discs Main\.java/s,
      );
      assert.ok(await page.$eval("#check", (node) => node.disabled));
    });

    test("a full store says so, and the draft can still be downloaded", async (t) => {
      const { host, page } = await fresh(t);
      await visit(page, `${host.address}#/discs`);
      await page.evaluate(() => {
        for (let size = 1 << 22, key = 0; size > 0;) {
          try {
            localStorage.setItem(key++, "x".repeat(size));
          } catch {
            size >>= 1;
          }
        }
        URL.createObjectURL = (blob) => ((window.downloaded = blob), "#/discs");
      });
      await drop(page, "a.py", "kept = 'only here'");
      assert.equal(await page.$eval("#unsaved", (node) => node.hidden), false);
      await press(page, "#download");
      assert.equal(await page.evaluate(() => window.downloaded.text()), "kept = 'only here'");
    });

    test("a link carries an input and a step, runs nothing unasked, and stays text", async (t) => {
      const { host, page } = await fresh(t, 390);
      await visit(page, `${host.address}#/17822?input=2+2+1+1+2+3+4+2+0+1&step=2`);
      await shows(page, "#input-note", "came with the link");
      assert.equal(await page.$("#replayed iframe"), null);
      await press(page, "#replay");
      const player = await playerIn(page, "#replayed");
      assert.equal(await textOf(player, "#now-step"), "nudge");
      await press(player, "#back");
      await until(page, () => location.hash.endsWith("step=1"));
      await page.reload();
      assert.equal(await textOf(await playerIn(page, "#replayed"), "#now-step"), "turn");

      await visit(page, `${host.address}#/discs?input=${encodeURIComponent("<img/src=x>")}`);
      await shows(page, "#input-note", "came with the link");
      await press(page, "#replay");
      await shows(page, "#input-note", "<img/src=x>");
      assert.equal(await page.$("img[src=x]"), null);
      await press(page, "#language");
      await shows(page, "#rules", "원판");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    });

    test("the worker that runs programs reaches neither the host nor the page's storage", async (t) => {
      const { host, page } = await fresh(t);
      const attempts = async (address) => {
        const ways = {
          fetch: () => fetch(address, { mode: "no-cors" }),
          request: () =>
            ((request) => (request.open("GET", address, false), request.send()))(new XMLHttpRequest()),
          script: () => self.importScripts(address),
          module: () => import(address),
          database: () =>
            new Promise((onsuccess, onerror) => Object.assign(indexedDB.open("a"), { onsuccess, onerror })),
          cache: () => caches.keys(),
          files: () => navigator.storage.getDirectory(),
          plain: () => {},
        };
        const outcomes = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
        return Object.keys(ways).filter((_, at) => outcomes[at].status === "fulfilled");
      };
      // In the judge's place: a program may get at all of its worker's JavaScript.
      const script = `onmessage = async ({ ports: [port] }) => port.onmessage = async () =>
        port.postMessage({ reply: { error: { en: "worked: " + await (${attempts})("${host.address}leak") } } });`;
      host.rewrite = (file, bytes) =>
        file.endsWith("-judge.js") ? Buffer.from(script.padEnd(bytes.length)) : bytes;
      await visit(page, `${host.address}#/discs`);
      await check(page, "a.py", "pass");
      assert.equal(await textOf(page, "#story"), "worked: plain");
      assert.deepEqual(
        host.requests.filter((path) => path.includes("leak")),
        [],
      );
    });

    test("after one use it works offline, and an update drops the old files whole", async (t) => {
      const { host, page } = await fresh(t);
      await visit(page, `${host.address}#/gears/input`);
      await shows(page, "#rules", "Input");
      await press(page, "#example");
      assert.match(await check(page, "a.py", "print(-1)", "#run"), /^Wrong answer/);
      await until(page, () => navigator.serviceWorker.controller);
      host.isDown = true;
      await page.reload();
      await shows(page, "#rules", "Input");
      assert.match(await check(page, "a.py", "print(1 +"), /^Compile error/);
      assert.match(
        `${await check(page, "a.c", "int main() {}")} ${await textOf(page, "#story")}`,
        /^Not judged.*could not be downloaded/,
      );

      // The next version: the same files, but for the page and its script, which have other names.
      const renamed = (text) => `${text}`.replace(/files\/(\w+-(site\.js|index\.html))/g, "files/new$1");
      host.isDown = false;
      host.rewrite = (file, bytes) => {
        if (/^files\/(?!new)\w+-(site\.js|index\.html)$/.test(file)) return undefined;
        const old = bytes ?? readFileSync(`${process.env.SITE ?? "build/site"}/${file.replace("/new", "/")}`);
        return /(index\.html|offline\.js)$/.test(file) ? Buffer.from(renamed(old)) : old;
      };
      await page.reload();
      await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
      await until(page, async () => {
        const kept = await (await caches.open((await caches.keys())[0])).keys();
        const scripts = kept.filter(({ url }) => url.endsWith("site.js"));
        return scripts.length === 1 && scripts[0].url.includes("/new");
      });
      host.isDown = true;
      await page.reload();
      await shows(page, "#rules", "Input");
      assert.match(await page.$eval("script[src]", (node) => node.src), /files\/new/);
    });
  });
}
