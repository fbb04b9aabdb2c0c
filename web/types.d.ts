// What src/render/page.cpp and scene_json.cpp write into the page. See src/core/scene.hpp for meanings.

type Language = "en" | "ko";
type Phrase = Record<Language, string>;
/** A string when it is too large for a number. */
type Exact = number | string;
type Spot = [row: number, column: number];

interface Board {
  kind: "grid" | "rooms" | "stacks" | "rings" | "wheels";
  rows: number;
  columns: number;
  rowName: Phrase;
  columnName: Phrase;
  firstLabel: number;
  corner: Spot;
}

interface Sign {
  look: "actor" | "trail" | "fixture" | "die" | "piece" | "ground";
  glyph: string;
  name: Phrase;
  outline: string;
}

interface Marker extends Sign {
  at: Spot;
  label: string;
  tone: Colour;
  heading?: number;
  from?: Spot;
}

interface Tile extends Sign {
  value: number;
  tone: Colour;
}

interface Inset {
  name: Phrase;
  spots: Spot[];
  labels: string[];
  origins?: Spot[];
  lit: number[];
}

interface Choice {
  name: Phrase;
  score: Exact;
  taken: boolean;
  path: Spot[];
}

interface Frame {
  round: number;
  step: string;
  board: Board;
  values: Exact[];
  caption: Phrase;
  before?: Exact[];
  blank?: number;
  spots?: Spot[];
  origins?: Spot[];
  shifts?: number[];
  quarterTurns?: number;
  mapping?: Phrase;
  lit?: number[];
  litMeaning?: Phrase;
  path?: Spot[];
  chain?: Spot[];
  texts?: string[];
  inUse?: Spot;
  lines?: { from: Spot; to: Spot; kind: "track" | "stroke" | "wall" }[];
  tiles?: Tile[];
  inset?: Inset;
  markers?: Marker[];
  arrowMeaning?: Phrase;
  arrows?: { at: Spot; towards: number; count: Exact }[];
  flows?: { from: Spot; to: Spot; amount: Exact }[];
  shares?: number[];
  choices?: Choice[];
  facts?: { name: Phrase; value: string }[];
}

interface Run {
  title: Phrase;
  outcome: Phrase;
  frames: Frame[];
}

interface Beat {
  round: number;
  takes: { frame: number; rests: boolean }[];
  differing?: Spot[];
}

interface Block {
  kind: "heading" | "paragraph" | "plain" | "preformatted" | "source";
  text: Phrase;
  label: Phrase;
  /** Lines of a source, from 1. */
  marked: number[];
}

interface Replay {
  language: Language;
  title: Phrase;
  slug: string;
  number: number;
  opening: number;
  inputName: Phrase;
  divergence?: number;
  /** It may be one that has no frame, such as the stop test. */
  divergentStep?: string;
  summary?: Phrase;
  rules: { step: string; name: Phrase; rule: Phrase }[];
  panel: Block[];
  beats: Beat[];
  runs: Run[];
}

// The player's own types.

interface Point {
  x: number;
  y: number;
}

/** Where a board's places lie on the canvas. */
interface Layout {
  width: number;
  height: number;
  font: number;
  cellWidth: number;
  cellHeight: number;
  gap: number;
  /** Of a place; on rings the column may be fractional. */
  centre(spot: Spot): Point;
  /** Adds a cell's edge to the current path. */
  outline(pen: CanvasPath, pose: Pose): void;
  /** Axis labels. One that is `pinned` keeps that coordinate while the board scrolls. */
  labels(): (Point & { text: string; pinned?: "x" | "y" })[];
  /** Only where long rows continue in further bands. */
  band?(column: number): number;
  round?: boolean;
  /** Only of wheels. */
  hub?(row: number): Point & { radius: number };
}

/** Where a cell is at one instant. */
interface Pose extends Point {
  spot: Spot;
  angle: number;
  opacity: number;
}

/** One instant of one run. */
interface Shot {
  frame: Frame;
  previous?: Frame;
  /** From 0, before the step, to 1, after it. */
  time: number;
  differing: Spot[];
  preview?: Choice;
}

type Colour =
  | "paper"
  | "ink"
  | "faint"
  | "line"
  | "cell"
  | "water"
  | "accent"
  | "lit"
  | "litFill"
  | "bad"
  | "good"
  | "warm"
  | "bright"
  | "pale"
  | "trail";

/** All that painting needs. */
interface Easel extends Shot {
  pen: CanvasRenderingContext2D;
  colours: Record<Colour, string>;
  layout: Layout;
  poses: Pose[];
  visible(point: Point): boolean;
}

/** The data of a page for many sources, from src/report/group.cpp. */
interface Group {
  language: Replay["language"];
  headline: Phrase;
  lists: { label: Phrase; totals: { name: string; passed: number; of: number }[] }[];
  rows: {
    source: string;
    problem: Phrase;
    state: string;
    verdict: Phrase;
    note: Phrase;
    replay: Replay | null;
  }[];
  player: string;
}
