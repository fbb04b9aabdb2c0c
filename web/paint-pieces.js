// What stands on the cells and moves between them: arrows, markers, flows and paths.
import { sameSpot, shortened } from "./frame.js";
import { DIGIT_WIDTH } from "./layout.js";
import { alongPath, between, changeTimeAt, phase } from "./motion.js";
import { dart, icon, paintLine, pill, restingPose, strokeCell, takePen, write } from "./pen.js";

/** @param {Marker} marker */
function walks({ look }) {
  return look === "actor" || look === "die" || look === "piece";
}

/**
 * The middle of what is left of a room under its number.
 * @param {Easel} easel
 * @param {Point} centre
 */
function floorOf({ frame, layout }, { x, y }) {
  return { x, y: y + (frame.board.kind === "rooms" ? layout.cellHeight * 0.1 : 0) };
}

/**
 * The frame's own pieces where the step has reached, and the previous frame's elsewhere.
 * @template {{at: Spot}} Piece
 * @param {Easel} easel
 * @param {(frame: Frame) => Piece[] | undefined} piecesOf
 */
function piecesNow({ frame, previous = frame, time }, piecesOf) {
  const reached = (/** @type {Piece} */ { at }) => time >= changeTimeAt(frame, at);
  return [
    ...(piecesOf(frame) ?? []).filter(reached),
    ...(piecesOf(previous) ?? []).filter((piece) => !reached(piece)),
  ];
}

/** @param {Easel} easel */
function paintArrows(easel) {
  const { pen, layout, colours, frame, time } = easel;
  // While flows are under way, they stand for the arrows.
  if (frame.flows) pen.globalAlpha = 1 - phase(time, 0, 0.15) + phase(time, 0.75, 0.95);
  const arrows = piecesNow(easel, (shown) => shown.arrows);
  const longest = Math.max(1, ...arrows.map(({ count }) => String(count).length));
  // Counts go beside their arrows while there is room, and under them after that.
  const beside = layout.font * (1.3 + longest * 0.75 * DIGIT_WIDTH) <= layout.cellWidth / 3;
  const size = Math.max(8.5, layout.font * (beside ? 0.75 : 0.62));
  const room = Math.floor((layout.cellWidth / 3 - 2) / (size * DIGIT_WIDTH));
  for (const { at, towards, count } of arrows) {
    const angle = ((towards - 2) * Math.PI) / 4;
    const middle = floorOf(easel, layout.centre(at));
    const x = middle.x + Math.round(Math.cos(angle)) * layout.cellWidth * 0.32;
    const y = middle.y + Math.round(Math.sin(angle)) * layout.cellHeight * 0.255;
    const text = frame.arrowMeaning ? String(count) : shortened(count, room);
    const arrow = beside ? { x: x - (size * DIGIT_WIDTH * text.length) / 2, y } : { x, y: y - size * 0.5 };
    const number = beside ? { x: x + layout.font * 0.65, y } : { x, y: y + size * 0.6 };
    dart(pen, arrow, angle, layout.font * (beside ? 1.05 : 0.7), colours.accent);
    write(pen, text, number, size, colours.ink, 500);
  }
  pen.globalAlpha = 1;
}

/**
 * An amount on its way. Between small cells its figure would hide theirs, so only an arrowhead travels.
 * @param {Easel} easel
 * @param {Exact} amount
 * @param {Point} at
 * @param {number} angle
 */
function paintParcel(easel, amount, at, angle) {
  const { pen, layout, colours } = easel;
  if (layout.cellHeight < 36) return dart(pen, at, angle, layout.font * 0.7, colours.accent);
  const size = Math.max(9, layout.font * 0.72);
  const text = shortened(amount, 4);
  const reach = size * (1.25 + Math.abs(Math.cos(angle)) * (text.length - 1) * 0.3);
  dart(
    pen,
    { x: at.x + Math.cos(angle) * reach, y: at.y + Math.sin(angle) * reach },
    angle,
    size,
    colours.accent,
    0,
  );
  pill(easel, text, at, size, colours.accent);
}

/** @param {Easel} easel */
function paintFlows(easel) {
  const { pen, layout, colours, frame, time } = easel;
  for (const flow of frame.flows ?? []) {
    const [from, to] = [flow.from, flow.to].map((spot) => floorOf(easel, layout.centre(spot)));
    if (!easel.visible(from) && !easel.visible(to)) continue;
    const wraps = layout.band?.(flow.from[1]) !== layout.band?.(flow.to[1]);
    if (wraps)
      Object.assign(to, {
        x: from.x + (flow.to[1] - flow.from[1]) * (layout.cellWidth + layout.gap),
        y: from.y,
      });
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    if (frame.board.kind !== "rooms")
      dart(pen, between(from, to, 0.5), angle, layout.font * 0.5, colours.accent, 0);
    pen.globalAlpha = phase(time, 0, 0.12) - phase(time, 0.72, 0.9);
    if (pen.globalAlpha > 0) {
      const at = between(from, to, phase(time, 0.1, 0.75));
      paintParcel(easel, flow.amount, at, angle);
    }
    pen.globalAlpha = 1;
  }
}

