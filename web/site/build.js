// Usage: node web/site/build.js WASM_BUILD_FOLDER OUTPUT_FOLDER
// Every file but the page, the service worker and the licences has its hash in its name.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const [wasm, output] = process.argv.slice(2).map((path) => resolve(path));
process.chdir(dirname(fileURLToPath(import.meta.url)));
const MODULES = "../../node_modules";
/** @type {string[]} */
const all = [];
/** @type {Set<string>} */
const packages = new Set();

/**
 * @param {string} name
 * @param {Uint8Array | string} contents
 */
function add(name, contents) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 12);
  const path = `files/${hash}-${name}`;
  writeFileSync(join(output, path), contents);
  all.push(path);
  return { path, size: Buffer.byteLength(contents) };
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
async function bundle(entry, constants = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [`./${entry}`],
    absWorkingDir: process.cwd(),
    ...{ bundle: true, minify: true, write: false, metafile: true, format: "iife", charset: "utf8" },
    alias: { wasm },
    loader: { ".py": "text", ".h": "text", ".c": "text", ".html": "text" },
    // The libraries' paths for Node.js.
    external: ["node:*", "ws"],
    define: Object.fromEntries(
      Object.entries({ "import.meta.url": "file:///", ...constants }).map(([name, value]) => [
        name,
        JSON.stringify(value),
      ]),
    ),
    logLevel: "error",
  });
  for (const path of Object.keys(metafile.inputs))
    packages.add(path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? "");
  return outputFiles[0].contents;
}

/** @param {string} name */
async function workerPart(name) {
  return {
    "worker.js": add(`${name}.js`, await bundle(`worker/${name}.js`)),
    "module.wasm": add(`${name}.wasm`, readFileSync(join(wasm, `${name}.wasm`))),
  };
}

/**
 * @param {string} folder
 * @param {RegExp} wanted
 */
function runtimePart(folder, wanted) {
  const names = readdirSync(join(MODULES, folder)).filter((name) => wanted.test(name));
  return Object.fromEntries(
    names.map((name) => [name, add(name, readFileSync(join(MODULES, folder, name)))]),
  );
}

function licences() {
  const folders = [
    "../..",
    ...[...packages]
      .filter(Boolean)
      .sort()
      .map((name) => join(MODULES, name)),
    ...readdirSync(join(wasm, "parsers"))
      .map((name) => join(wasm, "parsers", name, "package"))
      .filter(existsSync),
  ];
  const texts = folders.flatMap((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder).filter((file) => /^licen[sc]e/i.test(file));
    return [`== ${name} (${license}) ==`, ...files.map((file) => readFileSync(join(folder, file), "utf8"))];
  });
  return [readFileSync("../../packaging/THIRD-PARTY.md", "utf8"), ...texts].join("\n\n");
}

rmSync(output, { recursive: true, force: true });
mkdirSync(join(output, "files"), { recursive: true });
const parts = {
  guide: await workerPart("guide"),
  judge: await workerPart("judge"),
  python: runtimePart("pyodide", /\.(wasm|zip)$|lock\.json$/),
  clang: runtimePart("@yowasp/clang/gen", /\.(wasm|tar)$/),
};
const style = add("site.css", await bundle("site.css"));
const script = add("site.js", await bundle("main.js", { PARTS: parts }));
const html = readFileSync("index.html", "utf8")
  .replace("@STYLE@", style.path)
  .replace("@SCRIPT@", script.path);
const page = add("index.html", html);
const first = [...Object.values(parts.guide), style, script, page].map(({ path }) => path);
writeFileSync(
  join(output, "offline.js"),
  await bundle("offline.js", { VERSION: { first, all, page: page.path } }),
);
writeFileSync(join(output, "licenses.txt"), licences());
writeFileSync(join(output, "index.html"), html);
