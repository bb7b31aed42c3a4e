//! OpenDocument spreadsheets, read and patched.

use roxmltree::{Document, Node};

use crate::libreoffice::resave;
use crate::second_run::cases;
use crate::support::book::{Book, all};
use crate::support::{PUZZLE, SOLUTION, Scratch, project, with};

const CONTENT: &str = "content.xml";

fn with_file(name: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.copy(&format!("tests/data/workbooks/{name}"));
    scratch
}

/// The plain spreadsheet with other styles and content, under namespace prefixes of its own.
fn spreadsheet(styles: &str, body: &str) -> Vec<u8> {
    let mut book = Book::new(&std::fs::read(project("tests/data/made/plain.ods")).unwrap());
    let prefixes = [
        ("o", "office"),
        ("t", "table"),
        ("x", "text"),
        ("s", "style"),
        ("f", "xsl-fo-compatible"),
    ];
    let namespaces = prefixes.map(|(prefix, name)| {
        format!(" xmlns:{prefix}=\"urn:oasis:names:tc:opendocument:xmlns:{name}:1.0\"")
    });
    let content = format!(
        "<o:document-content{}><o:automatic-styles>{styles}</o:automatic-styles>\
         <o:body><o:spreadsheet>{body}</o:spreadsheet></o:body></o:document-content>",
        namespaces.concat()
    );
    book.parts.insert(CONTENT.into(), content.into());
    book.to_bytes()
}

fn text_cell(text: &str) -> String {
    format!("<t:table-cell o:value-type=\"string\"><x:p>{text}</x:p></t:table-cell>")
}

/// Rows in which blanks are runs, and those at the end are left out. `cell` spells each digit by its position.
fn rows(grid: &str, cell: impl Fn(usize, &str) -> String) -> String {
    let mut xml = String::new();
    for top in (0..81).step_by(9) {
        xml += "<t:table-row>";
        let mut next = top;
        for index in (top..top + 9).filter(|&index| &grid[index..=index] != ".") {
            if index > next {
                xml += &format!("<t:table-cell t:number-columns-repeated=\"{}\"/>", index - next);
            }
            xml += &cell(index, &grid[index..=index]);
            next = index + 1;
        }
        xml += "</t:table-row>";
    }
    xml
}

fn table(rows: &str) -> String {
    format!("<t:table t:name=\"It's\"><t:table-column/>{rows}</t:table>")
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}

/// The text of each cell of a sheet, as far as column Z and row 30, with runs written out.
fn texts(book: &Book, sheet: usize) -> Vec<Vec<String>> {
    let content = Document::parse(book.text(CONTENT)).unwrap();
    let count = |node, name| attribute(node, name).map_or(1, |count| count.parse().unwrap());
    let cells = |row: Node<'_, '_>| -> Vec<String> {
        let runs = row.children().flat_map(|cell| {
            let paragraph = cell.children().find(|child| child.has_tag_name("p"));
            let pieces = paragraph
                .into_iter()
                .flat_map(|paragraph| paragraph.descendants())
                .filter(Node::is_text);
            let text: String = pieces.filter_map(|piece| piece.text()).collect();
            std::iter::repeat_n(
                text,
                attribute(cell, "number-columns-repeated")
                    .map_or(1, |count| count.parse().unwrap()),
            )
        });
        runs.take(26).collect()
    };
    let table = all(content.root(), "table").nth(sheet).unwrap();
    let rows = all(table, "table-row")
        .flat_map(|row| std::iter::repeat_n(cells(row), count(row, "number-rows-repeated")));
    rows.take(30).collect()
}

fn grid(book: &Book) -> String {
    texts(book, 0)[..9].iter().map(|row| row[..9].concat()).collect()
}

#[test]
fn colours_come_from_parents_number_formats_and_the_automatic_colour() {
    for name in ["named-style.ods", "auto-colour.ods", "later-parent.ods", "format-blue.ods"] {
        let record = with_file(name).json(&format!("check {name} --dry-run")).record();
        assert_eq!(record["clues"], PUZZLE, "{name}");
        assert!(record["entries"].as_str().unwrap().matches('.').count() == 30, "{name}");
    }
}