/**
 * Each leg keeps to its right, so a way there and back shows as two numbered arrows.
 * @param {Easel} easel
 * @param {Spot[]} path
 * @param {number} legsShown
 */
function paintPath(easel, path, legsShown) {
  const { pen, layout, colours } = easel;
  const colour = easel.preview && !easel.preview.taken ? colours.trail : colours.lit;
  // Only rooms have space for numbered legs, and one step needs no line.
  if (easel.frame.board.kind !== "rooms") {
    const points = path.slice(0, Math.floor(legsShown) + 1).map((spot) => layout.centre(spot));
    pen.globalAlpha = 0.55;
    if (path.length > 2 || easel.preview) paintLine(easel, points, colour, layout.font / 4);
    pen.globalAlpha = 1;
    return;
  }
  /** @type {Map<string, number>} */
  const crossings = new Map();
  for (let leg = 0; leg < Math.min(legsShown, path.length - 1); ++leg) {
    const [from, to] = [path[leg], path[leg + 1]].map((spot) => floorOf(easel, layout.centre(spot)));
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const crossing = `${path[leg]} ${path[leg + 1]}`;
    const lane = crossings.get(crossing) ?? 0;
    crossings.set(crossing, lane + 1);
    // Upright legs pass wide of the number at the top of a room.
    const upright = Math.round(Math.sin(angle));
    const size = Math.max(9, layout.font * 0.62);
    const aside = size * (1 + Math.abs(upright) * 1.1 + lane * 1.6);
    // And their figures keep to the upper room's side of the wall.
    const [start, middle, end] = [
      0.2,
      0.5 - 0.18 * upright,
      0.74 + 0.14 * Math.abs(Math.min(0, upright)),
    ].map((part) => {
      const { x, y } = between(from, to, part);
      return { x: x - Math.sin(angle) * aside, y: y + Math.cos(angle) * aside };
    });
    pen.beginPath();
    pen.moveTo(start.x, start.y);
    pen.lineTo(end.x, end.y);
    pen.strokeStyle = colour;
    pen.lineWidth = layout.font / 6;
    pen.stroke();
    dart(pen, end, angle, layout.font * 0.75, colour, 0);
    pill(easel, String(leg + 1), middle, size, colour);
  }
}

/**
 * @param {Easel} easel
 * @param {Marker} marker
 * @param {Point} at
 * @param {number} size
 */
function paintToken({ pen, colours }, marker, at, size) {
  pen.beginPath();
  pen.arc(at.x, at.y, size / 2, 0, 2 * Math.PI);
  pen.fillStyle = colours.ink;
  pen.fill();
  if (!marker.outline) return write(pen, marker.glyph + marker.label, at, size * 0.55, colours.paper, 700);
  icon(pen, marker.outline, at, size * 0.86, colours.paper);
}

/**
 * @param {Easel} easel
 * @param {Marker} marker
 * @param {Point} at
 * @param {number} reach
 * @param {string} colour
 */
function paintHeading({ pen, layout }, { heading }, at, reach, colour) {
  if (heading === undefined) return;
  const angle = ((heading - 2) * Math.PI) / 4;
  const across = reach * Math.max(1, layout.cellWidth / layout.cellHeight);
  dart(
    pen,
    { x: at.x + Math.cos(angle) * across, y: at.y + Math.sin(angle) * reach },
    angle,
    layout.font * 0.62,
    colour,
    0,
  );
}

/**
 * A ring round the cell's number.
 * @param {Easel} easel
 * @param {Marker} marker
 * @param {Point} at
 * @param {number} side
 */
function paintPiece(easel, marker, at, side) {
  const { pen, layout, colours, time } = easel;
  const colour = colours[marker.tone];
  const [width, height] = [layout.cellWidth - side * 0.22, layout.cellHeight - side * 0.22];
  pen.beginPath();
  pen.roundRect(at.x - width / 2, at.y - height / 2, width, height, side / 2);
  Object.assign(pen, { strokeStyle: colour, lineWidth: layout.font / 8 });
  pen.stroke();
  paintHeading(easel, marker, at, side * 0.46, colour);
  if (marker.from && marker.label && time < 0.85)
    pill(easel, marker.label, at, Math.max(9, layout.font * 0.8), colour);
}

/**
 * From above: the old top narrows at the front as the new one opens out behind it.
 * @param {Easel} easel
 * @param {Marker} marker
 * @param {Point} at
 * @param {number} size
 */
