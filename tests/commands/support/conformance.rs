//! What Excel insists on in a workbook, and LibreOffice lets pass.

use std::collections::HashSet;

use roxmltree::{Document, Node};

use super::book::{Book, all, cell_nodes, children, list, position};

const WORKBOOK: &str = "fileVersion fileSharing workbookPr workbookProtection bookViews sheets functionGroups externalReferences \
    definedNames calcPr oleSize customWorkbookViews pivotCaches smartTagPr smartTagTypes webPublishing fileRecoveryPr webPublishObjects extLst";
const WORKSHEET: &str = "sheetPr dimension sheetViews sheetFormatPr cols sheetData sheetCalcPr sheetProtection protectedRanges scenarios \
    autoFilter sortState dataConsolidate customSheetViews mergeCells phoneticPr conditionalFormatting dataValidations hyperlinks \
    printOptions pageMargins pageSetup headerFooter rowBreaks colBreaks customProperties cellWatches ignoredErrors smartTags drawing \
    legacyDrawing legacyDrawingHF picture oleObjects controls webPublishItems tableParts extLst";
const STYLES: &str =
    "numFmts fonts fills borders cellStyleXfs cellXfs cellStyles dxfs tableStyles colors extLst";

pub fn assert_conforms(name: &str, book: &Book) {
    // Shown only if an assertion fails.
    println!("holding {name} to Excel's rules");
    for part in book.parts.keys().filter(|part| part.ends_with(".xml") || part.ends_with(".rels")) {
        Document::parse(book.text(part))
            .unwrap_or_else(|error| panic!("{part} is not well-formed: {error}"));
    }
    assert_package(book);
    assert_workbook(book);
    let formats = book.parts.contains_key("xl/styles.xml").then(|| assert_styles(book));
    let mut formulas = HashSet::new();
    for (_, part) in book.sheets().iter().filter(|(_, part)| part.contains("/worksheets/")) {
        formulas.extend(assert_sheet(book.text(part), formats.unwrap_or(1)));
    }
    assert_tables(book);
    if book.parts.contains_key("xl/calcChain.xml") {
        let chain = Document::parse(book.text("xl/calcChain.xml")).unwrap();
        assert!(
            all(chain.root(), "c")
                .all(|cell| formulas.contains(&position(cell.attribute("r").unwrap()))),
            "calcChain names a cell with no formula"
        );
    }
}

/// Excel repairs a table whose header cells differ from its definition.
fn assert_tables(book: &Book) {
    for (index, (_, part)) in book.sheets().iter().enumerate() {
        let links = part.replace("worksheets/", "worksheets/_rels/") + ".rels";
        let links =
            book.parts.get(&links).map_or("".into(), |links| String::from_utf8_lossy(links));
        let is_linked = |name: &&String| {
            name.strip_prefix("xl/tables").is_some_and(|name| links.contains(name))
        };
        for name in book.parts.keys().filter(is_linked) {
            let table = Document::parse(book.text(name)).unwrap();
            let (first, last) =
                table.root_element().attribute("ref").unwrap().split_once(':').unwrap();
            let ((row, left), (_, right), cells) =
                (position(first), position(last), book.cells(index));
            let columns = list(&table, "tableColumns");
            assert_unique("table column", columns.clone(), &["name"]);
            assert_unique("table column", columns.clone(), &["id"]);
            assert_eq!(columns.len(), (left..=right).count());
            if table.root_element().attribute("headerRowCount") != Some("0") {
                for (column, at) in columns.iter().zip(left..) {
                    assert_eq!(
                        column.attribute("name"),
                        cells.get(&(row, at)).map(|cell| &*cell.value)
                    );
                }
            }
        }
    }
}

fn assert_order(parent: Node<'_, '_>, schema: &str) {
    let own = children(parent)
        .into_iter()
        .filter(|child| child.tag_name().namespace() == parent.tag_name().namespace());
    let names: Vec<&str> = own.map(|child| child.tag_name().name()).collect();
    let rank = |name: &&str| {
        schema
            .split_whitespace()
            .position(|known| known == *name)
            .unwrap_or_else(|| panic!("{name} is not allowed here"))
    };
    assert!(names.iter().map(rank).is_sorted(), "out of schema order: {names:?}");
}

fn assert_unique<'a>(what: &str, nodes: impl IntoIterator<Item = Node<'a, 'a>>, keys: &[&str]) {
    let mut seen = HashSet::new();
    for node in nodes {
        let key: Vec<String> = keys
            .iter()
            .map(|&key| node.attribute(key).unwrap_or_default().to_lowercase())
            .collect();
        assert!(seen.insert(key.clone()), "{what} {key:?} occurs twice");
    }
}

fn assert_package(book: &Book) {
    let types = Document::parse(book.text("[Content_Types].xml")).unwrap();
    assert_unique("content type", all(types.root(), "Override"), &["PartName"]);
    let overridden: Vec<&str> = all(types.root(), "Override")
        .map(|node| &node.attribute("PartName").unwrap()[1..])
        .collect();
    let mut related = HashSet::new();
    for part in book.parts.keys().filter(|part| part.ends_with(".rels")) {
        let relationships = Document::parse(book.text(part)).unwrap();
        assert_unique("relationship", all(relationships.root(), "Relationship"), &["Id"]);
        for node in all(relationships.root(), "Relationship")
            .filter(|node| node.attribute("TargetMode") != Some("External"))
        {
            let target = node.attribute("Target").unwrap();
            let mut path: Vec<&str> = part
                .split('/')
                .take_while(|step| *step != "_rels" && !target.starts_with('/'))
                .collect();
            for step in target.split('/').filter(|step| !step.is_empty()) {
                if step == ".." { path.truncate(path.len() - 1) } else { path.push(step) }
            }
            assert!(
                book.parts.contains_key(&path.join("/")),
                "{part} leads to the missing {target}"
            );
            related.insert(path.join("/"));
        }
    }
    for part in
        book.parts.keys().filter(|part| !part.ends_with(".rels") && *part != "[Content_Types].xml")
    {
        let has_default = all(types.root(), "Default")
            .any(|node| node.attribute("Extension") == part.rsplit('.').next());
        assert!(
            overridden.contains(&part.as_str())
                || has_default && !part.ends_with(".xml")
                || part.starts_with("customXml"),
            "{part} has no content type"
        );
        assert!(related.contains(part), "nothing leads to {part}");
    }
    assert!(
        overridden.iter().all(|part| book.parts.contains_key(*part)),
        "a content type is for a missing part"
    );
}

