/**
 * Solves, checks, explains and shows grid puzzles. Each function is a command of the program `wend`,
 * takes its options in camel case, and gives what it prints with `--json`.
 */

/** The text or the bytes of a puzzle, the rows of a map, or a built-in "example:NAME". */
export type Puzzle = string | Uint8Array | readonly string[];
export type Place = string | readonly [x: number, y: number];
export type Size = number | string | readonly [width: number, height: number];
/** Exact: 7, 7n or "7/2". */
export type Cost = number | bigint | string;

export interface Progress {
  /** All of it in a line. */
  words: string;
  phase: string;
  seconds: number;
  states: number;
  best?: number;
  lower_bound?: number;
  fraction_done?: number;
}

export interface RunOptions {
  /** In seconds. */
  timeLimit?: number;
  /** In bytes, or as "512M". */
  memoryLimit?: number | string;
  /** Hears each note, such as that a title was skipped, when the command has ended. */
  onNote?: (note: string) => void;
  /** Called about ten times a second. Return `false` to stop with the best so far. */
  onProgress?: (progress: Progress) => boolean | void;
}

export interface FileOptions extends RunOptions {
  /** What results and messages call the puzzle. The files that it names lie beside it. */
  name?: string;
  /** Tilesets, templates and levels that an editor's map names, by their paths. */
  files?: Record<string, string | Uint8Array>;
  level?: string | number;
  separator?: "none" | "space" | "tab" | "comma" | "semicolon";
}

export interface PuzzleOptions extends FileOptions {
  /** The text of a legend. */
  legend?: string | Uint8Array;
  /** One place for each walker. */
  start?: Place | readonly Place[];
  exit?: Place;
  goal?: string | readonly string[];
  split?: boolean;
  size?: Size;
  opening?: string;
  revisit?: boolean;
  initial?: Cost;
  /** A cost, a bound such as "<=0", "any", "min" or "max". */
  target?: Cost;
  east?: string;
  west?: string;
  north?: string;
  south?: string;
}

export interface Result<Status> {
  file: string | null;
  kind: "maze" | "town" | null;
  status: Status;
  /** Why it is unsolvable, invalid or stopped. */
  reason?: string;
  /** Of a Sokoban file. */
  level?: string;
  stats?: { engine: string; phases: { name: string; seconds: number; states: number }[] };
}

export interface Outcome {
  /** A maze's keys, as they are picked up. */
  order?: string[];
  /** A town's final cost. */
  cost?: string;
  lurd?: string;
  pushes?: number;
}

export interface Solution extends Result<"solved" | "unsolvable" | "stopped">, Outcome {
  steps: number | null;
  route: string | null;
  optimal: boolean;
  lower_bound?: number;
  /** If a town's `min` or `max` was stopped: no route has a cost beyond this. */
  cost_bound?: string;
  part?: 1 | 2;
}

/** One of several results may be an error. */
export interface Failure extends Result<"error"> {
  message: string;
}

export interface Verdict extends Result<"valid" | "invalid" | "stopped">, Outcome {
  steps: number;
  shortest?: number | null;
  /** The step that breaks a rule, from 1. */
  step?: number;
  route?: string;
  legs?: { to: string; steps: number }[];
}

export interface Count extends Result<"ok" | "stopped"> {
  count: string | null;
  costs?: { cost: string; count: string }[];
}

export interface Distances extends Result<"ok" | "stopped"> {
  landmarks: { name: string; x: number; y: number; type: string }[];
  routes: {
    from: number;
    to: number;
    steps: number;
    route: string;
    doors: string[];
    keys: string[];
  }[];
  assumed?: string;
}

export interface Finding {
  code: string;
  message: string;
  places: { x: number; y: number }[];
  denied: boolean;
  /** Where each of the places stands in the files, if the format tells. */
  sources: Spot[];
  /** The legend's reason, if it accepts the finding. */
  accepted?: string;
}

export interface Spot {
  file: string;
  line: number;
  column: number;
  /** The place as the editor shows it. */
  x?: number;
  y?: number;
  id?: string;
  level?: string;
}

export interface GameOptions {
  /** More of the game's maps, by their paths in `files`. */
  alongside: readonly string[];
}

export type ExplainOptions = PuzzleOptions &
  Partial<Record<"allow" | "deny", string | readonly string[]>>;

export interface Report extends Result<"ok" | "flawed" | "stopped"> {
  summary: string;
  solvable: boolean | null;
  steps: number | null;
  optimal: boolean;
  lower_bound?: number;
  findings: Finding[];
  /** Null if there is none, and absent if that is not proved. */
  softlock?: { steps: number; route: string; optimal: boolean } | null;
  precedence?: Record<"first" | "later", { name: string; x: number; y: number }>[];
  count?: string | null;
  cheapest?: { cost: string; steps: number; route: string } | null;
  dearest?: { cost: string; steps: number; route: string } | null;
  unique_targets?: string[] | null;
}

export interface Example extends Result<"ok"> {
  name: string;
  summary: string;
}

export interface MidwayOptions extends PuzzleOptions {
  /** Keys that are in hand at the start, and gone from the map. */
  holding?: string | readonly string[];
}

export interface SolveOptions extends MidwayOptions {
  method?: "bfs" | "dijkstra" | "astar";
  stats?: boolean;
}