#[test]
fn a_rows_style_comes_before_its_columns() {
    let styles = r##"<s:style s:name="blue" s:family="table-cell"><s:text-properties f:color="#0000ff"/></s:style><s:style s:name="plain" s:family="table-cell"/>"##;
    let cell = |index: usize, digit: &str| match &PUZZLE[index..=index] {
        "." => text_cell(digit),
        _ => text_cell(digit).replace("cell o:", "cell t:style-name=\"plain\" o:"),
    };
    let rows = rows(SOLUTION, cell)
        .replace("<t:table-row>", "<t:table-row t:default-cell-style-name=\"blue\">");
    let columns =
        "<t:table-column t:number-columns-repeated=\"9\" t:default-cell-style-name=\"plain\"/>";
    let book = spreadsheet(styles, &table(&rows).replace("<t:table-column/>", columns));
    assert_eq!(
        Scratch::new().write("a.ods", book).json("check a.ods --dry-run").record()["clues"],
        PUZZLE
    );
}

#[test]
fn the_cache_of_a_link_is_no_sheet() {
    let scratch = with_file("linked.ods");
    assert_eq!(scratch.json("solve linked.ods -o linked.xlsx").column("sheet"), ["Puzzle"]);
    assert_eq!(scratch.book("linked.xlsx").sheet_names(), ["Puzzle"]);
}

#[test]
fn a_copy_has_the_text_as_it_was() {
    let scratch = with_file("text.ods");
    scratch.run("solve text.ods -o text.xlsx");
    let book = scratch.book("text.xlsx");
    assert_eq!(book.cell("K3").value, "a    b");
    assert_eq!([book.cell("K4").value, book.cell("L4").value], ["x".repeat(300), "x".repeat(300)]);
    assert!(book.text("xl/worksheets/sheet1.xml").contains("<mergeCell ref=\"K1:L1\""));
}

#[test]
fn constant_formulas_are_filled() {
    let scratch = with_file("constant-formula.ods");
    scratch.run("solve constant-formula.ods -o a.xlsx");
    scratch.run("solve constant-formula.ods -o a.ods");
    assert_eq!([scratch.book("a.xlsx").grid(0, "A1"), grid(&scratch.book("a.ods"))], [SOLUTION; 2]);
    assert!(!scratch.book("a.ods").text(CONTENT).contains("table:formula"));
}

#[test]
fn in_place_changes_only_the_content_and_the_styles() {
    let scratch = with_file("dates.ods");
    let before = scratch.book("dates.ods");
    assert_eq!(scratch.run("solve dates.ods --in-place").code, 0);
    let after = scratch.book("dates.ods");
    let changed: Vec<_> =
        after.parts.keys().filter(|part| before.parts[*part] != after.parts[*part]).collect();
    assert_eq!(changed, [CONTENT, "styles.xml"]);
    assert!(
        scratch.read("dates.ods")[30..]
            .starts_with(b"mimetypeapplication/vnd.oasis.opendocument.spreadsheet")
    );
    assert_eq!(
        (&texts(&after, 0)[0], texts(&after, 1)),
        (&texts(&before, 0)[0], texts(&before, 1))
    );
    let record = scratch.json("check dates.ods --dry-run").record();
    assert_eq!((&record["status"], &record["clues"]), (&"correct".into(), &PUZZLE.into()));
}

#[test]
fn runs_are_split_and_a_second_run_changes_only_the_seconds() {
    let scratch = Scratch::new();
    scratch.write("a.ods", spreadsheet("", &table(&rows(PUZZLE, |_, digit| text_cell(digit)))));
    let tries = scratch.json("solve a.ods -o b.ods").column("tries");
    let solved = scratch.book("b.ods");
    assert_eq!(grid(&solved), SOLUTION);
    assert_eq!(texts(&solved, 0)[9][..7], ["", "tries", &tries[0], "", "", "", "seconds"]);

    assert_eq!(scratch.json("solve b.ods -o c.ods").column("clues"), [PUZZLE]);
    let again = scratch.book("c.ods");
    let timeless = |book: &Book| book.text(CONTENT).replace(&texts(book, 0)[9][7], "");
    assert_eq!(
        (timeless(&solved), solved.text("styles.xml")),
        (timeless(&again), again.text("styles.xml"))
    );
}

