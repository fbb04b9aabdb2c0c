// Fetches the site's larger parts when they are first needed, and keeps them for use offline.
// Every file's name holds its hash, so a page gets those of its own version or none.
import { WORDS } from "./words.js";

const CACHE = `bokgi ${new URL(".", location.href).pathname}`;

/** Its message is for the user. */
export class Trouble extends Error {
  /** @param {Phrase} phrase */
  constructor(phrase) {
    super(phrase.en);
    this.phrase = phrase;
  }
}

/**
 * @param {{path: string, size: number}} file
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} arrived
 */
async function bytesOf({ path, size }, signal, arrived) {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(path);
  if (kept) return new Uint8Array(await kept.arrayBuffer());
  const response = await fetch(path, { signal });
  const counter = new TransformStream({
    transform(chunk, sink) {
      arrived(chunk.length);
      sink.enqueue(chunk);
    },
  });
  const bytes = new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  // Some hosts answer a missing file with their front page.
  if (!response.ok || bytes.length !== size) throw new Error(path);
  const type = response.headers.get("content-type") ?? "";
  await cache?.put(path, new Response(bytes, { headers: { "content-type": type } })).catch(() => {});
  return bytes;
}

/**
 * @param {(keyof PARTS)[]} parts
 * @param {AbortSignal} signal
 * @param {(done: number, all: number) => void} progress In bytes.
 * @returns {Promise<Map<string, Bytes>>}
 */
export async function filesOf(parts, signal, progress) {
  const files = parts.flatMap((part) => Object.entries(PARTS[part]));
  const all = files.reduce((sum, [, { size }]) => sum + size, 0);
  let done = 0;
  const arrived = (/** @type {number} */ bytes) => progress((done += bytes), all);
  try {
    const contents = await Promise.all(files.map(([, file]) => bytesOf(file, signal, arrived)));
    return new Map(files.map(([name], at) => [name, contents[at]]));
  } catch {
    signal.throwIfAborted();
    throw new Trouble(WORDS.cannotFetch);
  }
}
