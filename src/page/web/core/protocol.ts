// The calls that the Rust bridge in src/page answers, and their data.
// Cells count from 0 in reading order. A digit runs from 1 to the size, and 0 is a blank.

import type { Said } from "../text";

export const VARIANTS = ["classic", "diagonal", "jigsaw"] as const;
export type Variant = (typeof VARIANTS)[number];

export interface Shape {
  size: number;
  variant: Variant;
  /** The box or region of each cell. */
  regions: number[];
}

/** A grid, with the names that its file gives to its digits, rows and columns. */
export interface Puzzle {
  shape: Shape;
  symbols: string[];
  rows: string[];
  columns: string[];
  clues: number[];
  entries: number[];
  /** The pencil marks of each cell, with bit 0 for the digit 1. */
  marks: number[];
}

export const FAULTS = ["red", "magenta", "wrong", "altered", "bad", "ambiguous"] as const;
export type Fault = (typeof FAULTS)[number];
export type Faults = Partial<Record<Fault, number[]>>;

export const JOBS = ["check", "solve", "rate", "reset"] as const;
export type Job = (typeof JOBS)[number] | "inspect";

export const STATUSES = [
  "solved",
  "correct",
  "incomplete",
  "multiple",
  "wrong",
  "conflict",
  "unsolvable",
  "invalid",
  "gave-up",
] as const;
export type Status = (typeof STATUSES)[number];

export interface Place {
  sheet: string | null;
  range: string;
}

/** Where a grid was found. */
export interface Location {
  sheet: string | null;
  range: string | null;
  line: number | null;
}

/** What a job made of one grid. */
export interface Verdict extends Location {
  file: string | null;
  puzzle: Puzzle;
  status: Status;
  /** The digits that `solve` writes. */
  solution: number[] | null;
  faults: Faults;
  /** How the clues were told from the entries. */
  reading: Said;
  findings: Said[];
  /** The figures and rating, where the job gives them. */
  facts: Said[];
}

/** A file. The core reads the blob only when it has nothing under the id. */
export interface Upload {
  id: number;
  name: string;
  blob: Blob;
}

export interface Download {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export const ENTRY_RULES = ["auto", "blue", "coloured", "filled", "not-bold", "none"] as const;

export interface Settings {
  /** Null for the likely one: check where there are answers, else solve. */
  job: Job | null;
  against: Upload[];
  entries: (typeof ENTRY_RULES)[number];
  engine: string;
  figures: boolean;
  /** Of a table: each a header, a letter or a number. */
  puzzleColumn: string | null;
  answerColumns: string[];
  /** Null to go by the borders and shading. */
  variant: "classic" | "diagonal" | null;
}

/** What the user has pointed at in one file. */
export interface Pointing {
  places: Place[];
  roles: (Location & { entries: number[] })[];
}

export interface Source {
  upload: Upload;
  settings: Settings;
  pointing: Pointing;
}

export interface Summary {
  job: Job;
  counts: Partial<Record<Status, number>>;
  warnings: Said[];
  /** The name of the copy, if the job writes one. */
  copy: string | null;
}

/** A cell of a sheet. Colours are 0xRRGGBB, and borders 0 for none, 1 for thin and 2 for thick. */
export interface SheetCell {
  row: number;
  column: number;
  text: string;
  font: number | null;
  fill: number | null;
  bold: boolean;
  /** Top, bottom, left and right. */
  borders: number[];
}

export interface SheetWindow {
  sheets: string[];
  sheet: string | null;
  /** The labels of the rows and columns that were asked for. */
  rows: string[];
  columns: string[];
  /** These count from the window's corner. */
  cells: SheetCell[];
  /** The cells of the window that lie in one of the places. */
  covered: number[];
}

export interface Candidate {
  cell: number;
  digit: number;
}

export interface Link {
  from: Candidate[];
  to: Candidate[];
  strong: boolean;
}

export interface Step {
  technique: Said;
  rating: string | null;
  area: Said;
  areaCells: number[];
  text: Said;
  /** The digits and the candidates before the step. */
  digits: number[];
  candidates: number[];
  backdrop: number[];
  /** Where a chain reaches a fact and its opposite. */
  contradiction: number[];
  /** The filled cells whose digits force a single. */
  forcing: number[];
  pattern: Candidate[];
  /** Parts of the pattern that are to be told apart. */
  parts: Candidate[][];
  ruledOut: Candidate[];
  links: Link[];
  placements: Candidate[];
  eliminations: Candidate[];
}

export interface Lesson {
  /** Why there are no steps, if there are none. */
  verdict: Verdict;
  steps: Step[];
}

export interface Named {
  name: string;
  said: Said;
}

export interface Difficulty {
  level: Said;
  rating: string | null;
  techniques: { said: Said; count: number }[];
}

/** The macro's search after some moves, each of which writes a digit or takes one back. */
export interface Replay {
  moves: number;
  tries: number;
  digits: number[];
  last: (Candidate & { isWritten: boolean }) | null;
  end: "solved" | "unsolvable" | null;
}

export interface Choices {
  version: string;
  sizes: number[];
  levels: Named[];
  techniques: Named[];
  engines: string[];
}

export const SYMMETRIES = ["none", "rotational", "mirror", "diagonal"] as const;

export interface PuzzleOrder {
  count: number;
  size: number;
  variant: Variant;
  level: string | null;
  technique: string | null;
  symmetry: (typeof SYMMETRIES)[number];
  fewestClues: number | null;
  mostClues: number | null;
  /** A string, since it may pass 2^53.  */
  seed: string;
}

export interface Made {
  puzzle: Puzzle;
  solution: number[];
  level: string;
  rating: string | null;
  credits: { id: string; title: string; author: string };
}

export interface BookLayout {
  title: string;
  author: string;
  /** Null for as many as suit the size. */
  perPage: number | null;
  paper: "a4" | "letter";
  solutions: boolean;
  /** For letters that the core's own fonts lack. */
  font: Upload | null;
}

export const BOOK_FORMATS = ["pdf", "xlsx", "png", "svg", "txt"] as const;
export type BookFormat = (typeof BOOK_FORMATS)[number];

export const SORT_KEYS = ["rating", "clues", "score"] as const;
export const LIST_FORMATS = ["txt", "sdk", "csv", "tsv", "jsonl"] as const;

/** Which puzzles to collect, and how to change them. */
export interface Terms {
  level: string | null;
  technique: string | null;
  lowestRating: number | null;
  highestRating: number | null;
  fewestClues: number | null;
  mostClues: number | null;
  sort: (typeof SORT_KEYS)[number] | null;
  first: number | null;
  unique: boolean;
  repair: boolean;
  minimise: boolean;
}

export type Flaw = Status | "duplicate";

export interface Grade {
  name: string;
  files: string[];
  standing: "marked" | "missing" | "unreadable" | "duplicate";
  /** Right, wrong and blank. */
  cells: number[] | null;
  percent: number | null;
  notes: Said[];
}

export interface Timing {
  engine: string;
  perSecond: number;
  slowest: number;
  fastest: number;
  meanTries: number;
  mostTries: number;
  gaveUp: number;
}

export interface Share {
  done: number;
  total: number;
}

type Listener<T> = (value: T) => void;

/** A second parameter hears of the call's progress. */
export interface Calls {
  choices(input: undefined): Choices;

