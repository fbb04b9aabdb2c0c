// Joins the parts. The build puts every module into one script, with this one last.
import { find } from "./dom.js";
import { showHeading } from "./heading.js";
import { durationOf } from "./motion.js";
import { showNotes } from "./notes.js";
import { Playback } from "./playback.js";
import { Theatre } from "./theatre.js";
import { Timeline, leadingFrame } from "./timeline.js";
import { otherLanguage, setLanguage } from "./words.js";

/** @param {Replay} replay */
function start(replay) {
  setLanguage(replay.language);
  showHeading(replay);
  const theatre = new Theatre(replay);
  const playback = new Playback(replay.beats.length, {
    duration: (beat) => durationOf(leadingFrame(replay, beat)),
    draw: (beat, time) => theatre.draw(beat, time),
    changed: describe,
  });
  const open = (/** @type {number} */ beat) => {
    playback.jump(beat);
    theatre.revealDifference(beat);
  };
  const timeline = new Timeline(replay, playback, () => open(replay.divergence ?? playback.beat));

  function describe() {
    theatre.describe(playback.beat);
    showNotes(replay, playback.beat, (choice) => theatre.draw(playback.beat, 1, choice));
    timeline.update();
  }

  find("#language").addEventListener("click", () => {
    setLanguage(otherLanguage());
    showHeading(replay);
    describe();
  });
  open(replay.opening);
}

start(JSON.parse(find("#replay").textContent ?? ""));