function paintDie({ pen, colours, frame, previous, time }, marker, at, size) {
  const [from, to] = frame.path ?? [marker.at, marker.at];
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const angle = (frame.path ? phase(time, 0, 0.85) : 1) * (Math.PI / 2);
  const [closing, opening] = [Math.cos(angle), Math.sin(angle)];
  const old = previous?.markers?.find(({ look }) => look === "die")?.label ?? "";
  const faces = [
    { label: old, span: closing, lead: opening / 2 },
    { label: marker.label, span: opening, lead: -closing / 2 },
  ];
  for (const { label, span, lead } of faces.filter((face) => face.span > 0.02)) {
    pen.save();
    pen.translate(at.x + across * lead * size, at.y + down * lead * size);
    pen.scale(across ? span : 1, down ? span : 1);
    pen.beginPath();
    pen.roundRect(-size / 2, -size / 2, size, size, size / 6);
    pen.fillStyle = span > 0.7 ? colours.ink : colours.faint;
    pen.fill();
    write(pen, label, { x: 0, y: 0 }, size * 0.6, colours.paper, 700);
    pen.restore();
    takePen(pen);
  }
}

/**
 * Its ends slide from where they were.
 * @param {Easel} easel
 */
function paintChain(easel) {
  const { layout, frame, previous, time } = easel;
  if (!frame.chain) return;
  const points = frame.chain.map((spot) => layout.centre(spot));
  const tail = frame.path && previous?.chain?.[0];
  if (frame.path && tail) {
    points[points.length - 1] = alongPath(frame.path, layout, time);
    if (points.length > 1) points.unshift(alongPath([tail, frame.chain[0]], layout, time));
  }
  paintLine(
    easel,
    [points[0], ...points],
    easel.colours.good,
    Math.min(layout.cellWidth, layout.cellHeight) * 0.55,
  );
}

/**
 * @param {Easel} easel
 * @param {Marker} marker
 */
function paintMarker(easel, marker) {
  const { pen, layout, colours, frame } = easel;
  const pose = restingPose(layout, marker.at);
  const inRoom = frame.board.kind === "rooms";
  const side = Math.min(layout.cellWidth, layout.cellHeight);
  if (walks(marker)) {
    const isWalker = frame.path && sameSpot(frame.path[frame.path.length - 1], marker.at);
    const way = marker.from ? [marker.from, marker.at] : isWalker ? frame.path : undefined;
    const at = way ? alongPath(way, layout, easel.time) : pose;
    if (marker.look === "piece") return paintPiece(easel, marker, at, side);
    paintHeading(easel, marker, floorOf(easel, at), side * (inRoom ? 0.24 : 0.5), colours.ink);
    if (marker.look === "die") paintDie(easel, marker, at, side * 0.8);
    else paintToken(easel, marker, floorOf(easel, at), side * (inRoom ? 0.33 : 0.8));
    // The number that it stands on moves to a corner.
    const covered = frame.values[easel.poses.findIndex(({ spot }) => sameSpot(spot, marker.at))];
    if (inRoom || frame.tiles || frame.texts || covered === frame.blank || easel.time < 0.85) return;
    const corner = { x: pose.x + side * 0.38, y: pose.y + side * 0.38 };
    return pill(easel, String(covered), corner, Math.max(9, layout.font * 0.7), colours.accent);
  }
  if (marker.look === "ground") return;
  pen.beginPath();
  layout.outline(pen, pose);
  if (marker.look === "fixture") {
    pen.fillStyle = colours.ink;
    pen.fill();
    return paintToken(easel, marker, pose, side * 0.9);
  }
  pen.globalAlpha = 0.3 / (1 + (Number(marker.label) || 0));
  pen.fillStyle = colours.trail;
  pen.fill();
  pen.globalAlpha = 1;
  strokeCell(easel, pose, colours.trail, 1.5, [2, 4]);
  const corner = { x: pose.x - layout.cellWidth * 0.34, y: pose.y - layout.cellHeight * 0.385 };
  pill(easel, marker.glyph + marker.label, corner, Math.max(8.5, layout.font * 0.6), colours.trail);
}

/** @param {Easel} easel */
export function paintPieces(easel) {
  const { frame, preview, time } = easel;
  const ofLook = (/** @type {Frame} */ { markers }, /** @type {boolean} */ actors) =>
    markers?.filter((marker) => walks(marker) === actors);
  for (const marker of piecesNow(easel, (shown) => ofLook(shown, false))) paintMarker(easel, marker);
  paintFlows(easel);
  paintChain(easel);
  if (preview) paintPath(easel, preview.path, Infinity);
  else if (frame.path) paintPath(easel, frame.path, time * (frame.path.length - 1));
  if (frame.board.kind === "rooms") paintArrows(easel);
  for (const marker of ofLook(frame, true) ?? []) paintMarker(easel, marker);
}