  open(source: Source, progress: Listener<Share>): Summary;
  verdicts(input: { source: Source; status: Status | null; skip: number; take: number }): Verdict[];
  close(ids: number[]): void;
  sheet(input: {
    upload: Upload;
    sheet: string | null;
    top: number;
    left: number;
    size: number;
    places: Place[];
  }): SheetWindow;
  /** The places with one more, less any that it overlaps. It refuses a range that no grid fits. */
  addPlace(input: { places: Place[]; place: Place }): Place[];
  /** Whether each path is worth opening. */
  sift(paths: string[]): boolean[];
  workbookOf(cells: SheetCell[]): Download;
  download(
    input: {
      sources: Source[];
      kind: "copies" | "report" | "records" | "summary";
    },
    progress: Listener<Share>,
  ): Download;

  inspect(
    sources: Source[],
    progress: Listener<Share>,
  ): { counts: Partial<Record<Flaw, number>>; warnings: Said[] };
  inspected(input: { sources: Source[]; kind: Flaw | null; skip: number; take: number }): Verdict[];
  collect(
    input: { sources: Source[]; terms: Terms; list: string | null },
    progress: Listener<Share>,
  ): { made: Made[]; list: Download | null; kept: number; account: Said[] };

  /** Null for a workbook. */
  unzip(upload: Upload): Download[] | null;
  roster(upload: Upload): string[];
  handOut(
    input: {
      names: string[];
      puzzles: Puzzle[];
      isDisguised: boolean;
      seed: string;
      layout: BookLayout;
    },
    progress: Listener<Share>,
  ): { sheets: Download; key: Download };
  gradebook(input: { sources: Source[]; passedOver: string[] }): {
    rows: Grade[];
    mean: number | null;
    notes: Said[];
    workbook: Download;
    csv: Download;
  };

  blank(input: { size: number; variant: Variant; regions: string }): Puzzle;
  look(puzzle: Puzzle): { candidates: number[]; faults: Faults; isDone: boolean };
  judge(input: { puzzle: Puzzle; job: Job }): Verdict;
  teach(input: { puzzle: Puzzle; toTheEnd: boolean; byRating: boolean }): Lesson;
  rate(puzzle: Puzzle, progress: Listener<Said>): { status: Status; difficulty: Difficulty | null };
  replay(input: { puzzle: Puzzle; moves: number }): Replay;

  generate(order: PuzzleOrder, progress: Listener<Made[]>): void;
  book(
    input: { made: Made[]; layout: BookLayout; isGraded: boolean; format: BookFormat },
    progress: Listener<Share>,
  ): Download;
  time(
    input: { upload: Upload; engines: string[] },
    progress: Listener<Share>,
  ): { grids: number; timings: Timing[]; report: Download };
}
