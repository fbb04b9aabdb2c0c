// The cells, their numbers, and how the step changed them.
import { changeOf, extremes, sameSpot, shortened } from "./frame.js";
import { DIGIT_WIDTH, MOST_DIGITS, TEXT_SCALE, aspectOf } from "./layout.js";
import { changeTimeAt } from "./motion.js";
import { VALUE_WEIGHT, dart, icon, strokeCell, write } from "./pen.js";

/** Below this, a change is marked without its amount. */
const ROOMY_FONT = 13;
const LIGHT_TONES = ["warm", "bright", "pale"];

/**
 * @param {Easel} easel
 * @param {Pose} pose
 * @param {boolean} lit
 * @param {number | undefined} depth From 0 for the frame's least value to 1 for its greatest; none when blank.
 */
function paintGround(easel, pose, lit, depth) {
  const { pen, layout, colours } = easel;
  if (pose.angle) {
    pen.save();
    pen.translate(pose.x, pose.y);
    pen.scale(aspectOf(layout), 1);
    pen.rotate(pose.angle);
    pen.scale(1 / aspectOf(layout), 1);
    pen.translate(-pose.x, -pose.y);
  }
  pen.beginPath();
  layout.outline(pen, pose);
  // From afar an outline vanishes, so the few cells that matter are filled instead.
  const outlined = lit && !easel.frame.shifts;
  pen.fillStyle = outlined && layout.font < 5 ? colours.lit : lit ? colours.litFill : colours.cell;
  pen.fill();
  if (depth !== undefined && !lit) {
    pen.globalAlpha = pose.opacity * (0.14 + 0.3 * depth);
    pen.fillStyle = colours.water;
    pen.fill();
    pen.globalAlpha = pose.opacity;
  }
  if (outlined) strokeCell(easel, pose, colours.lit, Math.min(2.5, layout.font / 7));
  if (pose.angle) pen.restore();
}

/**
 * @param {Easel} easel
 * @param {Pose} pose
 * @param {Tile} tile
 */
function paintTile({ pen, layout, colours, frame }, pose, { tone, outline, glyph }) {
  const side = Math.min(layout.cellWidth, layout.cellHeight);
  if (outline) return icon(pen, outline, pose, side * 0.75, colours[tone]);
  // A chain is drawn over its own cells.
  pen.globalAlpha = frame.chain ? 0.18 : 0.8;
  pen.beginPath();
  pen.roundRect(pose.x - side * 0.42, pose.y - side * 0.42, side * 0.84, side * 0.84, side / 10);
  pen.fillStyle = colours[tone];
  pen.fill();
  // Colour alone must not tell two kinds apart.
  if (frame.chain || !/\w/.test(glyph)) return;
  pen.globalAlpha = 1;
  write(pen, glyph, pose, layout.font * 0.85, LIGHT_TONES.includes(tone) ? "#1c2430" : colours.paper, 700);
}

/**
 * @param {Easel} easel
 * @param {Point} at Of the cell's number.
 * @param {bigint} change
 */
function paintChange({ pen, layout, colours, frame }, at, change) {
  const { font, cellWidth, cellHeight } = layout;
  const rose = change > 0n;
  const colour = rose ? colours.accent : colours.lit;
  const amount =
    (rose ? "▲" : "▼") + shortened(String(rose ? change : -change), frame.board.kind === "rooms" ? 3 : 4);
  if (frame.board.kind === "rooms") {
    const text = amount.length * font * 0.62 * DIGIT_WIDTH < cellWidth * 0.27 ? amount : amount[0];
    write(pen, text, { x: at.x + cellWidth * 0.36, y: at.y }, font * 0.62, colour, 700);
  } else if (font >= ROOMY_FONT) {
    write(pen, amount, { x: at.x, y: at.y + font * 0.82 }, Math.max(8.5, font * 0.52), colour, 700);
  } else if (!frame.flows) {
    // Between small cells, the arrowheads of flows are all the marks there is room for.
    const edge = { x: at.x, y: at.y + cellHeight * (rose ? -0.39 : 0.39) };
    dart(pen, edge, (rose ? -0.5 : 0.5) * Math.PI, font * 0.42, colour, 0);
  }
}

/**
 * @param {Easel} easel
 * @param {number} cell
 * @param {Exact} value
 * @param {boolean} done Whether the step has reached this cell.
 */
