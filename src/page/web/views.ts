// The page's views, in the order of their links. Each has its title under `views` in the catalogues.

import { BookOpen, FileSpreadsheet, Grid3x3, SearchCheck, Timer, Users } from "lucide-preact";
import { ClassView } from "./class/ClassView";
import { EditView } from "./edit/EditView";
import { FilesView } from "./files/FilesView";
import { MakeView } from "./make/MakeView";
import { BoardView } from "./play/BoardView";
import { TimeView } from "./time/TimeView";

export const VIEWS = [
  { name: "files", Icon: FileSpreadsheet, View: FilesView },
  { name: "board", Icon: Grid3x3, View: BoardView },
  { name: "make", Icon: BookOpen, View: MakeView },
  { name: "class", Icon: Users, View: ClassView },
  { name: "edit", Icon: SearchCheck, View: EditView },
  { name: "time", Icon: Timer, View: TimeView },
] as const;
