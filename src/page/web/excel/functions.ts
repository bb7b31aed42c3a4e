// The functions for formulas.

import { Failure, quick } from "../core/lane";
import { run } from "../core/run";
import type { Call, CellValue } from "../core/types";
import { say } from "../text";

/** Each argument comes as rows, or as null if it is left out. */
type Argument = (CellValue | boolean | null)[][] | null;

const cellOf = (value: CellValue | boolean | null) =>
  typeof value === "boolean" ? String(value) : (value ?? "");

export const functionOf =
  (name: Call["function"], count: number) =>
  // Excel adds an argument of its own after those of the formula.
  async (...given: Argument[]) => {
    const call = {
      function: name,
      arguments: given.slice(0, count).map((rows) => (rows ?? []).map((row) => row.map(cellOf))),
    };
    try {
      return (await run(quick, { request: { operation: { call } } })).summary.value;
    } catch (thrown) {
      const reason = thrown instanceof Failure ? say(thrown.said) : undefined;
      // eslint-disable-next-line @typescript-eslint/only-throw-error -- Excel knows only its own errors
      throw new CustomFunctions.Error(CustomFunctions.ErrorCode.invalidValue, reason);
    }
  };
