// One run's input, output and limits, for either runtime.

const MOST_OUTPUT = 16 << 20;
const KEPT_OF_ERRORS = 1 << 20;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** Thrown through a program's frames to end it. */
export class Stopped {
  /** @param {Ending["exceeded"]} exceeded */
  constructor(exceeded) {
    this.exceeded = exceeded;
  }
}

class Sink {
  text = "";
  #decoder = new TextDecoder();

  /** @param {Uint8Array} bytes */
  write(bytes) {
    this.text += this.#decoder.decode(bytes, { stream: true });
  }
}

export class Streams {
  readInput = false;
  wantedFile = "";
  writtenFile = "";
  /** @type {(name: string) => Uint8Array | undefined} The runtime's way to read what the program wrote. */
  contentsOf = () => undefined;
  #output = new Sink();
  #errors = new Sink();
  #started = performance.now();

  /** @param {RunCall} call */
  constructor(call) {
    this.call = call;
    this.input = encoder.encode(call.input);
    this.orders = encoder.encode(call.orders);
  }

  /** Once the runtime has set the program up. */
  start() {
    this.#started = performance.now();
  }

  get seconds() {
    return (performance.now() - this.#started) / 1000;
  }

  get isLate() {
    return this.seconds > this.call.seconds;
  }

  /**
   * @param {number} descriptor
   * @param {Uint8Array} bytes
   */
  write(descriptor, bytes) {
    if (descriptor === 1) this.#output.write(bytes);
    else this.#errors.write(bytes);
    if (this.#output.text.length > MOST_OUTPUT) throw new Stopped("output");
    // Probes come first, and a crash's report last.
    const { text } = this.#errors;
    if (text.length > 4 * KEPT_OF_ERRORS)
      this.#errors.text = `${text.slice(0, text.lastIndexOf("\n", KEPT_OF_ERRORS) + 1)}…${text.slice(-1000)}`;
  }

  /** @param {string} words Of the runtime, about how the program ended. */
  explain(words) {
    this.#errors.text += `\n${words}\n`;
  }

  /**
   * Notes a file that the program is about to open.
   * @param {string} name
   * @param {{writes: boolean, exists: boolean}} how
   * @returns {boolean} Whether to make it hold the input first.
   */
  opens(name, { writes, exists }) {
    if (name === ".notes" || (exists && !writes)) return false;
    if (writes) this.writtenFile ||= name;
    else this.wantedFile ||= name;
    return !writes && this.call.lendsStreams;
  }

  /** @param {Ending} ending */
  result({ exitCode = 0, signal = 0, exceeded }) {
    const { seconds, readInput, wantedFile, writtenFile } = this;
    const outputIsFromFile = this.call.lendsStreams && writtenFile !== "" && this.#output.text.trim() === "";
    return {
      ...{ exitCode, signal, seconds, readInput, wantedFile, writtenFile, outputIsFromFile },
      exceeded: exceeded ?? "",
      output: outputIsFromFile ? decoder.decode(this.contentsOf(writtenFile)) : this.#output.text,
      errors: this.#errors.text.toWellFormed(),
      notes: this.orders.length > 0 ? decoder.decode(this.contentsOf(".notes")) : "",
    };
  }
}

/**
 * How a program ends when the engine throws.
 * @param {unknown} thrown
 * @param {Streams} streams
 * @returns {Ending}
 */
export function endingOf(thrown, streams) {
  const [ABORT, ARITHMETIC, SEGMENTATION] = [6, 8, 11];
  if (thrown instanceof Stopped) return { exceeded: thrown.exceeded };
  if (/call stack|too much recursion/.test(String(thrown))) {
    streams.explain("Segmentation fault: stack overflow");
    return { signal: SEGMENTATION };
  }
  if (!(thrown instanceof WebAssembly.RuntimeError)) throw thrown;
  const { message } = thrown;
  return {
    signal: /unreachable|Aborted/.test(message)
      ? ABORT
      : /zero|overflow|unrepresentable/.test(message)
        ? ARITHMETIC
        : SEGMENTATION,
  };
}
