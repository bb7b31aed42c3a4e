import { render } from "preact";
import { App } from "./App";
import { acceptDropsAndPastes } from "./files/intake";

const root = document.getElementById("app");
if (root) render(<App />, root);
acceptDropsAndPastes();
// A browser cannot point at a field that is folded away, and would say nothing of it.
addEventListener(
  "invalid",
  ({ target }) => (target as Element).closest("details")?.setAttribute("open", ""),
  true,
);
