// Where things are part of the way through a step.
import { modulo, sameSpot, spotOf } from "./frame.js";
import { aspectOf } from "./layout.js";

/** The time at which cells take their new values. */
const CHANGE_TIME = 0.7;

/**
 * Eases from 0 to 1 as `time` goes from `start` to `end`.
 * @param {number} time
 * @param {number} start
 * @param {number} end
 */
export function phase(time, start, end) {
  const part = Math.min(1, Math.max(0, (time - start) / (end - start)));
  return part * part * (3 - 2 * part);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} part
 * @returns {Point}
 */
export function between(from, to, part) {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/**
 * In milliseconds, at normal speed.
 * @param {Frame} frame
 */
export function durationOf(frame) {
  if (frame.path) return Math.min(2500, 500 * frame.path.length);
  return frame.origins || frame.shifts || frame.flows || frame.lit || frame.markers?.some(({ from }) => from)
    ? 1200
    : 600;
}

/**
 * A cell on the path changes as the walker reaches it.
 * @param {Frame} frame
 * @param {Spot} spot
 */
export function changeTimeAt({ path }, spot) {
  const reached = path?.findIndex((stop, at) => at > 0 && sameSpot(stop, spot)) ?? -1;
  return path && reached > 0 ? (reached - 0.15) / (path.length - 1) : CHANGE_TIME;
}

/**
 * @param {Spot[]} path
 * @param {Layout} layout
 * @param {number} time
 */
export function alongPath(path, layout, time) {
  const legs = path.length - 1;
  const leg = Math.max(0, Math.min(legs - 1, Math.floor(time * legs)));
  const next = path[leg + 1] ?? path[leg];
  return between(layout.centre(path[leg]), layout.centre(next), phase(time * legs - leg, 0, 0.85));
}

/** @param {Point[]} points */
function middleOf(points) {
  const sum = points.reduce((total, { x, y }) => ({ x: total.x + x, y: total.y + y }), { x: 0, y: 0 });
  return { x: sum.x / points.length, y: sum.y / points.length };
}

/**
 * Turns in units of whole places, so that a block of wide cells lands exactly.
 * @param {Point} point
 * @param {Point} pivot
 * @param {number} angle
 * @param {number} aspect
 * @returns {Point} Its offset from the pivot after the turn.
 */
function turned(point, pivot, angle, aspect) {
  const [x, y] = [(point.x - pivot.x) / aspect, point.y - pivot.y];
  return {
    x: (x * Math.cos(angle) - y * Math.sin(angle)) * aspect,
    y: x * Math.sin(angle) + y * Math.cos(angle),
  };
}

/**
 * Lifts the block, turns it about its middle and sets it down. What a pure turn would miss, because
 * the block wraps or a wrong rule scrambled it, is made up along the way.
 * @param {Pose[]} poses Of the block's cells, at their destinations; changed in place.
 * @param {Point[]} starts
 * @param {number} fullAngle
 * @param {number} part
 * @param {Layout} layout
 */
function carry(poses, starts, fullAngle, part, layout) {
  const [from, to] = [middleOf(starts), middleOf(poses)];
  const middle = between(from, to, part);
  middle.y -= layout.cellHeight * 1.4 * Math.sin(Math.PI * part);
  poses.forEach((pose, at) => {
    const now = turned(starts[at], from, fullAngle * part, aspectOf(layout));
    const end = turned(starts[at], from, fullAngle, aspectOf(layout));
    pose.x = middle.x + now.x + (pose.x - to.x - end.x) * part;
    pose.y = middle.y + now.y + (pose.y - to.y - end.y) * part;
    pose.angle = fullAngle * part;
  });
}

/**
 * @param {Frame} frame
 * @param {Layout} layout
 * @param {Layout} earlier The layout of the frame's origins.
 * @param {number} time
 * @returns {Pose[]} One for each cell.
 */
export function posesAt(frame, layout, earlier, time) {
  const part = phase(time, 0.08, 1);
  const poses = frame.values.map((_, cell) => {
    const [row, column] = spotOf(frame, cell);
    const behind = (frame.shifts?.[row] ?? 0) * (1 - part);
    /** @type {Spot} */
    const spot = [row, modulo(column - behind + 0.5, frame.board.columns) - 0.5];
    const { x, y } = layout.centre(spot);
    return { x, y, spot, angle: 0, opacity: 1 };
  });
  const { origins, lit = [] } = frame;
  if (!origins || time >= 1) return poses;

  const carried = new Set(lit);
  poses.forEach((pose, cell) => {
    if (carried.has(cell)) return;
    const start = earlier.centre(origins[cell]);
    // Bystanders that wrap to another band fade across, and leave the eye on the block.
    const jumps = lit.length > 0 && earlier.band?.(origins[cell][1]) !== layout.band?.(pose.spot[1]);
    if (jumps) pose.opacity = Math.abs(1 - 2 * part);
    Object.assign(pose, between(start, pose, jumps ? Math.round(part) : part));
  });
  const starts = lit.map((cell) => earlier.centre(origins[cell]));
  const angle = ((frame.quarterTurns ?? 0) * Math.PI) / 2;
  carry(
    lit.map((cell) => poses[cell]),
    starts,
    angle,
    part,
    layout,
  );
  return poses;
}