#[test]
fn a_mended_cell_gets_its_old_style_back() {
    let styles = r##"<s:style s:name="mine" s:family="table-cell" s:parent-style-name="Default"><s:text-properties f:color="#00aa00"/></s:style>"##;
    let cell = |index: usize, digit: &str| match index {
        2 => text_cell("7.0").replace("cell o:", "cell t:style-name=\"mine\" o:"),
        _ => text_cell(digit),
    };
    let scratch = Scratch::new();
    scratch.write("a.ods", spreadsheet(styles, &table(&rows(&with(PUZZLE, 1, 3, '7'), cell))));
    assert_eq!(scratch.json("check a.ods -o b.ods").column("status"), ["conflict"]);
    let marked = scratch.book("b.ods");
    assert!(
        marked.text("styles.xml").contains("Sudoku entry, red (font FF00AA00; underline none)")
    );
    assert!(!marked.text(CONTENT).contains("style-name=\"mine\""));

    scratch.write("c.ods", marked.replace(CONTENT, "7.0", "4").to_bytes());
    assert_eq!(scratch.json("check c.ods -o d.ods").column("status"), ["incomplete"]);
    let mended = scratch.book("d.ods");
    let content = Document::parse(mended.text(CONTENT)).unwrap();
    let style = attribute(all(content.root(), "table-cell").nth(2).unwrap(), "style-name");
    let style =
        all(content.root(), "style").find(|known| attribute(*known, "name") == style).unwrap();
    let properties: Vec<_> =
        style.children().flat_map(|group| group.attributes()).map(|found| found.value()).collect();
    assert_eq!(
        (attribute(style, "parent-style-name"), properties),
        (Some("Default"), vec!["#00aa00"])
    );
}

#[test]
fn results_with_no_room_get_a_sheet_which_is_rewritten_until_the_user_adds_to_it() {
    let note = format!(
        "<t:table-row>{}</t:table-row>",
        text_cell("a note").replace("cell o:", "cell t:number-columns-spanned=\"9\" o:")
    );
    let scratch = Scratch::new();
    scratch.write(
        "a.ods",
        spreadsheet("", &table(&(rows(PUZZLE, |_, digit| text_cell(digit)) + &note))),
    );
    scratch.run("solve a.ods -o b.ods");
    scratch.run("solve b.ods -o c.ods");
    let book = scratch.book("c.ods");
    assert_eq!(texts(&book, 1)[2][..3], ["It's", "A1:I9", "solved"]);
    assert!(!book.text(CONTENT).contains("Sudoku results 2"));

    scratch
        .write("d.ods", book.replace(CONTENT, ">Tries<", ">Mine<").to_bytes())
        .run("solve d.ods -o e.ods");
    let book = scratch.book("e.ods");
    assert_eq!([&texts(&book, 1)[1][3], &texts(&book, 2)[1][3]], ["Mine", "Tries"]);
}

#[test]
fn a_list_gains_its_fields_inside_its_filter() {
    let row = |text| format!("<t:table-row>{}</t:table-row>", text_cell(text));
    let filter = r#"<t:database-ranges><t:database-range t:name="List" t:target-range-address="'It''s'.A1:'It''s'.A3"/></t:database-ranges>"#;
    let rows = row("puzzle")
        + &row(PUZZLE).replace("<t:table-row", "<t:table-row t:number-rows-repeated=\"2\"");
    let scratch = Scratch::new();
    scratch.write("a.ods", spreadsheet("", &(table(&rows) + filter))).run("solve a.ods -o b.ods");
    let book = scratch.book("b.ods");
    assert_eq!(
        texts(&book, 0).iter().map(|row| &row[1]).collect::<Vec<_>>(),
        ["sudoku_solution", SOLUTION, SOLUTION]
    );
    let content = Document::parse(book.text(CONTENT)).unwrap();
    let range =
        attribute(all(content.root(), "database-range").next().unwrap(), "target-range-address");
    assert_eq!(range, Some("'It''s'.A1:'It''s'.E3"));
}

#[test]
fn a_flat_document_is_read() {
    let book = Book::new(&spreadsheet("", &table(&rows(PUZZLE, |_, digit| text_cell(digit)))));
    let flat = format!(
        "<?xml version=\"1.0\"?>\n{}",
        book.text(CONTENT).replace("document-content", "document")
    );
    let scratch = Scratch::new();
    assert_eq!(scratch.write("a.fods", &flat).json("solve a.fods").column("clues"), [PUZZLE]);
    assert_eq!(scratch.book("a.fods.solved.xlsx").grid(0, "A1"), SOLUTION);
    assert_eq!(scratch.pipe("solve - --format jsonl", flat).column("clues"), [PUZZLE]);
}

