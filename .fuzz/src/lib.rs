//! What the fuzz targets share: packing parts into a file, and running it through the library.

use std::io::{Cursor, Write};

use sudoku_sheets::{FileReport, Job, Options, Output, process_file};

pub fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, content) in parts {
        zip.start_file(name, stored).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn workbook(sheet: &[u8], styles: &[u8], strings: &[u8]) -> Vec<u8> {
    let relationships = |targets: &[(&str, &str)]| {
        let each = targets.iter().map(|(kind, target)| {
            format!(r#"<Relationship Id="{kind}" Type="r/{kind}" Target="{target}.xml"/>"#)
        });
        format!("<Relationships>{}</Relationships>", each.collect::<String>())
    };
    zip(&[
        ("[Content_Types].xml", b"<Types/>"),
        ("_rels/.rels", relationships(&[("officeDocument", "book")]).as_bytes()),
        ("book.xml", br#"<workbook><sheets><sheet name="S" sheetId="1" id="worksheet"/></sheets></workbook>"#),
        ("_rels/book.xml.rels", relationships(&[("worksheet", "sheet"), ("styles", "styles"), ("sharedStrings", "strings")]).as_bytes()),
        ("sheet.xml", sheet),
        ("styles.xml", styles),
        ("strings.xml", strings),
    ])
}

/// Does the job on the file and, if that succeeds, on the output, which must be no less readable.
pub fn round_trip(bytes: &[u8], job: Job, [input, output]: [&str; 2]) -> Option<FileReport> {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join(input), folder.path().join(output));
    std::fs::write(&input, bytes).unwrap();
    let mut options = Options::new(job);
    options.threads = 1;
    options.output = Output::Path(output.clone());
    let report = process_file(&input, &options).ok()?;
    options.output = Output::None;
    if let Err(error) = process_file(&output, &options) {
        assert!(!error.to_string().contains("damaged"), "{error}");
    }
    Some(report)
}
