// What is drawn for the reader and is no part of the state: axes, turns, differences, the pointed cell.
import { originOf, sameSpot } from "./frame.js";
import { LABEL_ROOM } from "./layout.js";
import { dart, pill, restingPose, strokeCell, write } from "./pen.js";

/**
 * @param {Easel} easel
 * @param {Point} scroll
 */
export function paintAxes({ pen, layout, colours, frame, time, visible }, scroll) {
  const labels = layout.labels();
  if (labels.some(({ pinned }) => pinned)) {
    pen.fillStyle = colours.paper;
    if (scroll.x > 0) pen.fillRect(scroll.x, scroll.y, LABEL_ROOM, layout.height);
    if (scroll.y > 0) pen.fillRect(scroll.x, scroll.y, layout.width, LABEL_ROOM);
  }
  // The labels are those of the new layout, so they wait for it.
  if (frame.origins && time < 1) return;
  for (const label of labels) {
    if (label.pinned) label[label.pinned] += scroll[label.pinned];
    if (visible(label)) write(pen, label.text, label, 11, colours.faint);
  }
}

/** @param {Easel} easel */
export function paintHubs({ pen, layout, colours, frame }) {
  for (let row = 0; layout.hub && row < frame.board.rows; ++row) {
    const { x, y, radius } = layout.hub(row);
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = frame.shifts?.[row] ? colours.litFill : colours.line;
    pen.fill();
  }
}

/**
 * How far each row slid, at the end of its last column.
 * @param {Easel} easel
 */
export function paintShifts(easel) {
  const { frame, layout, colours } = easel;
  if (layout.font < 7 || easel.time < 1) return;
  frame.shifts?.forEach((shift, row) => {
    if (shift === 0) return;
    const arrow = (layout.round ? "↺↻" : "←→")[shift > 0 ? 1 : 0];
    const at = layout.hub?.(row) ?? layout.centre([row, frame.board.columns - 0.5]);
    if (layout.hub) at.y += layout.font;
    if (!layout.round) at.x += LABEL_ROOM * 0.7;
    pill(easel, arrow + Math.abs(shift), at, Math.max(9, layout.font * 0.6), colours.lit);
  });
}

/** @param {Easel} easel */
export function paintDifferences(easel) {
  const { layout, colours, frame } = easel;
  if (easel.time < 1) return;
  const filled = frame.spots && new Set(frame.spots.map(String));
  for (const spot of easel.differing) {
    if (filled && !filled.has(String(spot))) continue;
    const pose = restingPose(layout, spot);
    if (!easel.visible(pose)) continue;
    strokeCell(easel, pose, colours.bad, Math.min(3, layout.font / 5), [layout.font / 2.5, layout.font / 5]);
    const reach = layout.round ? 0.36 : 0.47;
    const corner = { x: pose.x + layout.cellWidth * reach, y: pose.y - layout.cellHeight * reach };
    if (layout.font >= 11) pill(easel, "≠", corner, Math.max(9, layout.font * 0.55), colours.bad);
  }
}

/**
 * Rings the cell, and shows where it stood before the step.
 * @param {Easel} easel
 * @param {Layout} earlier
 * @param {number} cell
 */
export function paintPointed(easel, earlier, cell) {
  const { pen, colours, frame } = easel;
  const pose = easel.poses[cell];
  strokeCell(easel, pose, colours.ink, 2);
  const origin = originOf(frame, cell);
  const start = restingPose(earlier, origin);
  if (Math.hypot(start.x - pose.x, start.y - pose.y) < 1 || (!frame.origins && sameSpot(origin, pose.spot)))
    return;
  strokeCell(easel, start, colours.ink, 1.5, [4, 4]);
  const angle = Math.atan2(pose.y - start.y, pose.x - start.x);
  const short = easel.layout.cellHeight * 0.45;
  const end = { x: pose.x - Math.cos(angle) * short, y: pose.y - Math.sin(angle) * short };
  pen.beginPath();
  pen.moveTo(start.x, start.y);
  pen.lineTo(end.x, end.y);
  pen.stroke();
  dart(pen, end, angle, 10, colours.ink);
}
