// Runs one check at a time, and ends a worker that has stopped answering.
import { say } from "../words.js";
import { Trouble } from "./parts.js";
import { Sandbox } from "./sandbox.js";
import { WORDS } from "./words.js";

const MEGABYTE = 1e6;
const MOST_BUILD_SECONDS = 120;
const GRACE_SECONDS = 2;
const TICK = 100;

/**
 * @typedef {object} Onlooker
 * @property {AbortSignal} signal
 * @property {(words: string, part?: number) => void} progress
 * @property {(result: CheckResult) => void} early All but the edit.
 */

/** @type {Sandbox | undefined} */
let sandbox;

/**
 * @param {CheckRequest} request
 * @param {Onlooker} onlooker
 * @returns {Promise<CheckResult>} Rejects only when stopped.
 */
export async function check(request, onlooker) {
  sandbox ??= new Sandbox("judge");
  const watchdog = new AbortController();
  /** @type {News["busy"]} */
  let busy;
  /** @type {Phrase | undefined} */
  let phase = WORDS.starting;
  let [runs, silentTicks] = [0, 0];
  // Ticks, and not the clock, which goes on while a laptop sleeps.
  const timer = setInterval(() => {
    if (phase)
      onlooker.progress(runs > 0 ? say(WORDS.runs, say(phase), runs.toLocaleString("en")) : say(phase));
    if (busy && ++silentTicks * TICK > 1000 * ((busy.seconds ?? MOST_BUILD_SECONDS) + GRACE_SECONDS))
      watchdog.abort();
  }, TICK);
  onlooker.progress(say(phase));
  try {
    return await sandbox.ask(request, [request.name.endsWith(".py") ? "python" : "clang"], {
      signal: AbortSignal.any([onlooker.signal, watchdog.signal]),
      fetching(done, all) {
        phase = done < all ? undefined : WORDS.starting;
        onlooker.progress(
          say(WORDS.fetching, Math.round(done / MEGABYTE), Math.round(all / MEGABYTE)),
          done / all,
        );
      },
      hear(news) {
        [busy, silentTicks, phase] = [news.busy, 0, news.phase ?? phase];
        if (busy?.input !== undefined) ++runs;
        if (news.early) onlooker.early(news.early);
      },
    });
  } catch (fault) {
    onlooker.signal.throwIfAborted();
    if (fault instanceof Trouble) return { error: fault.phrase };
    if (!watchdog.signal.aborted || busy?.input === undefined || request.hangsOn !== undefined)
      return {
        error: {
          en: WORDS.broke.en.replace("{}", () => String(fault)),
          ko: WORDS.broke.ko.replace("{}", () => String(fault)),
        },
      };
  } finally {
    clearInterval(timer);
  }
  return check({ ...request, ...(busy.isOriginal ? { hangsOn: busy.input } : { labsHang: true }) }, onlooker);
}
