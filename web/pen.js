// Small marks that the painters share.
import { DIGIT_WIDTH } from "./layout.js";

const FONT_FAMILY = "system-ui, sans-serif";
const SMALLEST_FONT = 6;
/** The weight of state numbers, and of nothing else. */
export const VALUE_WEIGHT = 600;

/** @type {WeakMap<CanvasRenderingContext2D, string>} */
const fontsInUse = new WeakMap();

/**
 * Call when the canvas has been reset.
 * @param {CanvasRenderingContext2D} pen
 */
export function takePen(pen) {
  fontsInUse.delete(pen);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {Point} at
 * @param {number} size
 * @param {string} colour
 */
export function write(pen, text, at, size, colour, weight = 400) {
  if (size < SMALLEST_FONT) return;
  // Setting a font is slow, and thousands of cells share one.
  const font = `${weight} ${size.toFixed(1)}px ${FONT_FAMILY}`;
  if (fontsInUse.get(pen) !== font) pen.font = font;
  fontsInUse.set(pen, font);
  pen.fillStyle = colour;
  pen.fillText(text, at.x, at.y + size * 0.05);
}

/**
 * Text on a rounded patch of colour.
 * @param {Easel} easel
 * @param {string} text
 * @param {Point} at
 * @param {number} size
 * @param {string} colour
 */
export function pill({ pen, colours }, text, at, size, colour) {
  const height = size * 1.45;
  const width = Math.max(height, size * (text.length * DIGIT_WIDTH + 0.7));
  pen.beginPath();
  pen.roundRect(at.x - width / 2, at.y - height / 2, width, height, height / 2);
  pen.fillStyle = colour;
  pen.fill();
  write(pen, text, at, size, colours.paper, 700);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} outline SVG path data in a 24 × 24 box.
 * @param {Point} at
 * @param {number} size
 * @param {string} colour
 */
export function icon(pen, outline, at, size, colour) {
  const shape = new Path2D();
  shape.addPath(new Path2D(outline), { a: size / 24, d: size / 24, e: at.x - size / 2, f: at.y - size / 2 });
  pen.fillStyle = colour;
  pen.fill(shape, "evenodd");
}

/**
 * An arrowhead.
 * @param {CanvasRenderingContext2D} pen
 * @param {Point} at
 * @param {number} angle Clockwise from pointing right.
 * @param {number} size
 * @param {string} colour
 * @param {number} notch How far its back is cut in, from 0 to 1.
 */
export function dart(pen, at, angle, size, colour, notch = 0.45) {
  const [cos, sin] = [(Math.cos(angle) * size) / 2, (Math.sin(angle) * size) / 2];
  pen.beginPath();
  for (const [ahead, aside] of [
    [1, 0],
    [-1, 0.7],
    [notch - 1, 0],
    [-1, -0.7],
  ]) {
    pen.lineTo(at.x + ahead * cos - aside * sin, at.y + ahead * sin + aside * cos);
  }
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * @param {Easel} easel
 * @param {Pose} pose
 * @param {string} colour
 * @param {number} width
 * @param {number[]} dashes
 */
export function strokeCell({ pen, layout }, pose, colour, width, dashes = []) {
  pen.beginPath();
  layout.outline(pen, pose);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}

/**
 * @param {Layout} layout
 * @param {Spot} spot
 * @returns {Pose}
 */
export function restingPose(layout, spot) {
  return { ...layout.centre(spot), spot, angle: 0, opacity: 1 };
}

/**
 * @param {Easel} easel
 * @param {Point[]} points
 * @param {string} colour
 * @param {number} width
 */
export function paintLine({ pen }, points, colour, width) {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round" });
  pen.stroke();
  pen.lineCap = "butt";
}
