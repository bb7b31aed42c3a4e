// The add-in for Excel. One page serves its pane, its ribbon and its functions.

import { render } from "preact";
import MENU from "../../../add-ins/menu.json";
import type { Call, Press } from "../core/types";
import { language, LANGUAGES } from "../text";
import { obey } from "./button";
import { functionOf } from "./functions";
import { Pane } from "./Pane";

for (const [name, { length }] of Object.entries(MENU.functions))
  CustomFunctions.associate(name.toUpperCase(), functionOf(name as Call["function"], length));

const presses = [MENU.buttons, ...Object.values(MENU.menus)].flatMap((menu) =>
  Object.entries(menu),
);
for (const [name, press] of presses as [string, Press][]) {
  Office.actions.associate(name, (event: Office.AddinCommands.Event) => {
    // The ribbon takes no other command until this one is over, and the macro may go on for long.
    void Office.addin.showAsTaskpane();
    void obey(press);
    event.completed();
  });
}

void Office.onReady(() => {
  const [tag] = Office.context.displayLanguage.split("-");
  document.documentElement.lang = language.value = LANGUAGES.find((known) => known === tag) ?? "en";
  const root = document.getElementById("app");
  if (root) render(<Pane />, root);
});
