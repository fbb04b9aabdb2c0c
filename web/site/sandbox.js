// A worker that has no origin and may load nothing, so that whatever runs in it reaches no storage and no network.
// A static host cannot send a worker a policy, but one that starts in a sandboxed frame inherits the frame's.
import { element } from "../dom.js";
import { filesOf } from "./parts.js";

const FRAME = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:">
<script>
  let worker;
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    worker?.terminate();
    if (!data) return;
    worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.onerror = ({ message }) => parent.postMessage({ fault: message ?? "no worker" }, "*");
    worker.postMessage(null, ports);
  };
</script>`;

/**
 * @typedef {object} Listener
 * @property {AbortSignal} [signal] Ends the worker.
 * @property {(done: number, all: number) => void} [fetching]
 * @property {(news: News) => void} [hear]
 */

export class Sandbox {
  #frame = element("iframe", "");
  /** @type {MessagePort | undefined} */
  #port;
  /** @type {Set<keyof PARTS>} */
  #sent = new Set();
  /** @type {Promise<unknown>} */
  #queue;
  /** @type {(news: News) => void} */
  #hear = () => {};

  /** @param {"guide" | "judge"} part */
  constructor(part) {
    this.part = part;
    Object.assign(this.#frame, { sandbox: "allow-scripts", srcdoc: FRAME, hidden: true });
    this.#queue = new Promise((loaded) => (this.#frame.onload = loaded));
    addEventListener(
      "message",
      ({ source, data }) => source === this.#frame.contentWindow && this.#hear(data),
    );
    document.body.append(this.#frame);
  }

  /**
   * Requests are answered in turn.
   * @param {object} request
   * @param {RuntimeName[]} runtimes That it needs.
   * @param {Listener} listener
   * @returns {Promise<any>}
   */
  ask(request, runtimes = [], listener = {}) {
    const reply = this.#queue.then(() => this.#ask(request, runtimes, listener));
    this.#queue = reply.catch(() => this.#end());
    return reply;
  }

  #end() {
    this.#frame.contentWindow?.postMessage(null, "*");
    this.#port?.close();
    this.#port = undefined;
    this.#sent.clear();
  }

  /**
   * @param {object} request
   * @param {RuntimeName[]} runtimes
   * @param {Listener} listener
   */
  async #ask(request, runtimes, { signal = new AbortController().signal, fetching = () => {}, hear }) {
    const parts = [this.part, ...runtimes].filter((part) => !this.#sent.has(part));
    const sent = await filesOf(parts, signal, fetching);
    signal.throwIfAborted();
    for (const part of parts) this.#sent.add(part);
    if (!this.#port) {
      const { port1, port2 } = new MessageChannel();
      this.#frame.contentWindow?.postMessage(sent.get("worker.js"), "*", [port2]);
      this.#port = port1;
      port1.onmessage = ({ data }) => this.#hear(data);
    }
    this.#port.postMessage(
      { request, sent },
      [...sent.values()].map(({ buffer }) => buffer),
    );
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      this.#hear = (news) =>
        news.fault ? reject(new Error(news.fault)) : news.reply ? resolve(news.reply) : hear?.(news);
    });
  }
}
