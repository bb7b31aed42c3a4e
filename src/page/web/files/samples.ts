import answers from "../../../../samples/answers.xlsx";
import desk1 from "../../../../samples/class/desk-1.xlsx";
import desk2 from "../../../../samples/class/desk-2.xlsx";
import desk3 from "../../../../samples/class/desk-3.xlsx";
import homework from "../../../../samples/homework.xlsx";
import list from "../../../../samples/list.txt";
import puzzles from "../../../../samples/puzzles.xlsx";
import { uploadOf } from "../ui/transfer";
import { add, change } from "./store";

export const sampleList = () => uploadOf("list.txt", list);

export const SAMPLES = {
  solve: () => {
    change({ job: "solve" });
    add([uploadOf("puzzles.xlsx", puzzles)]);
  },
  check: () => add([uploadOf("answers.xlsx", answers)]),
  mark: () => {
    change({ against: [uploadOf("homework.xlsx", homework)] });
    add([desk1, desk2, desk3].map((bytes, index) => uploadOf(`desk-${index + 1}.xlsx`, bytes)));
  },
  rate: () => {
    change({ job: "rate" });
    add([sampleList()]);
  },
};
