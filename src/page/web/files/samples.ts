import answers from "../../../../samples/answers.xlsx";
import desk1 from "../../../../samples/class/desk-1.xlsx";
import desk2 from "../../../../samples/class/desk-2.xlsx";
import desk3 from "../../../../samples/class/desk-3.xlsx";
import homework from "../../../../samples/homework.xlsx";
import list from "../../../../samples/list.txt";
import puzzles from "../../../../samples/puzzles.xlsx";
import { uploadOf } from "../ui/transfer";
import { addSamples } from "./store";

export const sampleList = () => uploadOf("list.txt", list);

export const SAMPLES = {
  solve: () => addSamples([uploadOf("puzzles.xlsx", puzzles)], { job: "solve" }),
  check: () => addSamples([uploadOf("answers.xlsx", answers)]),
  mark: () =>
    addSamples(
      [desk1, desk2, desk3].map((bytes, index) => uploadOf(`desk-${index + 1}.xlsx`, bytes)),
      { against: [uploadOf("homework.xlsx", homework)] },
    ),
  rate: () => addSamples([sampleList()], { job: "rate" }),
};
