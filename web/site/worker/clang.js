// C and C++: clang builds a WebAssembly module, and each run is a new instance of it.
import "./files.js";
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { Exit, commands } from "@yowasp/clang";
import gnu from "./gnu.h";
import { metered } from "./metering.js";
import { Stopped, endingOf } from "./streams.js";
import support from "./support.c";

const ALL_HEADERS = `algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib
  cstring ctime deque forward_list fstream functional iomanip iostream iterator limits list map memory numeric optional
  queue random set sstream stack string string_view tuple unordered_map unordered_set utility valarray vector`;
const INCLUDED = {
  "gnu.h": gnu,
  "memory.h": "#include <string.h>\n",
  bits: { "stdc++.h": ALL_HEADERS.replace(/\s*(\S+)/g, "#include <$1>\n") },
};
// The stack comes first, so that it overflows into no data. A call that does not match its function is an error.
const LINKING = `-Wl,--stack-first,-z,stack-size=${32 << 20},--max-memory=${2 ** 31},--fatal-warnings,--strip-all`;

/**
 * @param {"clang" | "clang++"} compiler
 * @param {string[]} command
 * @param {import("@yowasp/clang").Tree} tree
 * @returns {{made?: Uint8Array, log: string}}
 */
function compile(compiler, command, tree) {
  let log = "";
  const decoder = new TextDecoder();
  const note = (/** @type {Uint8Array | null} */ bytes) =>
    (log += decoder.decode(bytes ?? undefined, { stream: true }));
  try {
    const options = { synchronously: true, decodeASCII: false, stdout: note, stderr: note };
    return {
      made: /** @type {any} */ (commands[compiler]([...command, "-o", "made"], tree, options)).made,
      log,
    };
  } catch (thrown) {
    return { log: thrown instanceof Exit ? log : `${log}${thrown}` };
  }
}

/** Any path is one name in it. */
class Scratch extends PreopenDirectory {
  /** @param {import("./streams.js").Streams} streams */
  constructor(streams) {
    super("/", new Map([[".orders", new File(streams.orders)]]));
    this.streams = streams;
    streams.contentsOf = (name) => /** @type {File | undefined} */ (this.dir.contents.get(name))?.data;
  }

  /** @type {PreopenDirectory["path_open"]} */
  path_open(_, path, flags, rights, __, openFlags) {
    const { contents } = this.dir;
    const writes = (flags & wasi.OFLAGS_CREAT) !== 0;
    const isLent = this.streams.opens(path, { writes, exists: contents.has(path) });
    if (writes && !contents.has(path)) contents.set(path, new File([]));
    const file = isLent ? new File(this.streams.input) : contents.get(path);
    return file?.path_open(flags, rights, openFlags) ?? { ret: wasi.ERRNO_NOENT, fd_obj: null };
  }
}

/**
 * @param {WebAssembly.Module} program
 * @param {import("./streams.js").Streams} streams
 * @returns {Ending}
 */
function execute(program, streams) {
  const input = new OpenFile(new File(streams.input));
  const sinks = [1, 2].map((descriptor) => new ConsoleStdout((bytes) => streams.write(descriptor, bytes)));
  // On a terminal, C would write at each line's end.
  sinks[0].fd_fdstat_get = () => ({ ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) });
  const system = new WASI(["main"], [], [input, ...sinks, new Scratch(streams)], { debug: false });
  const isHog = () => exports.memory.buffer.byteLength - firstSize > streams.call.bytes;
  const tick = () => {
    if (streams.isLate) throw new Stopped("time");
    if (isHog()) throw new Stopped("memory");
  };
  /** @type {any} */
  const { exports } = new WebAssembly.Instance(program, {
    wasi_snapshot_preview1: system.wasiImport,
    bokgi: { tick },
  });
  const firstSize = exports.memory.buffer.byteLength;
  streams.start();
  try {
    const exitCode = system.start({ exports }) & 0xff;
    return isHog() ? { exceeded: "memory" } : { exitCode };
  } catch (thrown) {
    const ending = isHog() ? { exceeded: /** @type {const} */ ("memory") } : endingOf(thrown, streams);
    try {
      if (ending.signal) exports.bokgi_fault();
    } catch {
      // A lab whose stack is spent cannot write its last note.
    }
    return ending;
  } finally {
    streams.readInput = input.file_pos > 0;
  }
}

/** @returns {Promise<Runtime>} */
export async function loadClang() {
  await commands.clang(undefined, {}, { fetchProgress: () => {} });
  const { made: supportObject, log } = compile("clang", ["-O1", "-w", "-c", "support.c"], {
    "support.c": support,
  });
  if (!supportObject) throw new Error(log);
  /** @type {WebAssembly.Module[]} */
  const programs = [];
  return {
    clear() {
      programs.length = 0;
    },
    build({ file, text, options }) {
      const isC = file.endsWith(".c");
      // A real object file would spell out every zero of a global array, which takes minutes.
      const common = ["-flto", ...(isC ? [] : ["-fno-exceptions", "-includegnu.h"]), "-isystem", "included"];
      const { made, log } = compile(
        isC ? "clang" : "clang++",
        [...common, ...options, file, "support.o", LINKING],
        {
          [file]: text,
          included: INCLUDED,
          "support.o": supportObject,
        },
      );
      return { id: made ? programs.push(new WebAssembly.Module(metered(made))) - 1 : -1, log };
    },
    run: ({ id }, streams) => execute(programs[id], streams),
  };
}
