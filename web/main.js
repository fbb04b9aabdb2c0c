// Joins the parts. The build puts every module into one script, with this one last.
import { find } from "./dom.js";
import { showHeading } from "./heading.js";
import { durationOf } from "./motion.js";
import { showNotes } from "./notes.js";
import { Playback } from "./playback.js";
import { Theatre } from "./theatre.js";
import { Timeline, leadingFrame } from "./timeline.js";
import { currentLanguage, otherLanguage, setLanguage } from "./words.js";

/** @param {Replay} replay */
function start(replay) {
  const place = new URLSearchParams(location.hash.slice(1));
  const isEmbedded = parent !== window;
  const language = place.get("lang");
  setLanguage(language === "en" || language === "ko" ? language : replay.language);
  document.body.classList.toggle("embedded", isEmbedded);
  showHeading(replay);
  const theatre = new Theatre(replay);
  const playback = new Playback(replay.beats.length, {
    duration: (beat) => durationOf(leadingFrame(replay, beat)),
    draw: (beat, time) => theatre.draw(beat, time),
    changed: describe,
  });
  const open = (/** @type {number} */ beat) => {
    playback.jump(beat);
    theatre.settleOn(beat);
  };
  const timeline = new Timeline(replay, playback, () => open(replay.divergence ?? playback.beat));

  function describe() {
    theatre.describe(playback.beat);
    showNotes(replay, playback.beat, (choice) => theatre.draw(playback.beat, 1, choice));
    timeline.update();
    if (!playback.playing) remember();
  }

  // So that a reload, or a link, comes back here. Browsers allow only so many changes of address a second.
  let pending = 0;
  function remember() {
    if (isEmbedded) return parent.postMessage({ step: playback.beat }, "*");
    clearTimeout(pending);
    pending = window.setTimeout(
      () => history.replaceState(null, "", `#step=${playback.beat}&lang=${currentLanguage()}`),
      150,
    );
  }

  find("#language").addEventListener("click", () => {
    setLanguage(otherLanguage());
    showHeading(replay);
    describe();
  });
  open(Math.trunc(Number(place.get("step") ?? replay.opening)) || 0);
}

start(JSON.parse(find("#replay").textContent ?? ""));
