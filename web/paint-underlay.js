// What lies on the cells and under their numbers: tinted ground, tracks, strokes and walls.
import { between } from "./motion.js";
import { paintLine, restingPose } from "./pen.js";

/** @param {Easel} easel */
export function paintUnderlay(easel) {
  const { pen, layout, colours, frame } = easel;
  pen.globalAlpha = 0.3;
  for (const { at, tone } of frame.markers?.filter(({ look }) => look === "ground") ?? []) {
    pen.beginPath();
    layout.outline(pen, restingPose(layout, at));
    pen.fillStyle = colours[tone];
    pen.fill();
  }
  for (const { from, to, kind } of frame.lines ?? []) {
    let ends = [from, to].map((spot) => layout.centre(spot));
    if (kind === "wall") {
      const { x, y } = between(ends[0], ends[1], 0.5);
      const reach = from[0] === to[0] ? [0, layout.cellHeight / 2] : [layout.cellWidth / 2, 0];
      ends = [-1, 1].map((side) => ({ x: x + side * reach[0], y: y + side * reach[1] }));
    }
    pen.globalAlpha = { track: 0.25, stroke: 0.5, wall: 1 }[kind];
    const colour = { track: colours.faint, stroke: colours.accent, wall: colours.ink }[kind];
    paintLine(easel, ends, colour, layout.font / (kind === "track" ? 6 : 4));
  }
}
