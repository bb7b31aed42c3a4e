// The calls that the Rust bridge in src/page answers.

import type {
  Choices,
  Download,
  Errand,
  GridPlace,
  NewPlace,
  News,
  Reply,
  Shape,
  Upload,
  Variant,
} from "./types";

/** Whatever is left out of a request has its default. */
export type Loose<T> = T extends unknown[]
  ? T
  : T extends object
    ? { [K in keyof T]?: Loose<T[K]> }
    : T;

/** A second parameter hears of the call's progress. */
export interface Calls {
  run(errand: Loose<Errand>, progress: (news: News) => void): Reply;
  /** Frees the results that errands have kept in these slots. */
  forget(slots: number[]): void;
  choices(input: undefined): Choices;
  /** Whether each path is worth opening. */
  sift(input: [paths: string[], isMarking: boolean]): boolean[];
  zip(input: [name: string, files: Download[]]): Download;
  /** Each with its time, or null for a workbook. */
  unzip(upload: Upload): [Download, number][] | null;
  addPlace(input: NewPlace): GridPlace[];
  /** `drawn` is a box such as 2x3, a map of regions, or empty. */
  shape(input: [size: number | null, variant: Variant | null, drawn: string]): Shape;
}
