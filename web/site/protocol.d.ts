// What passes between the page, a worker, and the C++ in src/browser.

type Bytes = Uint8Array<ArrayBuffer>;
type RuntimeName = "python" | "clang";
type SourceLanguage = "python" | "cpp" | "c" | "java";

/** Written by the build: the files of each part, by the name that their loader asks for. */
declare const PARTS: Record<"guide" | "judge" | RuntimeName, Record<string, { path: string; size: number }>>;

/** Written by the build, for the service worker: a first visit's files, all files, and the page's own copy. */
declare const VERSION: { first: string[]; all: string[]; page: string };

interface Problem {
  slug: string;
  number: number;
  title: Phrase;
  group: Phrase;
  countsCases: boolean;
}

interface RulePiece {
  kind: "title" | "heading" | "step" | "paragraph" | "bullet" | "command" | "table" | "picture" | "gap";
  text: string;
  rows: string[][];
}

interface CheckRequest {
  problem: string;
  /** Its ending gives the language. */
  name: string;
  code: string;
  exam: boolean;
  input?: string;
  random?: number;
  hangsOn?: string;
  labsHang?: boolean;
}

/** The fields of `check --json` that the page uses. */
interface Report {
  verdict: string;
  counterexample: { input: string } | null;
  location: { lines: number[] } | null;
  edits: { line: number; before: string; after: string }[];
  remarks: { line: number | null }[];
}

/** One of: a refusal, a failure that may be the browser's doing, or the report at each level of --reveal. */
interface CheckResult {
  error?: Phrase;
  doubt?: Phrase;
  detail?: string;
  input?: string;
  levels?: { report: Report; replay: string; hasOwnInput: boolean }[];
}

interface BuildCall {
  call: "build";
  text: string;
  file: string;
  options: string[];
}

interface RunCall {
  call: "run";
  id: number;
  isOriginal: boolean;
  input: string;
  seconds: number;
  /** The most that any run may take. */
  wholeSeconds: number;
  bytes: number;
  isCold: boolean;
  lendsStreams: boolean;
  orders: string;
}

type HostCall =
  BuildCall | RunCall | { call: "phase"; phase: Phrase } | { call: "early"; result: CheckResult };

interface Ending {
  exitCode?: number;
  signal?: number;
  exceeded?: "time" | "memory" | "output";
}

interface Runtime {
  build(call: BuildCall): { id: number; log: string };
  run(call: RunCall, streams: import("./worker/streams.js").Streams): Ending;
  /** Forgets its programs. */
  clear(): void;
}

/** From a worker, before its reply. `busy` says what it is about to do, which may never end. */
interface News {
  phase?: Phrase;
  early?: CheckResult;
  busy?: { input?: string; isOriginal?: boolean; seconds?: number };
  reply?: any;
  fault?: string;
}

declare module "*.cjs" {
  const create: (settings: object) => Promise<any>;
  export default create;
}
declare module "pyodide/pyodide.asm.mjs";
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.h" {
  const text: string;
  export default text;
}
declare module "*.c" {
  const text: string;
  export default text;
}
declare module "*.html" {
  const text: string;
  export default text;
}