fn assert_workbook(book: &Book) {
    let workbook = Document::parse(book.text("xl/workbook.xml")).unwrap();
    assert_order(workbook.root_element(), WORKBOOK);
    let sheets = list(&workbook, "sheets");
    assert_unique("sheet name", sheets.clone(), &["name"]);
    assert_unique("sheet id", sheets.clone(), &["sheetId"]);
    assert_unique("defined name", list(&workbook, "definedNames"), &["name", "localSheetId"]);
    for name in book.sheet_names() {
        let is_legal = (1..=31).contains(&name.encode_utf16().count())
            && !name.contains(['[', ']', ':', '*', '?', '/', '\\'])
            && name.trim_matches('\'') == name;
        assert!(is_legal, "{name:?} is no legal sheet name");
    }
    let scopes = list(&workbook, "definedNames")
        .into_iter()
        .filter_map(|name| name.attribute("localSheetId"));
    assert!({ scopes }.all(|scope| scope.parse::<usize>().unwrap() < sheets.len()));
}

/// Gives the number of cell formats.
fn assert_styles(book: &Book) -> usize {
    let styles = Document::parse(book.text("xl/styles.xml")).unwrap();
    assert_order(styles.root_element(), STYLES);
    for node in children(styles.root_element()) {
        assert!(
            node.attribute("count").is_none_or(|count| count == children(node).len().to_string()),
            "{node:?} has an untrue count"
        );
    }
    let id =
        |node: Node<'_, '_>, key| node.attribute(key).map_or(0, |id| id.parse::<usize>().unwrap());
    let custom: Vec<usize> =
        list(&styles, "numFmts").into_iter().map(|format| id(format, "numFmtId")).collect();
    for format in
        [list(&styles, "cellXfs"), list(&styles, "cellStyleXfs"), list(&styles, "cellStyles")]
            .concat()
    {
        for (key, target) in [
            ("fontId", "fonts"),
            ("fillId", "fills"),
            ("borderId", "borders"),
            ("xfId", "cellStyleXfs"),
        ] {
            assert!(
                id(format, key) < list(&styles, target).len(),
                "{format:?}: {key} is out of range"
            );
        }
        assert!(id(format, "numFmtId") < 164 || custom.contains(&id(format, "numFmtId")));
        assert_order(format, "alignment protection extLst");
    }
    assert_unique("style name", list(&styles, "cellStyles"), &["name"]);
    assert!(
        list(&styles, "cellStyles")
            .iter()
            .all(|style| style.attribute("name").unwrap().len() <= 255)
    );
    list(&styles, "cellXfs").len()
}

/// Gives the cells that hold a formula.
fn assert_sheet(xml: &str, formats: usize) -> Vec<(u32, u32)> {
    let sheet = Document::parse(xml).unwrap();
    assert_order(sheet.root_element(), WORKSHEET);
    let rows = list(&sheet, "sheetData")
        .into_iter()
        .filter_map(|row| row.attribute("r")?.parse::<u32>().ok());
    assert!(rows.is_sorted_by(|a, b| a < b), "rows do not ascend");
    let columns = list(&sheet, "cols").into_iter().map(|column| {
        ["min", "max"].map(|key| column.attribute(key).unwrap().parse::<u32>().unwrap())
    });
    assert!(columns.is_sorted_by(|a, b| a[1] < b[0]), "columns overlap");

    let cells = cell_nodes(&sheet);
    assert!(cells.is_sorted_by(|a, b| a.0 < b.0), "cells do not ascend");
    let last = all(sheet.root(), "dimension").next().map_or((1 << 20, 1 << 14), |node| {
        position(node.attribute("ref").unwrap().rsplit(':').next().unwrap())
    });
    for (at, cell) in &cells {
        assert!(
            !cell.has_children() || at.0 <= last.0 && at.1 <= last.1,
            "{at:?} lies outside the dimension"
        );
        assert!(
            cell.attribute("s").is_none_or(|id| id.parse::<usize>().unwrap() < formats),
            "{at:?} has a style out of range"
        );
        assert_order(*cell, "f v is extLst");
        assert_eq!(
            cell.attribute("t") == Some("inlineStr") && cell.has_children(),
            all(*cell, "is").next().is_some(),
            "{at:?} has the wrong type"
        );
        let number = all(*cell, "v")
            .next()
            .and_then(|value| value.text())
            .filter(|_| matches!(cell.attribute("t"), None | Some("n" | "s")));
        assert!(
            number.is_none_or(|number| number.parse::<f64>().is_ok()),
            "{at:?} holds no number"
        );
        let span = cell
            .parent()
            .unwrap()
            .attribute("spans")
            .and_then(|spans| spans.rsplit(':').next()?.parse::<u32>().ok());
        assert!(span.is_none_or(|end| at.1 <= end), "{at:?} lies outside its row's spans");
    }
    cells.iter().filter(|(_, cell)| all(*cell, "f").next().is_some()).map(|(at, _)| *at).collect()
}
