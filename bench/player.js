// How long the page takes to load and to step, for each problem's example and largest input.
// Times are the main thread's CPU time, which a busy machine disturbs less than the clock.
import { SLUGS, bokgi, exampleOf, htmlOf, launchChromium } from "../tests/web/programs.js";

const STEPS = 40;

async function measure(browser, html) {
  // Without motion a step is one painting, which is also the cost of one frame of its animation.
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const { metrics } = await tools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };
  const start = await spent();
  await page.setContent(html);
  let before = await spent();
  const load = before - start;
  const steps = [];
  const count = Math.min(STEPS, Number(await page.getAttribute("#slider", "max")));
  while (steps.length < count) {
    await page.keyboard.press("ArrowRight");
    const now = await spent();
    steps.push(now - before);
    before = now;
  }
  await page.close();
  return [load, steps.sort((a, b) => a - b)[count >> 1]];
}

const browser = await launchChromium();
// The first page pays for loading fonts.
await measure(browser, htmlOf(SLUGS[0], exampleOf(SLUGS[0])));
console.log("| Page | Size | Load | Median step |\n|---|---|---|---|");
for (const slug of ["fishbowls", "shark-copy", "discs", "dust"]) {
  for (const [name, input] of [
    ["example", exampleOf(slug)],
    ["max", bokgi(["gen", slug, "--shape", "max"])],
  ]) {
    const html = htmlOf(slug, input, "--rounds", "0-50");
    const times = (await measure(browser, html)).map((time) => `${time.toFixed(0)} ms`);
    console.log(
      `| ${slug}, ${name} | ${Math.round(Buffer.byteLength(html) / 1000)} kB | ${times.join(" | ")} |`,
    );
  }
}
await browser.close();