#[test]
fn web_pages_and_xml_2003_are_refused_by_name() {
    for (name, format) in [("html.xls", "web page"), ("xml2003.xls", "XML Spreadsheet 2003")] {
        with_file(name).run(&format!("solve {name}")).assert_refused(&[
            name,
            format,
            "save it as .xlsx",
        ]);
    }
}

#[test]
#[ignore = "needs LibreOffice"]
fn marks_in_an_ods_are_those_of_an_xlsx_and_survive_a_save_in_libreoffice() {
    let scratch = Scratch::new();
    let books = cases()
        .into_iter()
        .filter(|case| case.starts_with(b"PK"))
        .chain([crate::dependents::with_a_mirror()]);
    let stems: Vec<_> = books
        .enumerate()
        .map(|(index, book)| {
            scratch.write(&format!("{index}.xlsx"), book);
            index
        })
        .collect();
    resave(&scratch, "ods", &stems.iter().map(|stem| format!("{stem}.xlsx")).collect::<Vec<_>>());
    let mut outputs = Vec::new();
    for (stem, job) in stems.iter().flat_map(|stem| [(stem, "solve"), (stem, "check")]) {
        scratch.run(&format!("{job} {stem}.xlsx -o {job}-{stem}.xlsx"));
        scratch.run(&format!("{job} saved/{stem}.ods -o {job}-{stem}.ods"));
        outputs.push(format!("{job}-{stem}.ods"));
    }
    resave(&scratch, "ods", &outputs);
    for name in outputs {
        let read = |name: &str| {
            let run = scratch.json(&format!("check {name} --dry-run --sheet Sheet1"));
            ["clues", "entries", "status", "red", "wrong"].map(|key| run.column(key))
        };
        let expected = read(&name.replace(".ods", ".xlsx"));
        assert!(!expected[0].is_empty());
        assert_eq!(
            [read(&name), read(&format!("saved/{name}"))],
            [expected.clone(), expected],
            "{name}"
        );
    }
}

#[test]
fn mutated_spreadsheets_are_patched_or_refused_and_never_panic() {
    let (mut rng, scratch) = (fastrand::Rng::with_seed(5), Scratch::new());
    let attributes = [
        "t:number-rows-repeated=\"1048576\"",
        "t:number-columns-repeated=\"120\"",
        "t:number-columns-spanned=\"20000\"",
        "t:number-matrix-rows-spanned=\"3\"",
        "t:formula=\"of:=SUM([.A1:.I9];[$'é\"",
        "t:formula=\"of:=[.C1]\"",
        "o:date-value=\"9999999-1\"",
    ];
    let pieces = [
        "<t:table/>",
        "<t:table-row/>",
        "<t:table-cell/>",
        "<x:s x:c=\"4000000000\"/>",
        "<t:covered-table-cell/>",
        "<!-- -->",
        "é",
    ];
    let whole = table(&rows(PUZZLE, |_, digit| text_cell(digit)));
    for round in 0..60 {
        let mut body = whole.clone();
        for _ in 0..3 {
            let ends: Vec<usize> = body.match_indices("\">").map(|(at, _)| at).collect();
            let starts: Vec<usize> = body.match_indices('<').map(|(at, _)| at).collect();
            match rng.bool() {
                true => body.insert_str(
                    ends[rng.usize(..ends.len())] + 1,
                    &format!(" {}", attributes[rng.usize(..attributes.len())]),
                ),
                false => body.insert_str(
                    starts[rng.usize(..starts.len())],
                    pieces[rng.usize(..pieces.len())],
                ),
            }
        }
        scratch.write(&format!("in/{round}.ods"), spreadsheet("", &body));
    }
    let first = scratch.json("solve in --in-place");
    assert!(first.records().len() > 20, "{first:?}");
    assert_eq!(scratch.json("solve in --dry-run").column("clues"), first.column("clues"));
}

#[test]
fn a_spreadsheet_comes_back_as_one_with_all_that_it_held() {
    for (job, copy) in [("solve", "dates.solved.ods"), ("check", "dates.checked.ods")] {
        let scratch = with_file("dates.ods");
        let before = scratch.book("dates.ods");
        scratch.run(&format!("{job} dates.ods"));
        let after = scratch.book(copy);
        let is_kept = |part: &String| after.parts.get(part) == before.parts.get(part);
        assert!(
            before
                .parts
                .keys()
                .all(|part| is_kept(part) || [CONTENT, "styles.xml"].contains(&&**part))
        );
        assert_eq!(texts(&after, 1), texts(&before, 1));
    }
}
