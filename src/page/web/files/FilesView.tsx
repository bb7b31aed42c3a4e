import { FolderOpen, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { STATUSES, type Status } from "../core/types";
import { say, text } from "../text";
import { Button, Pager } from "../ui/controls";
import { StatusBadge, Tally } from "../ui/StatusBadge";
import { choose } from "../ui/transfer";
import { Activity } from "./Activity";
import { FileDetail } from "./FileDetail";
import { openFiles } from "./intake";
import { gridsIn } from "./results";
import {
  chosen,
  filter as wanted,
  isWorking,
  items,
  remove,
  totals,
  type Filter,
  type Item,
} from "./store";
import { Toolbar } from "./Toolbar";
import { Welcome } from "./Welcome";

const FILES_ON_A_PAGE = 30;

function passes({ result: { value: result } }: Item, filter: Filter): boolean {
  if (filter === null) return true;
  return filter === "failed"
    ? result?.error !== undefined
    : Boolean(result?.digest?.counts[filter]);
}

function FileRow({ item }: { item: Item }) {
  const t = text.value.files;
  const { digest, error, isKey } = item.result.value ?? {};
  return (
    <li>
      <button
        type="button"
        aria-current={item === chosen.value}
        onClick={() => (chosen.value = item)}
      >
        <span class="name">{item.upload.name}</span>
        <span class="row">
          {STATUSES.filter((status) => digest?.counts[status]).map((status) => (
            <StatusBadge key={status} status={status} count={digest?.counts[status]} />
          ))}
          {error && <StatusBadge status="failed" />} {isKey && <StatusBadge status="key" />}
          {!item.result.value && <span class="muted">{t.waiting}</span>}
        </span>
        {error && <span class="muted reason">{say(error)}</span>}
      </button>
    </li>
  );
}

function FileList({ shown }: { shown: Item[] }) {
  const t = text.value.files;
  const [wanted, setPage] = useState(0);
  const page = Math.min(wanted, Math.max(0, Math.ceil(shown.length / FILES_ON_A_PAGE) - 1));
  return (
    <section class="card file-list" aria-label={t.list}>
      <ul>
        {shown.slice(page * FILES_ON_A_PAGE, (page + 1) * FILES_ON_A_PAGE).map((item) => (
          <FileRow key={item.upload.id} item={item} />
        ))}
      </ul>
      <Pager
        label={t.list}
        page={page}
        size={FILES_ON_A_PAGE}
        total={shown.length}
        onChange={setPage}
      />
    </section>
  );
}

export function FilesView() {
  const t = text.value.files;

  const all = items.value;
  if (all.length === 0) return <Welcome />;
  const filter = all.some((item) => passes(item, wanted.value)) ? wanted.value : null;
  const shown = all.filter((item) => passes(item, filter));
  const item = shown.find((item) => item === chosen.value) ?? shown[0];
  const onFilter = (next: Filter) => {
    wanted.value = next;
    if (item && !passes(item, next)) chosen.value = all.find((other) => passes(other, next));
  };
  return (
    <div class="stack" aria-busy={isWorking.value}>
      <div class="row spread">
        <div class="row">
          <h1 aria-live="polite">
            {t.heading({ grids: gridsIn(totals.value.counts), files: all.length })}
          </h1>
          <Tally<Status | "failed">
            counts={{ ...totals.value.counts, failed: totals.value.failed }}
            filter={filter}
            onFilter={onFilter}
          />
        </div>
        <div class="row tight">
          <Button
            look="quiet"
            icon={Plus}
            label={t.addFiles}
            onClick={() => choose("files", openFiles)}
          />
          <Button
            look="quiet"
            icon={FolderOpen}
            label={t.addFolder}
            onClick={() => choose("folder", openFiles)}
          />
          <Button look="quiet" icon={Trash2} label={t.closeAll} onClick={() => remove(all)} />
        </div>
      </div>
      <Toolbar />
      <Activity />
      <div class={all.length > 1 ? "with-list" : undefined}>
        {all.length > 1 && <FileList shown={shown} />}
        {item && (
          <FileDetail
            key={item.upload.id}
            item={item}
            status={filter === "failed" ? null : filter}
          />
        )}
      </div>
    </div>
  );
}