function paintNumber(easel, cell, value, done) {
  const { pen, layout, colours, frame } = easel;
  const pose = easel.poses[cell];
  const inRoom = frame.board.kind === "rooms";
  const font = inRoom ? Math.max(8.5, layout.font * 0.95) : layout.font;
  const change = done ? changeOf(frame, cell) : 0n;
  const raised = change && !inRoom && font >= ROOMY_FONT ? font * 0.18 : 0;
  const at = { x: pose.x, y: pose.y - (inRoom ? layout.cellHeight / 2 - font * 0.78 : raised) };
  const room = inRoom ? Math.floor((layout.cellWidth * 0.45) / (font * DIGIT_WIDTH)) : MOST_DIGITS;
  if (value !== frame.blank) {
    const text = shortened(value, room);
    write(pen, text, at, font, colours.ink, VALUE_WEIGHT);
    if (change) paintChange(easel, at, change);
  } else if (change && frame.before) {
    // What has just gone stays, struck out, so that a still picture tells the whole step.
    const text = shortened(frame.before[cell], room);
    const [width, y] = [font * (text.length * DIGIT_WIDTH + 0.4), at.y + raised];
    write(pen, text, { x: at.x, y }, font, colours.faint);
    pen.fillStyle = colours.lit;
    pen.fillRect(at.x - width / 2, y - font / 24, width, font / 12);
  }
}

/**
 * @param {Easel} easel
 * @param {() => void} paintBetween What goes over the cells' ground and under their contents.
 */
export function paintCells(easel, paintBetween) {
  const { pen, frame, previous, poses, time, layout, colours } = easel;
  const lit = new Set(easel.preview ? [] : frame.lit);
  const { least, most } = extremes(frame);
  const fixtures = frame.markers?.filter(({ look }) => look === "fixture") ?? [];
  // Shading by value would mix with colours that mean something else.
  const isPlain = frame.tiles || (frame.texts && frame.markers?.some(({ look }) => look === "ground"));
  const [rows, columns] = frame.inUse ?? [Infinity, Infinity];
  const isDone = (/** @type {number} */ cell) => time >= changeTimeAt(frame, poses[cell].spot);
  const valueOf = (/** @type {number} */ cell) =>
    (isDone(cell) ? frame.values : (frame.before ?? frame.values))[cell];
  const ground = (/** @type {number} */ cell) => {
    const [pose, value] = [poses[cell], valueOf(cell)];
    const depth = Math.min(1, Math.max(0, (Number(value) - least) / (most - least) || 0));
    const shownLit =
      (lit.has(cell) && (isDone(cell) || !frame.path)) || Boolean(frame.shifts?.[pose.spot[0]]);
    pen.globalAlpha = pose.opacity;
    paintGround(
      easel,
      pose,
      shownLit,
      value === frame.blank || isPlain ? undefined : frame.board.kind === "rooms" ? 0 : depth,
    );
  };
  const contents = (/** @type {number} */ cell) => {
    const [pose, value] = [poses[cell], valueOf(cell)];
    const text = (isDone(cell) || frame.origins ? frame : (previous ?? frame)).texts?.[cell];
    const tile = frame.tiles?.find((each) => each.value === value);
    pen.globalAlpha = pose.opacity;
    if (text) write(pen, text, pose, layout.font * TEXT_SCALE, colours.ink, 500);
    else if (tile) paintTile(easel, pose, tile);
    else if (frame.tiles && value === frame.blank) return;
    else if (!fixtures.some(({ at }) => sameSpot(at, pose.spot)))
      paintNumber(easel, cell, value, isDone(cell));
  };
  const drawn = [...poses.keys()].filter(
    (cell) => easel.visible(poses[cell]) && poses[cell].spot[0] < rows && poses[cell].spot[1] < columns,
  );
  // A block in the air passes in front of the rest.
  const isLifted = (/** @type {number} */ cell) => Boolean(frame.origins) && time < 1 && lit.has(cell);
  const resting = drawn.filter((cell) => !isLifted(cell));
  resting.forEach(ground);
  paintBetween();
  resting.forEach(contents);
  for (const cell of drawn.filter(isLifted)) {
    ground(cell);
    contents(cell);
  }
  pen.globalAlpha = 1;
}
