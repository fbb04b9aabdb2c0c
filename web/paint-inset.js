// The small picture beside the board.
import { between, phase } from "./motion.js";
import { restingPose, strokeCell, write } from "./pen.js";

/** @param {Easel} easel */
export function paintInset(easel) {
  const { pen, layout, colours, frame, time } = easel;
  if (!frame.inset) return;
  const { spots, labels, origins = spots, lit } = frame.inset;
  const poseOf = (/** @type {Spot} */ [row, column]) =>
    restingPose(layout, [row, frame.board.columns + 1 + column]);
  spots.forEach((spot, at) => {
    const isLit = lit.includes(at);
    strokeCell(easel, poseOf(spot), isLit ? colours.lit : colours.faint, isLit ? 2.5 : 1);
  });
  labels.forEach((label, at) => {
    const place = between(poseOf(origins[at]), poseOf(spots[at]), phase(time, 0, 0.85));
    write(pen, label, place, layout.font, colours.ink, 500);
  });
}
