// A worker has no network. The page sends it files, and libraries that fetch get them from here.

/** @type {Map<string, Bytes>} */
export const files = new Map();

// Pyodide would try it, to refuse a worker that is no module. A worker with no origin cannot be one.
Object.assign(globalThis, { importScripts: undefined });

globalThis.fetch = async (/** @type {unknown} */ address) => {
  const name = String(address).replace(/.*\//, "");
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  const bytes = files.get(name);
  files.delete(name);
  return new Response(bytes, { status: bytes ? 200 : 404, headers: { "content-type": type } });
};
