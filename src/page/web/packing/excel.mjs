// Writes the add-in for Excel: static files, and a manifest to sideload.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../bundle.mjs";
import {
  aboutArgument,
  aboutFunction,
  each,
  escaped,
  FUNCTIONS,
  label,
  MENU,
  source,
  TAGS,
} from "./menu.mjs";

/** Workbooks store this, the namespace and the functions' ids, so none may ever change. */
const ID = "6b1f7c52-8d0e-4a39-b5c4-2e97a3d1f604";
const NAMESPACE = "SUDOKU";

const ICONS = [16, 32, 64, 80];
/** @type {Record<string, string>} */
const LOCALES = { ja: "ja-JP" };
const OTHERS = TAGS.filter((tag) => tag !== "en");

/** @param {string} tag */
const metadata = (tag) => ({
  functions: FUNCTIONS.map(({ name, parameters }) => ({
    id: name.toUpperCase(),
    name: name.toUpperCase(),
    description: aboutFunction(name, tag),
    parameters: parameters.map((it) => ({
      ...it,
      description: aboutArgument(it.name, tag),
      type: "any",
      dimensionality: "matrix",
    })),
    result: { dimensionality: "matrix" },
  })),
});

/**
 * An element with a value in each language.
 * @param {string} name
 * @param {string} attributes
 * @param {(tag: string) => string} value
 */
function said(name, attributes, value) {
  const prefix = name.startsWith("bt:") ? "bt:" : "";
  const others = each(
    OTHERS,
    (tag) => `<${prefix}Override Locale="${LOCALES[tag] ?? tag}" Value="${escaped(value(tag))}"/>`,
  );
  return `<${name} ${attributes} DefaultValue="${escaped(value("en"))}">${others}</${name}>`;
}

function ribbon() {
  const icon = `<Icon>${each([16, 32, 80], (size) => `<bt:Image size="${size}" resid="icon${size}"/>`)}</Icon>`;
  const face = (/** @type {string} */ name) =>
    `<Label resid="${name}"/><Supertip><Title resid="${name}"/><Description resid="help"/></Supertip>${icon}`;
  const command = (/** @type {string} */ name) =>
    `${face(name)}<Action xsi:type="ExecuteFunction"><FunctionName>${name}</FunctionName></Action>`;
  const buttons = each(
    Object.keys(MENU.buttons),
    (name) => `<Control xsi:type="Button" id="Sudoku.${name}">${command(name)}</Control>`,
  );
  const menus = each(Object.entries(MENU.menus), ([name, all]) => {
    const items = each(
      Object.keys(all),
      (name) => `<Item id="Sudoku.${name}">${command(name)}</Item>`,
    );
    return `<Control xsi:type="Menu" id="Sudoku.${name}">${face(name)}<Items>${items}</Items></Control>`;
  });
  const pane = `<Control xsi:type="Button" id="Sudoku.pane">${face("pane")}<Action xsi:type="ShowTaskpane"><SourceLocation resid="page"/></Action></Control>`;
  const groups = each(
    [buttons, menus + pane],
    (controls, index) =>
      `<Group id="Sudoku.group${index}"><Label resid="name"/>${icon}${controls}</Group>`,
  );
  return `<CustomTab id="Sudoku.tab">${groups}<Label resid="name"/></CustomTab>`;
}

/**
 * @param {string} version
 * @param {string} url
 */
function manifest(version, url) {
  const at = (/** @type {string} */ file) => `DefaultValue="${escaped(`${url}/${file}`)}"`;
  const labels = [
    "name",
    "pane",
    ...[MENU.buttons, MENU.menus, ...Object.values(MENU.menus)].flatMap((all) => Object.keys(all)),
  ];
  // Office takes no version below 1.0.
  return `<?xml version="1.0" encoding="UTF-8"?>
<OfficeApp xmlns="http://schemas.microsoft.com/office/appforoffice/1.1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0" xsi:type="TaskPaneApp">
<Id>${ID}</Id>
<Version>1.${version}</Version>
<ProviderName>sudoku-sheets</ProviderName>
<DefaultLocale>en-GB</DefaultLocale>
${said("DisplayName", "", (tag) => label("name", tag))}
${said("Description", "", (tag) => label("about", tag))}
<IconUrl ${at("icon-32.png")}/>
<HighResolutionIconUrl ${at("icon-64.png")}/>
<Hosts><Host Name="Workbook"/></Hosts>
<Requirements><Sets><Set Name="SharedRuntime" MinVersion="1.1"/><Set Name="ExcelApi" MinVersion="1.9"/></Sets></Requirements>
<DefaultSettings><SourceLocation ${at("index.html")}/></DefaultSettings>
<Permissions>ReadWriteDocument</Permissions>
<VersionOverrides xmlns="http://schemas.microsoft.com/office/taskpaneappversionoverrides" xsi:type="VersionOverridesV1_0">
<Hosts><Host xsi:type="Workbook">
<Runtimes><Runtime resid="page" lifetime="long"/></Runtimes>
<AllFormFactors><ExtensionPoint xsi:type="CustomFunctions">
<Script><SourceLocation resid="page"/></Script>
<Page><SourceLocation resid="page"/></Page>
<Metadata><SourceLocation resid="metadata"/></Metadata>
<Namespace resid="namespace"/>
</ExtensionPoint></AllFormFactors>
<DesktopFormFactor>
<FunctionFile resid="page"/>
<ExtensionPoint xsi:type="PrimaryCommandSurface">${ribbon()}</ExtensionPoint>
</DesktopFormFactor>
</Host></Hosts>
<Resources>
<bt:Images>${each([16, 32, 80], (size) => `<bt:Image id="icon${size}" ${at(`icon-${size}.png`)}/>`)}</bt:Images>
<bt:Urls><bt:Url id="page" ${at("index.html")}/>${said("bt:Url", 'id="metadata"', (tag) => `${url}/functions-${tag}.json`)}</bt:Urls>
<bt:ShortStrings><bt:String id="namespace" DefaultValue="${NAMESPACE}"/>
${each(labels, (name) => said("bt:String", `id="${name}"`, (tag) => label(name, tag)))}
</bt:ShortStrings>
<bt:LongStrings>${said("bt:String", 'id="help"', (tag) => label("help", tag))}</bt:LongStrings>
</Resources>
</VersionOverrides>
</OfficeApp>
`;
}

/**
 * @param {string} core the path of the WebAssembly module
 * @param {string} version
 * @param {string} url where the folder will be served
 * @param {string} folder
 */
export async function packExcel(core, version, url, folder) {
  mkdirSync(folder, { recursive: true });
  await bundle(core, join(folder, "index.html"), "excel");
  writeFileSync(join(folder, "manifest.xml"), manifest(version, url));
  for (const tag of TAGS)
    writeFileSync(join(folder, `functions-${tag}.json`), JSON.stringify(metadata(tag), null, 2));
  for (const size of ICONS)
    writeFileSync(join(folder, `icon-${size}.png`), source(`icons/${size}.png`));
}
