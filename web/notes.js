// Beside the picture: the rule, the key, the rival options and the state numbers.
import { element, find, prose } from "./dom.js";
import { changeOf, shortened } from "./frame.js";
import { leadingFrame, stepName } from "./timeline.js";
import { WORDS, say } from "./words.js";

/**
 * @param {Frame[]} frames
 * @param {boolean} differs
 */
function keyOf(frames, differs) {
  /** @type {Map<string, HTMLElement>} */
  const entries = new Map();
  /** @type {(look: string, sign: string | Node, meaning: Phrase) => void} */
  const add = (look, sign, meaning) => {
    entries.set(meaning.en, element("li", "", element("span", `sign ${look}`, sign), say(meaning)));
  };
  if (differs) add("differs", "≠", WORDS.differs);
  for (const frame of frames) {
    const changed = (/** @type {(change: bigint) => boolean} */ test) =>
      frame.before &&
      !frame.tiles &&
      frame.values.some((value, cell) => value !== frame.blank && test(changeOf(frame, cell)));
    if (frame.shifts?.some(Boolean)) add("lit", "", WORDS.shifted);
    if (frame.litMeaning) add("lit", "", frame.litMeaning);
    if (changed((change) => change > 0n)) add("rose", "▲", WORDS.rose);
    if (changed((change) => change < 0n)) add("fell", "▼", WORDS.fell);
    if (frame.arrows) add("rose", "➤", frame.arrowMeaning ?? WORDS.arrows);
    else if (frame.flows) add("rose", "▸", WORDS.flows);
    for (const tile of frame.tiles ?? [])
      add(`tile ${tile.tone}`, tile.outline ? iconOf(tile) : "■", tile.name);
    if (frame.inset) add("tile", "✚", frame.inset.name);
    for (const marker of frame.markers ?? []) add(marker.look, iconOf(marker), marker.name);
  }
  return [...entries.values()];
}

/** @param {Sign} sign */
function iconOf({ outline, glyph }) {
  if (!outline) return glyph;
  const icon = /** @type {HTMLTemplateElement} */ (find("#icon")).content.cloneNode(true);
  /** @type {DocumentFragment} */ (icon).querySelector("path")?.setAttribute("d", outline);
  return icon;
}

/**
 * @param {Choice} choice
 * @param {(choice?: Choice) => void} preview
 */
function choiceRow(choice, preview) {
  const verdict = choice.taken ? element("em", "", `✓ ${say(WORDS.taken)}`) : "";
  const row = element(
    "li",
    "",
    element("span", "", say(choice.name)),
    verdict,
    element("b", "", shortened(choice.score, 9)),
  );
  row.tabIndex = 0;
  for (const event of ["pointerenter", "focus"]) row.addEventListener(event, () => preview(choice));
  for (const event of ["pointerleave", "blur"]) row.addEventListener(event, () => preview());
  return row;
}

/**
 * @param {Replay} replay
 * @param {number} beat
 * @param {(choice?: Choice) => void} preview
 */
export function showNotes(replay, beat, preview) {
  const { takes, differing = [] } = replay.beats[beat];
  const frames = takes.map(({ frame }, run) => replay.runs[run].frames[frame]);
  const { round, step: shownStep, mapping } = leadingFrame(replay, beat);
  const step = (beat === replay.divergence && replay.divergentStep) || shownStep;
  const rule = replay.rules.find((known) => known.step === step)?.rule;
  find("#now-round").textContent = round === 0 ? say(WORDS.beforeRounds) : say(WORDS.inRound, round);
  find("#now-step").textContent = stepName(replay, step);
  find("#now-divergent").hidden = beat !== replay.divergence;
  find("#rule").replaceChildren(...prose(rule ? say(rule) : ""));
  find("#mapping-note").hidden = !mapping || step !== shownStep;
  find("#mapping").textContent = mapping ? say(mapping) : "";
  find("#key").replaceChildren(
    ...keyOf(
      frames.filter((_, run) => !takes[run].rests),
      differing.length > 0,
    ),
  );

  const choices = (!takes[0].rests && frames[0].choices) || [];
  find("#choices-note").style.visibility = choices.length === 0 ? "hidden" : "";
  find("#choices-title").textContent = say(WORDS.choices, choices.length);
  find("#choices").replaceChildren(...choices.map((choice) => choiceRow(choice, preview)));
  find("#state").textContent = frames.map((frame) => `@${frame.step} ${frame.values.join(" ")}`).join("\n\n");
}
