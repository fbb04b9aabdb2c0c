// Builds and runs programs for the judge, which waits for each.
import { serve } from "./serve.js";
import createModule from "wasm/judge.cjs";
import { loadClang } from "./clang.js";
import { loadPython } from "./python.js";
import { Streams } from "./streams.js";

serve(createModule, (tell) => {
  /** @type {Map<RuntimeName, Runtime>} */
  const loaded = new Map();
  /** @type {Runtime} */
  let runtime;
  return {
    async prepare(/** @type {CheckRequest} */ { name }) {
      const wanted = name.endsWith(".py") ? "python" : "clang";
      runtime = loaded.get(wanted) ?? (await (wanted === "python" ? loadPython() : loadClang()));
      loaded.set(wanted, runtime);
      runtime.clear();
    },
    host(call) {
      if (call.call === "phase") return tell({ phase: call.phase });
      if (call.call === "early") return tell({ early: call.result });
      // The judge's own work between two calls may be long too, and is no hang.
      try {
        return perform(call);
      } finally {
        tell({});
      }
    },
  };

  /** @param {BuildCall | RunCall} call */
  function perform(call) {
    if (call.call === "build") {
      tell({ busy: {} });
      return runtime.build(call);
    }
    tell({
      busy: {
        input: call.input,
        isOriginal: call.isOriginal,
        seconds: Math.max(call.seconds, call.wholeSeconds),
      },
    });
    const streams = new Streams(call);
    return streams.result(runtime.run(call, streams));
  }
});
