// Where the places of each kind of board lie, at a given font size.

export const DIGIT_WIDTH = 0.64;
export const MOST_DIGITS = 11;
/** Of a cell's text, against its number. */
export const TEXT_SCALE = 0.8;
const MARGIN = 10;
export const LABEL_ROOM = 26;

/**
 * @typedef {object} Sizing
 * @property {number} font
 * @property {number} digits The length of the longest number in any frame.
 * @property {number} columns The most columns in any frame.
 * @property {number} width The room there is.
 * @property {number} height
 */

/**
 * How much wider than high the board's places are.
 * @param {Layout} layout
 */
export function aspectOf({ cellWidth, cellHeight, gap }) {
  return (cellWidth + gap) / (cellHeight + gap);
}

/**
 * @param {number} count
 * @returns {number[]}
 */
function upTo(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/**
 * Labels are thinned out where they would touch.
 * @param {number} count
 * @param {number} pitch
 */
function labelled(count, pitch) {
  const stride = Math.ceil(18 / pitch);
  return upTo(count).filter((index) => index % stride === 0);
}

/**
 * @param {number} width
 * @param {number} height
 * @returns {Layout["outline"]}
 */
function boxOutline(width, height) {
  const radius = Math.min(8, height / 7);
  return (pen, { x, y }) => {
    if (radius < 3) pen.rect(x - width / 2, y - height / 2, width, height);
    else pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
  };
}

/**
 * @param {Sizing} sizing
 * @param {Board} board
 */
function boxSize({ font, digits, width }, { kind, columns }) {
  if (kind === "rooms") {
    // Rooms widen into spare space, which long counts need.
    const [side, gap] = [font * 6.5, font * 0.3];
    const share = Math.floor((width - LABEL_ROOM - MARGIN) / columns - gap);
    return { cellWidth: Math.max(side, Math.min(side * 1.5, share)), cellHeight: side, gap };
  }
  // Small print is only used on crowded boards, which cannot spare the padding either.
  const cellHeight = font * (font > 12 ? 2.4 : 1.7);
  const cellWidth = Math.max(cellHeight, font * (digits * DIGIT_WIDTH + (font > 12 ? 1 : 0.45)));
  return { cellWidth, cellHeight, gap: font * (kind === "stacks" ? 0.55 : 0.15) };
}

/**
 * @param {Board} board
 * @param {Sizing} sizing
 * @param {Spot[]} inset Its places begin one column after the board's.
 * @returns {Layout}
 */
export function tableLayout(board, sizing, inset = []) {
  const columns = Math.max(board.columns, ...inset.map(([, column]) => board.columns + column + 2));
  const rows = Math.max(board.rows, ...inset.map(([row]) => row + 1));
  const box = boxSize(sizing, board);
  const [across, down] = [box.cellWidth + box.gap, box.cellHeight + box.gap];
  // Unrolled rings say on the right how far they turned.
  const width = LABEL_ROOM + columns * across + MARGIN + (board.kind === "rings" ? LABEL_ROOM : 0);
  const height = LABEL_ROOM + rows * down + MARGIN;
  const left = Math.max(0, (sizing.width - width) / 2) + LABEL_ROOM;
  const top = Math.max(0, (sizing.height - height) / 2) + LABEL_ROOM;
  /** @type {Layout["centre"]} */
  const centre = ([row, column]) => ({ x: left + (column + 0.5) * across, y: top + (row + 0.5) * down });
  /** @type {(index: number, axis: number) => string} */
  const name = (index, axis) => String(index + board.corner[axis] + board.firstLabel);
  /** @type {Layout["labels"]} */
  const labels = () => [
    ...labelled(board.columns, across).map((column) => {
      return {
        ...centre([0, column]),
        y: top - 11,
        text: name(column, 1),
        pinned: /** @type {const} */ ("y"),
      };
    }),
    ...labelled(board.rows, down).map((row) => {
      return { ...centre([row, 0]), x: left - 13, text: name(row, 0), pinned: /** @type {const} */ ("x") };
    }),
  ];
  return {
    ...box,
    width,
    height,
    font: sizing.font,
    centre,
    labels,
    outline: boxOutline(box.cellWidth, box.cellHeight),
  };
}

/**
 * Stacks that fit across keep their right end still, so only what is lifted moves. Longer rows wrap.
 * @param {Board} board
 * @param {Spot[]} spots
 * @param {Sizing} sizing
 * @returns {Layout}
 */
export function stackLayout(board, spots, sizing) {
  const box = boxSize(sizing, board);
  const [across, down] = [box.cellWidth + box.gap, box.cellHeight + box.gap];
  const perBand = Math.min(
    sizing.columns,
    Math.max(1, Math.floor((sizing.width - LABEL_ROOM - MARGIN) / across)),
  );
  const band = (/** @type {number} */ column) => Math.floor(column / perBand);
  /** @type {number[]} */
  const levels = [];
  let columns = 0;
  for (const [row, column] of spots) {
    levels[band(column)] = Math.max(levels[band(column)] ?? 0, row + 1);
    columns = Math.max(columns, column + 1);
  }
  let height = MARGIN;
  const floors = levels.map((count) => (height += count * down + LABEL_ROOM) - LABEL_ROOM);
  const wraps = perBand < sizing.columns;
  const width = LABEL_ROOM + perBand * across + MARGIN;
  const left =
    Math.max(0, (sizing.width - width) / 2) + LABEL_ROOM + (wraps ? 0 : (perBand - columns) * across);
  const top = Math.max(0, sizing.height - height) / (wraps ? 1.5 : 1);
  /** @type {Layout["centre"]} */
  const centre = ([row, column]) => ({
    x: left + ((column % perBand) + 0.5) * across,
    y: top + floors[band(column)] - (row + 0.5) * down,
  });
  const name = (/** @type {number} */ index) => String(index + board.firstLabel);
  const labels = () => [
    ...labelled(columns, across).map((column) => {
      return { ...centre([0, column]), y: top + floors[band(column)] + 8, text: name(column) };
    }),
    ...levels.flatMap((count, index) =>
      labelled(count, down).map((row) => ({
        ...centre([row, index * perBand]),
        x: left - 11,
        text: name(row),
      })),
    ),
  ];
  const outline = boxOutline(box.cellWidth, box.cellHeight);
  return { ...box, width, height, font: sizing.font, centre, labels, band, outline };
}

/**
 * @param {Board} board
 * @param {Sizing} sizing
 * @returns {Layout}
 */
export function ringLayout(board, sizing) {
  const { font } = sizing;
  const thickness = font * Math.max(2.3, sizing.digits * DIGIT_WIDTH + 0.8);
  const gap = font * 0.16;
  const sweep = (2 * Math.PI) / board.columns;
  const innermost = Math.max(1.35 * thickness, thickness / sweep);
  const rim = innermost + (board.rows - 0.5) * thickness;
  const size = 2 * (rim + LABEL_ROOM);
  const hub = { x: Math.max(size, sizing.width) / 2, y: Math.max(size, sizing.height) / 2 };
  const angleOf = (/** @type {number} */ column) => column * sweep - Math.PI / 2;
  /** @type {(radius: number, column: number) => Point} */
  const polar = (radius, column) => ({
    x: hub.x + radius * Math.cos(angleOf(column)),
    y: hub.y + radius * Math.sin(angleOf(column)),
  });
  /** @type {Layout["outline"]} */
  const outline = (pen, { spot: [row, column] }) => {
    const outer = innermost + (row + 0.5) * thickness - gap / 2;
    const inner = outer - thickness + gap;
    const half = (/** @type {number} */ radius) => (sweep - gap / radius) / 2;
    const middle = angleOf(column);
    pen.arc(hub.x, hub.y, outer, middle - half(outer), middle + half(outer));
    pen.arc(hub.x, hub.y, inner, middle + half(inner), middle - half(inner), true);
    pen.closePath();
  };
  return {
    ...{
      width: size,
      height: size,
      font,
      cellWidth: thickness,
      cellHeight: thickness,
      gap,
      outline,
      round: true,
    },
    centre: ([row, column]) => polar(innermost + row * thickness, column),
    labels: () =>
      labelled(board.columns, rim * sweep).map((column) => {
        return { ...polar(rim + 12, column), text: String(column + board.firstLabel) };
      }),
  };
}

/**
 * Side by side, so that facing teeth almost touch.
 * @param {Board} board
 * @param {Sizing} sizing
 * @returns {Layout}
 */
export function wheelLayout(board, sizing) {
  const { font } = sizing;
  const tooth = font * (font > 12 ? 1.7 : 1.5);
  const radius = (tooth * 1.45 * board.columns) / (2 * Math.PI);
  const pitch = 2 * radius + tooth * 1.1;
  const [width, height] = [board.rows * pitch + 2 * MARGIN, pitch + 2 * MARGIN];
  const left = Math.max(0, (sizing.width - width) / 2) + MARGIN;
  const hub = (/** @type {number} */ row) => {
    return {
      x: left + (row + 0.5) * pitch,
      y: Math.max(height, sizing.height) / 2,
      radius: radius - tooth * 0.3,
    };
  };
  const angleOf = (/** @type {number} */ column) => (2 * Math.PI * column) / board.columns - Math.PI / 2;
  /** @type {Layout["centre"]} */
  const centre = ([row, column]) => ({
    x: hub(row).x + radius * Math.cos(angleOf(column)),
    y: hub(row).y + radius * Math.sin(angleOf(column)),
  });
  /** @type {Layout["outline"]} */
  const outline = (pen, { x, y, spot }) => {
    const [cos, sin] = [Math.cos(angleOf(spot[1])) * tooth, Math.sin(angleOf(spot[1])) * tooth];
    const corners = [
      [-0.5, -0.5],
      [0.5, -0.36],
      [0.5, 0.36],
      [-0.5, 0.5],
    ];
    for (const [out, aside] of corners) pen.lineTo(x + out * cos - aside * sin, y + out * sin + aside * cos);
    pen.closePath();
  };
  const labels = () => upTo(board.rows).map((row) => ({ ...hub(row), text: `#${row + board.firstLabel}` }));
  return {
    width,
    height,
    font,
    cellWidth: tooth,
    cellHeight: tooth,
    gap: 0,
    round: true,
    centre,
    outline,
    labels,
    hub,
  };
}
