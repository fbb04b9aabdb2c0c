// Usage: node bench/site.js chromium|firefox [FOLDER/PROBLEM/wrong.py...]
// The time to a wrong Python program's report, on the site and with the command, one after the other. Neither waits
// for the edit.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { LAUNCHERS, check, drop, idle, press, serve, shows, visit } from "../tests/site/harness.js";

const [browserName, ...files] = process.argv.slice(2);
const read = (/** @type {string} */ path) => readFileSync(path, "utf8");
const programs =
  files.length > 0
    ? files.map((file) => [basename(dirname(file)), read(file)])
    : [
        ["shark-copy", read("examples/wrong/shark-copy.py")],
        ["dust", read("examples/dust.py").replace("len(side) - 1, 0, -1", "len(side) - 1, 1, -1")],
        ["gears", read("src/problems/gears/model.py").replace("0, 2, 6", "0, 2, 5")],
      ];

/** @param {() => unknown} work */
async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const [host, browser] = await Promise.all([serve(), LAUNCHERS[browserName]()]);
const page = await browser.newPage();
const ratios = [];
for (const [slug, code] of programs) {
  const folder = mkdtempSync(join(tmpdir(), "bokgi-bench-"));
  writeFileSync(join(folder, "a.py"), code);
  const words = ["check", slug, join(folder, "a.py"), "--reveal", "lines", "--inputs", folder];
  const command = await secondsOf(() => spawnSync(process.env.BOKGI ?? "build/bokgi", words));
  rmSync(folder, { recursive: true });

  await visit(page, `${host.address}#/${slug}`);
  await shows(page, "#subtitle", slug);
  await check(page, "a.py", "("); // Loads the runtime.
  await drop(page, "a.py", code);
  const site = await secondsOf(async () => {
    await press(page, "#check");
    await page.waitForFunction(
      () => !document.querySelector("#verdict")?.textContent?.startsWith("Compile"),
      { polling: 10, timeout: 0 },
    );
  });
  if (await page.$("#check.running")) await press(page, "#check");
  await idle(page);
  ratios.push(site / command);
  console.log(
    `${slug.padEnd(14)} command ${command.toFixed(2)} s   site ${site.toFixed(2)} s   ${(site / command).toFixed(2)}×`,
  );
}
const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
console.log(`geometric mean ${mean.toFixed(2)}×`);
await browser.close();
host.close();
