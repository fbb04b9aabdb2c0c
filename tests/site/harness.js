// Serves the built site from a subfolder, as a plain static host would, and opens it in real browsers.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import puppeteer from "puppeteer-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain" };
const FOLDER = "/some/folder/";

/** `host.requests` lists what was asked for, and `host.rewrite` may change what is sent. */
export async function serve(site = process.env.SITE ?? "build/site") {
  const host = { requests: [], bytes: 0, isDown: false, rewrite: (name, bytes) => bytes };
  const server = createServer((request, response) => {
    if (host.isDown) return request.socket.destroy();
    host.requests.push(request.url);
    if (!request.url.startsWith(FOLDER)) return response.writeHead(404).end();
    const name = request.url.slice(FOLDER.length) || "index.html";
    const isThere = existsSync(join(site, name));
    const bytes = host.rewrite(name, isThere ? readFileSync(join(site, name)) : undefined);
    host.bytes += bytes?.length ?? 0;
    response.writeHead(bytes ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => (server.closeAllConnections(), server.close());
  return Object.assign(host, { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, close });
}

function onPath(...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = paths.find(existsSync);
  if (!found) throw new Error(`install ${names[0]}`);
  return found;
}

export const LAUNCHERS = {
  chromium: () =>
    puppeteer.launch({
      executablePath: onPath("chromium", "chromium-browser", "google-chrome"),
      args: [
        "--lang=en",
        "--disable-component-update",
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
    }),
  firefox: () => puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr", "firefox") }),
};

export const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent);
export const press = (page, selector) => page.$eval(selector, (node) => node.click());
export const until = (page, holds, ...given) =>
  page.waitForFunction(holds, { timeout: Number(process.env.PATIENCE ?? 300_000), polling: 20 }, ...given);
export const shows = (page, selector, words) =>
  until(page, (at, part) => document.querySelector(at)?.textContent.includes(part), selector, words);

export async function visit(page, address) {
  await page.goto(address);
  await until(page, () => document.querySelector("#title").textContent);
}

/** As a file dropped on the page. */
export async function drop(page, name, code) {
  await page.evaluate(
    async (fileName, text) => {
      const files = [new File([text], fileName)];
      const event = Object.assign(new Event("drop", { bubbles: true, cancelable: true }), {
        dataTransfer: { types: ["Files"], files },
      });
      document.querySelector("#code").dispatchEvent(event);
      await files[0].text();
      await new Promise((done) => setTimeout(done, 50));
    },
    name,
    code,
  );
}

export const idle = (page) => until(page, () => !document.querySelector("#check.running"));

/** Returns the verdict's words. */
export async function check(page, name, code, button = "#check") {
  await drop(page, name, code);
  await press(page, button);
  await idle(page);
  return textOf(page, "#verdict");
}
