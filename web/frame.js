// Questions about one frame.

/**
 * @param {Frame} frame
 * @param {number} cell
 * @returns {Spot}
 */
export function spotOf({ spots, board }, cell) {
  return spots?.[cell] ?? [Math.floor(cell / board.columns), cell % board.columns];
}

/**
 * Where the cell stood before the step.
 * @param {Frame} frame
 * @param {number} cell
 * @returns {Spot}
 */
export function originOf(frame, cell) {
  if (frame.origins) return frame.origins[cell];
  const [row, column] = spotOf(frame, cell);
  return [row, modulo(column - (frame.shifts?.[row] ?? 0), frame.board.columns)];
}

/**
 * @param {number} value
 * @param {number} size
 */
export function modulo(value, size) {
  return ((value % size) + size) % size;
}

/**
 * @param {Spot} one
 * @param {Spot} other
 */
export function sameSpot(one, other) {
  return one[0] === other[0] && one[1] === other[1];
}

/**
 * How much the step added to the cell.
 * @param {Frame} frame
 * @param {number} cell
 */
export function changeOf({ before, values }, cell) {
  return !before || before[cell] === values[cell] ? 0n : BigInt(values[cell]) - BigInt(before[cell]);
}

/**
 * The number in at most `room` characters where it can be: 125k, 3.2M, 1e21.
 * @param {Exact} value
 * @param {number} room
 */
export function shortened(value, room) {
  const digits = String(value);
  if (digits.length <= Math.max(room, 3) || digits.startsWith("-")) return digits;
  const suffix = ["", "k", "M", "G"][Math.floor((digits.length - 1) / 3)];
  const whole = suffix ? ((digits.length - 1) % 3) + 1 : 1;
  const ending = suffix ?? `e${digits.length - 1}`;
  const fraction = whole + 2 + ending.length <= room ? `.${digits[whole]}` : "";
  return digits.slice(0, whole) + fraction + ending;
}

/** @param {Frame} frame */
export function extremes({ values, blank }) {
  let least = Infinity;
  let most = -Infinity;
  for (const value of values) {
    if (value === blank) continue;
    least = Math.min(least, Number(value));
    most = Math.max(most, Number(value));
  }
  return { least, most };
}

/**
 * Where the step happens. One of these should be in view.
 * @param {Frame} frame
 * @returns {Spot[]}
 */
export function focusOf(frame) {
  const actors = frame.markers?.filter(({ look }) => look === "actor" || look === "die") ?? [];
  if (actors.length === 1) return [actors[0].at];
  const cells =
    frame.lit ??
    [...frame.values.keys()].filter((cell) => frame.before && frame.before[cell] !== frame.values[cell]);
  return cells.map((cell) => spotOf(frame, cell));
}

/**
 * Those into and out of one cell, also where the frame has too many to list.
 * @param {Frame} frame
 * @param {Spot} spot
 */
export function flowsAt({ flows = [], shares, board, markers }, spot) {
  if (!shares) return flows.filter(({ from, to }) => sameSpot(from, spot) || sameSpot(to, spot));
  const [row, column] = spot;
  /** @type {Spot[]} */
  const around = [
    [row - 1, column],
    [row + 1, column],
    [row, column - 1],
    [row, column + 1],
  ];
  const isOpen = (/** @type {Spot} */ at) =>
    at[0] >= 0 &&
    at[0] < board.rows &&
    at[1] >= 0 &&
    at[1] < board.columns &&
    !markers?.some((marker) => marker.look === "fixture" && sameSpot(marker.at, at));
  /** @type {(from: Spot, to: Spot) => {from: Spot, to: Spot, amount: Exact}} */
  const flow = (from, to) => ({ from, to, amount: shares[from[0] * board.columns + from[1]] });
  return around
    .filter((at) => isOpen(at) && isOpen(spot))
    .flatMap((at) => [flow(spot, at), flow(at, spot)])
    .filter(({ amount }) => amount);
}
