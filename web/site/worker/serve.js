// Answers the page's requests with one of the modules in src/browser.
import { files } from "./files.js";

/**
 * @param {(settings: object) => Promise<any>} createModule
 * @param {(tell: (news: News) => void) => {prepare?: (request: any) => Promise<void>, host?: (call: HostCall) => unknown}} createHost
 */
export function serve(createModule, createHost = () => ({})) {
  onmessage = ({ ports: [port] }) => {
    onmessage = null;
    const { prepare, host } = createHost((news) => port.postMessage(news));
    /** @type {any} */
    let module;
    port.onmessage = async ({ data: { request, sent } }) => {
      try {
        for (const [name, bytes] of sent) files.set(name, bytes);
        module ??= await createModule({
          wasmBinary: files.get("module.wasm"),
          host: (/** @type {string} */ call) => JSON.stringify(host?.(JSON.parse(call)) ?? null),
        });
        await prepare?.(request);
        const text = module.allocateUTF8(JSON.stringify(request));
        port.postMessage({ reply: JSON.parse(module.UTF8ToString(module._bokgi_ask(text))) });
        module._free(text);
      } catch (fault) {
        port.postMessage({ fault: String(fault) });
      }
    };
  };
}