export interface ShowOptions extends MidwayOptions {
  /** A sheet to print, with the rules and without the solution. */
  puzzle?: boolean;
  /** The same sheet with the solution. */
  answer?: boolean;
  route?: string;
  softlock?: boolean;
  /** With the format "html": the page opens with the race of the textbook searches. */
  race?: boolean;
  act?: 1 | 2;
  seconds?: number;
  theme?: "light" | "dark";
  title?: string;
}

export interface Picture<Data> extends Result<string> {
  steps: number;
  data: Data;
}

export interface GenerateOptions extends RunOptions {
  size?: Size;
  seed?: number | bigint | string;
  keys?: number;
  doors?: number;
  loops?: number;
  bypasses?: number;
  walkers?: number;
  minSteps?: number;
  style?: "plain" | "vault";
  spentKeys?: number;
  gates?: number;
  crates?: number;
  noSoftlock?: boolean;
  solutions?: number;
  /** The town whose tolls and target are kept. */
  from?: Puzzle;
  /** A town of small whole numbers. Each of the next three implies it. */
  whole?: boolean;
  target?: number | bigint | string;
  /** Such as 16, "12-20" or [12, 20]. */
  steps?: number | string | readonly [number, number];
  difficulty?: "easy" | "medium" | "hard";
}

/** How hard a town of whole numbers is. */
export interface Rating {
  steps: number;
  effort: string;
  difficulty: "easy" | "medium" | "hard";
}

/** Bad options, bad input, or a bug in wend. The message names the place and the cause. */
export class WendError extends Error {
  constructor(message: string, cause: "usage" | "input" | "bug");
  cause: "usage" | "input" | "bug";
}

/** Part 1 and part 2 of a maze. Part 2 fails if the maze cannot be split. */
export function solve(
  puzzle: Puzzle,
  options: SolveOptions & { both: true },
): Promise<[Solution, Solution | Failure]>;
/** Every route of a town, or a uniform sample of them. */
export function solve(
  puzzle: Puzzle,
  options: SolveOptions &
    ({ all: true; limit?: number } | { sample: number; seed?: number | bigint | string }),
): Promise<Solution[]>;
/** The route with the fewest steps. A Sokoban collection needs `level`, or gives an array. */
export function solve(puzzle: Puzzle, options?: SolveOptions): Promise<Solution>;

/** Replays a route, or finds the best one that takes the keys in an order. */
export function check(puzzle: Puzzle, route: string, options?: MidwayOptions): Promise<Verdict>;
export function check(
  puzzle: Puzzle,
  options: MidwayOptions & { order: string | readonly string[] },
): Promise<Verdict>;

/** The exact number of a town's routes that meet its target. */
export function count(
  puzzle: Puzzle,
  options?: PuzzleOptions & { stats?: boolean; byCost?: boolean },
): Promise<Count>;

/** The shortest ways between a maze's starts, keys, doors and exits. */
export function distances(puzzle: Puzzle, options?: MidwayOptions): Promise<Distances>;

/** The designer's report. */
export function explain(
  puzzle: Puzzle,
  options: ExplainOptions & Partial<GameOptions> & { format: "github" | "sarif" },
): Promise<Result<"ok" | "flawed" | "stopped"> & { text: string }>;
export function explain(
  puzzle: Puzzle,
  options: ExplainOptions & GameOptions,
): Promise<Report | Report[]>;
export function explain(puzzle: Puzzle, options?: ExplainOptions): Promise<Report>;

/** Drafts a legend for a map. */
export function legend(
  map: Puzzle,
  options?: FileOptions & Partial<GameOptions>,
): Promise<Result<"ok"> & { legend: string }>;

/** An editor's map as a text map and its legend. */
export function convert(
  map: Puzzle,
  options?: PuzzleOptions,
): Promise<Result<"ok"> & { map: string; legend: string }>;

/** A picture or a page of the solution; by default SVG. */
export function show(
  puzzle: Puzzle,
  options: ShowOptions & { format: "png" | "gif" },
): Promise<Picture<Uint8Array>>;
export function show(
  puzzle: Puzzle,
  options?: ShowOptions & { format?: "svg" | "html" },
): Promise<Picture<string>>;

/** A new puzzle. The same options and seed give the same text. */
export function generate(
  kind: "maze" | "level" | "town",
  options?: GenerateOptions,
): Promise<Result<"ok" | "stopped"> & { seed: string; text: string } & Partial<Rating>>;

/** What came of testing a solver. All but `seed` and `agreed` are about its failure. */
export interface Trial extends Result<"ok" | "flawed" | "stopped"> {
  seed: string;
  agreed: number;
  fault?: "wrong" | "no-number" | "crash";
  text?: string;
  answer?: string | null;
  steps?: number;
  route?: string;
  order?: string[];
  cause?: string;
  advice?: string;
  output?: string;
  errors?: string;
}

/** Calls a solver for day 18 on many mazes, and shrinks the first on which it fails. */
export function testSolver(
  solver: (maze: string) => number | bigint | string,
  options?: Pick<RunOptions, "onNote" | "onProgress"> & {
    split?: boolean;
    seed?: number | bigint | string;
    random?: number;
  },
): Promise<Trial>;

/** The built-in puzzles, or one of them with its text. */
export function examples(): Promise<Example[]>;
export function examples(name: string): Promise<Example & { text: string }>;
