// Python, through Pyodide. A warm run shares the interpreter with those before it. A cold one, and any after a
// program was cut off, starts from a copy of the interpreter's memory.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import driver from "./driver.py";
import { Streams, endingOf } from "./streams.js";

const SIGINT = 2;
const WRITES = 3; // O_ACCMODE
const SCRATCH = "/scratch";
// Python asks about a signal every few dozen instructions, which is too often to read the clock.
const ASKS_PER_LOOK = 64;

/** The files that a program sees. */
class Folder {
  /** @type {Streams | undefined} */
  streams;

  /** @param {any} fs Emscripten's. */
  constructor(fs) {
    this.fs = fs;
    this.open = fs.open;
    fs.mkdir("/box");
    fs.mkdir(SCRATCH);
    fs.open = (/** @type {any} */ path, /** @type {any} */ flags, /** @type {number} */ mode) =>
      this.open(
        typeof path === "string" && typeof flags === "number" ? this.#noted(path, flags) : path,
        flags,
        mode,
      );
    for (const descriptor of [1, 2]) {
      const device = fs.makedev(240, descriptor);
      /** @type {(stream: unknown, heap: Int8Array, start: number, size: number) => number} */
      const write = (_, heap, start, size) => {
        this.streams?.write(descriptor, new Uint8Array(heap.buffer, heap.byteOffset + start, size));
        return size;
      };
      fs.registerDevice(device, { write });
      fs.mkdev(`/box/${descriptor}`, device);
    }
  }

  /**
   * @param {string} path
   * @param {number} flags
   */
  #noted(path, flags) {
    const standard = ["/dev/stdin", "/dev/stdout", "/dev/stderr"].indexOf(path);
    if (standard >= 0) return `/box/${standard}`;
    if (/^\/(lib|box|dev)\//.test(path)) return path;
    const name = path.replace(`${SCRATCH}/`, "");
    const how = { writes: (flags & WRITES) !== 0, exists: this.fs.analyzePath(path).exists };
    return this.streams?.opens(name, how) ? "/box/lent" : path;
  }

  /** @param {Streams} streams */
  prepare(streams) {
    const { fs } = this;
    this.streams = undefined;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir(SCRATCH);
    for (const name of fs.readdir(".")) if (!fs.isDir(fs.stat(name).mode)) fs.unlink(name);
    fs.writeFile("/box/0", streams.input);
    if (streams.call.lendsStreams) fs.writeFile("/box/lent", streams.input);
    if (streams.orders.length > 0) fs.writeFile(".orders", streams.orders);
    const [input] = ["r", "w", "w"].map((mode, descriptor) => fs.open(`/box/${descriptor}`, mode));
    streams.contentsOf = (name) => (fs.analyzePath(name).exists ? fs.readFile(name) : undefined);
    this.streams = streams;
    return () => input.position > 0;
  }
}

/** @returns {Promise<Runtime>} */
export async function loadPython() {
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: "0", PYTHONINSPECT: "" },
  });
  // Its C functions are called directly: proxies would hold state outside the memory that is copied.
  const module = /** @type {any} */ (pyodide)._module;
  pyodide.FS.writeFile("/lib/bokgi_driver.py", driver);
  pyodide.runPython("import sys; sys.path.append('/lib'); import bokgi_driver; sys.path.pop()");
  const ownModule = module._PyImport_ImportModule(module.stringToNewUTF8("bokgi_driver"));
  const [buildFunction, runFunction] = ["build", "run"].map((name) =>
    module._PyObject_GetAttrString(ownModule, module.stringToNewUTF8(name)),
  );
  const folder = new Folder(pyodide.FS);
  const stack = module.stackSave();
  const copy = () => module.HEAPU8.slice(0, module._sbrk(0));
  let fresh = copy();
  let isSpoilt = false;
  const restore = () => {
    module.HEAPU8.set(fresh);
    module.stackRestore(stack);
    isSpoilt = false;
  };

  let asks = 0;
  /** @type {Ending["exceeded"]} */
  let exceeded;
  const interrupts = {
    get 0() {
      const { streams } = folder;
      if (++asks % ASKS_PER_LOOK === 0 && streams?.isLate) exceeded = "time";
      return exceeded ? SIGINT : 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (interrupts));
  // Then malloc fails, and Python raises MemoryError.
  let wasRefused = false;
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    const most = this.buffer === module.HEAPU8.buffer && folder.streams?.call.bytes;
    if (most && this.buffer.byteLength + pages * 65536 > fresh.length + most) {
      wasRefused = true;
      throw new RangeError("memory");
    }
    return grow.call(this, pages);
  };
  fresh = copy();

  /** @type {string[]} */
  const programs = [];
  let stored = -1;
  /** @type {(called: number, id: number, streams: Streams) => Ending} */
  const call = (called, id, streams) => {
    if (stored !== id) pyodide.FS.writeFile("/box/main.py", programs[(stored = id)]);
    const hasRead = folder.prepare(streams);
    [exceeded, wasRefused] = [undefined, false];
    streams.start();
    try {
      const exitCode = module._PyLong_AsLong(
        module._PyObject_CallOneArg(called, module._PyLong_FromLong(id)),
      );
      isSpoilt = exitCode !== 0 || exceeded !== undefined;
      if (exceeded) return { exceeded };
      // The driver itself failed, as it may with no memory left.
      if (exitCode < 0 && wasRefused) return { exceeded: "memory" };
      if (exitCode < 0) {
        module._PyErr_Print();
        throw new Error(streams.result({}).errors.slice(-500));
      }
      return { exitCode };
    } catch (thrown) {
      isSpoilt = true;
      if (exceeded) return { exceeded };
      return thrown instanceof module.ExitStatus
        ? { exitCode: /** @type {any} */ (thrown).status }
        : endingOf(thrown, streams);
    } finally {
      streams.readInput = hasRead();
      folder.streams = undefined;
    }
  };

  return {
    clear() {
      programs.length = 0;
      stored = -1;
    },
    build({ text }) {
      const id = programs.push(text) - 1;
      const streams = new Streams(/** @type {RunCall} */ ({ input: "", orders: "", seconds: Infinity }));
      restore();
      const ending = call(buildFunction, id, streams);
      if (!isSpoilt) fresh = copy();
      return { id: isSpoilt ? -1 : id, log: streams.result(ending).errors };
    },
    run({ id, isCold }, streams) {
      if (isCold || isSpoilt) restore();
      return call(runFunction, id, streams);
    },
  };
}
