// Nothing outside a WebAssembly function can interrupt it. So each function and each loop of a program is made to
// count down a global, and at 0 to call the program's exported `bokgi_tick`.

const [IMPORTS, GLOBALS, EXPORTS, CODE] = [2, 6, 7, 10];
const [LOOP, I32, END] = [0x03, 0x7f, 0x0b];
const PERIOD = [0x80, 0x80, 0x04]; // 65,536

class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  /** @param {number} count */
  skipNumbers(count) {
    while (count-- > 0) this.number();
  }

  /** A length, and that many bytes. */
  piece() {
    const size = this.number();
    return this.bytes.subarray(this.at, (this.at += size));
  }

  /** Those that clang emits by default: no vectors, threads or exceptions. */
  skipInstruction() {
    const code = this.bytes[this.at++];
    /** @type {(first: number, last: number) => boolean} */
    const within = (first, last) => code >= first && code <= last;
    if (code === 0x0e) this.skipNumbers(this.number() + 1);
    else if (code === 0x1c) this.skipNumbers(this.number());
    else if (code === 0x11 || code === 0x13 || within(0x28, 0x3e)) this.skipNumbers(2);
    else if (code === 0x43 || code === 0x44) this.at += code === 0x43 ? 4 : 8;
    else if (code === 0xfc) this.skipNumbers([2, 1, 2, 1, 2, 1, 2, 1, 1, 1][this.number() - 8] ?? 0);
    else if (within(0x02, 0x04) || within(0x0c, 0x0d) || within(0x20, 0x26) || within(0x3f, 0x42))
      this.number();
    else if ([0x10, 0x12, 0xd0, 0xd2].includes(code)) this.number();
    else if (code > 0xd2 || within(0x06, 0x0a)) throw new Error(`unknown instruction ${code}`);
    return code;
  }
}

/**
 * @param {number} value
 * @returns {number[]}
 */
function encoded(value) {
  return value < 128 ? [value] : [(value & 127) | 128, ...encoded(value >>> 7)];
}

/** @param {ArrayLike<number>[]} parts */
function joined(parts) {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/**
 * @param {Uint8Array} body
 * @param {number[]} countdown
 */
function meteredBody(body, countdown) {
  const reader = new Reader(body);
  reader.skipNumbers(2 * reader.number());
  /** @type {ArrayLike<number>[]} */
  const parts = [body.subarray(0, reader.at), countdown];
  let copied = reader.at;
  while (reader.at < body.length) {
    if (reader.skipInstruction() === LOOP) parts.push(body.subarray(copied, (copied = reader.at)), countdown);
  }
  const metered = joined([...parts, body.subarray(copied)]);
  return [encoded(metered.length), metered];
}

/** @param {Uint8Array} module It imports no global. */
export function metered(module) {
  const reader = new Reader(module);
  /** @type {ArrayLike<number>[]} */
  const parts = [module.subarray(0, (reader.at = 8))];
  let [global, tick] = [0, 0];
  while (reader.at < module.length) {
    const kind = reader.number();
    const section = new Reader(reader.piece());
    let contents = section.bytes;
    const count = kind > IMPORTS ? section.number() : 0;
    if (kind === GLOBALS) {
      global = count;
      contents = joined([encoded(count + 1), contents.subarray(section.at), [I32, 1, 0x41, ...PERIOD, END]]);
    }
    for (let left = kind === EXPORTS ? count : 0; left > 0; --left) {
      const [name, , index] = [new TextDecoder().decode(section.piece()), section.number(), section.number()];
      if (name === "bokgi_tick") tick = index;
    }
    if (kind === CODE) {
      const [get, set] = [0x23, 0x24].map((code) => [code, ...encoded(global)]);
      // if (--global == 0) { global = PERIOD; tick(); }
      const countdown = [
        get,
        0x41,
        1,
        0x6b,
        set,
        get,
        0x45,
        0x04,
        0x40,
        0x41,
        PERIOD,
        set,
        0x10,
        encoded(tick),
        END,
      ].flat();
      const bodies = Array.from({ length: count }, () => meteredBody(section.piece(), countdown));
      contents = joined([encoded(count), ...bodies.flat()]);
    }
    parts.push([kind], encoded(contents.length), contents);
  }
  return joined(parts);
}
