// Whatever is chosen, dropped or pasted, anywhere on the page.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { cellsOf } from "../board/pasted";
import { Failure, Lane, quick, reasonOf } from "../core/lane";
import { required, run } from "../core/run";
import type { Upload } from "../core/types";
import { play } from "../play/game";
import { say, text } from "../text";
import { go, route } from "../ui/route";
import { toast } from "../ui/toast";
import { dropped, snapshot, uploadOf, type Chosen } from "../ui/transfer";
import { DEFAULTS, errandOn, type Opened } from "./errands";
import { add, NO_POINTING, passedOver, settings, sourceOf } from "./store";

export const isDragging = signal(false);

const lane = new Lane();

/** The views that have a use of their own for a dropped file. */
const takers = new Map<string, (file: Chosen) => void>();

export function useDrops(view: string, take: ((file: Chosen) => void) | null) {
  useLayoutEffect(() => {
    if (take) takers.set(view, take);
    return () => void takers.delete(view);
  });
}

function receive(all: Chosen[]) {
  const [take, [only]] = [takers.get(route.value), all];
  if (take && only && all.length === 1 && !/\.zip$/i.test(only.path)) take(only);
  else openFiles(all);
}

function complain(thrown: unknown) {
  const reason = reasonOf(thrown);
  if (reason) toast(say(reason));
}

const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;

/** A zip stands for its files, as a folder of its name would. One that will not open stays as it is. */
async function unzipped(chosen: Chosen): Promise<Chosen[]> {
  if (!/\.zip$/i.test(chosen.path)) return [chosen];
  const members = await lane.call("unzip", uploadOf(chosen.path, chosen.file)).catch(() => null);
  const unpacked = members?.map(([{ name, bytes }, lastModified]) => ({
    path: `${chosen.path}/${name}`,
    file: new File([bytes], name, { lastModified }),
  }));
  return unpacked?.length ? unpacked : [chosen];
}

/** The files in the order of their names, less those in folders that the command passes over. */
export async function uploadsOf(chosen: Chosen[], isMarking: boolean): Promise<Upload[]> {
  const all = (await Promise.all(chosen.map(unzipped))).flat();
  const isWanted = await quick.call("sift", [all.map(({ path }) => path), isMarking]);
  const wanted = all.filter((_, index) => isWanted[index]).sort((a, b) => inOrder(a.path, b.path));
  const unwanted = all.filter((_, index) => !isWanted[index]).map(({ path }) => path);
  passedOver.value = [...passedOver.value, ...unwanted];
  const read = await Promise.allSettled(wanted.map(snapshot));
  const unread = wanted.filter((_, index) => read[index]?.status === "rejected");
  const t = text.value.files;
  if (unread.length > 0) toast(t.unreadable({ names: unread.map(({ path }) => path).join(", ") }));
  else if (unwanted.length > 0) toast(t.passedOver({ count: unwanted.length }));
  return read.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
}

/** The views that work on the open files keep the user where they are. */
function showFiles() {
  if (!["edit", "class"].includes(route.value)) go("files");
}

export function openFiles(all: Chosen[]) {
  performance.mark("chosen");
  showFiles();
  uploadsOf(all, route.value === "class" || settings.value.against.length > 0).then(add, complain);
}

/** Pasted cells are read as a workbook's are, and pasted text as a file. */
async function paste(html: string, plain: string) {
  const name = text.value.files.pasted;
  const cells = cellsOf(html);
  const upload: Opened =
    cells.length > 1 ? { ...uploadOf(name, ""), cells } : uploadOf(`${name}.txt`, plain);
  if (route.value !== "board") {
    showFiles();
    add([upload]);
    return;
  }
  const source = { ...sourceOf({ upload, pointing: NO_POINTING }, "solve"), settings: DEFAULTS };
  const show = { status: null, only_duplicates: false, skip: 0, take: 2 };
  const reply = await run(lane, { ...errandOn([source], { records: true }), show });
  const {
    status,
    puzzle,
    findings: [cause],
  } = required(reply.views[0], reply);
  if (status === "invalid" && cause && !puzzle.clues.some(Boolean)) throw new Failure(cause);
  play(puzzle);
  if (status === "invalid" && cause) toast(say(cause));
  else if (reply.views.length > 1) toast(text.value.play.firstOfSeveral);
}

export function acceptDropsAndPastes() {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDragging.value = true;
  });
  addEventListener("dragleave", (event) => (isDragging.value &&= event.relatedTarget !== null));
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDragging.value = false;
    dropped(event.dataTransfer).then(receive, () => toast(text.value.files.folderRefused));
  });
  addEventListener("paste", (event) => {
    const { clipboardData: data, target } = event;
    if (
      !data ||
      (target instanceof Element &&
        target.closest("input[type=text], input[type=number], textarea, dialog"))
    )
      return;
    event.preventDefault();
    const [html, plain] = [data.getData("text/html"), data.getData("text/plain")];
    // A spreadsheet also offers a picture of the cells as a file, so text comes first.
    if (plain.trim()) paste(html, plain).catch(complain);
    else if (data.files.length > 0)
      receive(Array.from(data.files, (file) => ({ path: file.name, file })));
  });
}
