// Which view is shown. It is kept in the address, so that Back and a reload work.

import { signal } from "@preact/signals";

const current = () => location.hash.slice(1);

export const route = signal(current());

addEventListener("hashchange", () => (route.value = current()));

export function go(view: string) {
  if (view === (route.value || "files")) return;
  route.value = location.hash = view;
  scrollTo(0, 0);
}
