import { render } from "preact";
import { App } from "./App";
import { acceptDropsAndPastes } from "./files/intake";

const root = document.getElementById("app");
if (root) render(<App />, root);
acceptDropsAndPastes();
