// The player's own wording, and the language in use.

/** @type {Language} */
let language = "en";

export const WORDS = {
  otherLanguage: { en: "한국어", ko: "English" },
  play: { en: "Play", ko: "재생" },
  pause: { en: "Pause", ko: "일시 정지" },
  player: { en: "Replay of each step", ko: "단계별 복기" },
  first: { en: "First step", ko: "처음으로" },
  back: { en: "Previous step", ko: "이전 단계" },
  forward: { en: "Next step", ko: "다음 단계" },
  last: { en: "Last step", ko: "마지막으로" },
  again: { en: "Repeat this step", ko: "이 단계 다시 보기" },
  speed: { en: "Speed", ko: "속도" },
  timeline: { en: "Timeline", ko: "타임라인" },
  round: { en: "Round", ko: "라운드" },
  inRound: { en: "Round {}", ko: "{}라운드" },
  beforeRounds: { en: "The input", ko: "입력 상태" },
  rule: { en: "The rule", ko: "규칙" },
  mapping: { en: "As coordinates", ko: "좌표로 보면" },
  key: { en: "Key", ko: "범례" },
  choices: { en: "{} options", ko: "후보 {}개" },
  choicesHint: {
    en: "Point at one to see it on the board as it was.",
    ko: "후보를 가리키면 이동 전의 판 위에 그려 줍니다.",
  },
  taken: { en: "taken", ko: "선택" },
  state: { en: "State numbers, as a probe line", ko: "상태 값 (프로브, 곧 단계별 디버그 출력과 같은 순서)" },
  keys: { en: "Keyboard", ko: "단축키" },
  keysHelp: {
    en: "`Space` play or pause\n`←` `→` step\n`Shift` + `←` `→` round\n`Home` `End` first, last\n`R` repeat the step\n`+` `-` speed\n`D` first difference",
    ko: "`Space` 재생, 일시 정지\n`←` `→` 단계 이동\n`Shift` + `←` `→` 라운드 이동\n`Home` `End` 처음, 마지막\n`R` 단계 다시 보기\n`+` `-` 속도\n`D` 처음 달라지는 곳",
  },
  pointHint: {
    en: "Point at a cell, or tap it, for details. On a board that has the focus, the arrow keys pick a cell.",
    ko: "칸을 가리키거나 누르면 자세히 보여 줍니다. 판에 포커스가 있으면 방향키로 칸을 고릅니다.",
  },
  runOn: { en: "{} · {}", ko: "{} · {}" },
  copy: { en: "Copy", ko: "복사" },
  copied: { en: "Copied", ko: "복사했습니다" },
  zoomIn: { en: "Zoom in", ko: "확대" },
  zoomOut: { en: "Zoom out", ko: "축소" },
  unrolled: { en: "Unrolled", ko: "펼쳐 보기" },
  divergence: { en: "First difference", ko: "처음 달라지는 곳" },
  rests: { en: "This run has no such step here.", ko: "이쪽 실행에는 이 단계가 없습니다." },
  shifted: { en: "moved round", ko: "회전한 칸" },
  rose: { en: "went up", ko: "늘어남" },
  fell: { en: "went down", ko: "줄어듦" },
  differs: { en: "differs from the other run", ko: "두 실행이 서로 다른 칸" },
  arrows: { en: "which way they face, and how many", ko: "바라보는 방향과 그 수" },
  flows: { en: "passed to a neighbour", ko: "이웃으로 옮겨 간 양" },
  blank: { en: "blank", ko: "빈칸" },
  gave: { en: "−{} to {}", ko: "−{}, {} 칸으로" },
  got: { en: "+{} from {}", ko: "+{}, {} 칸에서" },
};

/** @param {Language} chosen */
export function setLanguage(chosen) {
  language = chosen;
  document.documentElement.lang = chosen;
}

export function currentLanguage() {
  return language;
}

export function otherLanguage() {
  return language === "en" ? "ko" : "en";
}

/**
 * @param {Phrase} phrase
 * @param {...Exact} parts For its {} slots, in order.
 */
export function say(phrase, ...parts) {
  return phrase[language].replace(/\{\}/g, (slot) => String(parts.shift() ?? slot));
}
