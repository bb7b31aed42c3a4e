//! Why a file cannot be read or written.

use std::io::{self, ErrorKind};

use super::{Language, Say, Voice, errors, say};
use crate::formats::{Caveat, Damage, Fault, Limit, Markup};

errors!(Fault);

impl Say for Fault {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Io(error) => error.say(voice),
            Self::TemporaryFolder(error) => say!(
                voice,
                "{cause} in the temporary folder",
                "一時フォルダーに書き込めません（{cause}）",
                cause = error.say(voice)
            ),
            Self::Empty => say!(voice, "the file is empty", "ファイルが空です"),
            Self::Foreign => {
                say!(voice, "it is neither a workbook nor text", "ブックでもテキストでもありません")
            }
            Self::Markup(markup) => say!(
                voice,
                "it is {format}, whose cells are not read; open it in a spreadsheet program and save it as .xlsx",
                "{format}なので、セルを読めません。表計算ソフトで開き、.xlsx で保存してください",
                format = match markup {
                    Markup::WebPage => voice.pick("a web page (HTML)", "Web ページ（HTML）"),
                    Markup::XmlSpreadsheet2003 =>
                        voice.pick("an XML Spreadsheet 2003", "XML スプレッドシート 2003 "),
                }
            ),
            Self::Password => say!(
                voice,
                "it is password-protected; save a copy without the password",
                "パスワードで保護されています。パスワードなしのコピーを保存してください"
            ),
            Self::Damaged(damage) => say!(
                voice,
                "it is damaged or truncated: {cause}",
                "ファイルが壊れているか、途中で切れています: {cause}",
                cause = damage.say(voice)
            ),
            Self::Limit(limit) => say!(
                voice,
                "it is over the limit of {limit}",
                "上限（{limit}）を超えています",
                limit = limit.say(voice)
            ),
            Self::UnreadableXls(error) => {
                say!(voice, "it cannot be read as .xls: {error}", ".xls として読めません: {error}")
            }
            Self::Unwritable(error) => say!(voice, "{error}", "ブックに書き込めません: {error}"),
            Self::Panicked(cause) => {
                say!(voice, "it could not be processed: {cause}", "処理できませんでした: {cause}")
            }
        }
    }
}

impl Say for Caveat {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::ProtectedSheet(sheet) => say!(
                voice,
                "sheet \"{sheet}\" is protected; it was written to all the same, and stays protected",
                "シート「{sheet}」は保護されていますが、書き込みました。保護はそのまま残ります"
            ),
            Self::ProtectedStructure => say!(
                voice,
                "the workbook's structure is protected; a sheet was added all the same, and it stays protected",
                "ブックの構成は保護されていますが、シートを追加しました。保護はそのまま残ります"
            ),
            Self::BrokenSignature => say!(
                voice,
                "its digital signature does not hold for what was written; sign that again if it needs one",
                "書き込んだファイルではデジタル署名が無効になります。必要なら署名し直してください"
            ),
            Self::ColumnsOutsideTable(sheet) => say!(
                voice,
                "on sheet \"{sheet}\", the table or filter could not take in the new columns; extend it over them before sorting",
                "シート「{sheet}」のテーブルまたはフィルターに、追加した列を含められませんでした。並べ替える前に範囲を広げてください"
            ),
        }
    }
}

impl Say for io::Error {
    fn say(&self, voice: Voice) -> String {
        // Windows' sharing and lock violations, which have no kind.
        let is_in_use = cfg!(windows) && matches!(self.raw_os_error(), Some(32 | 33));
        let known = match (self.kind(), voice.language) {
            _ if is_in_use => voice.pick(
                "it is open in another program, such as Excel; close it first",
                "Excel などほかのプログラムで開かれています。先に閉じてください",
            ),
            (ErrorKind::NotFound, _) => {
                voice.pick("no such file or folder", "ファイルやフォルダーが見つかりません")
            }
            (ErrorKind::PermissionDenied, Language::Japanese) => "アクセスが許可されていません",
            (ErrorKind::StorageFull, Language::Japanese) => "ディスクに空きがありません",
            _ => {
                // The system's own words, without its error number.
                let text = self.to_string();
                let number = self.raw_os_error().map(|code| format!(" (os error {code})"));
                let text = text.split(number.as_deref().unwrap_or(" (os error")).next();
                let mut symbols = text.unwrap_or_default().chars();
                let first = symbols.next().into_iter().flat_map(char::to_lowercase);
                return first.chain(symbols).collect();
            }
        };
        known.into()
    }
}

impl Say for Damage {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::InPart(part, damage) => {
                say!(voice, "in {part}, {cause}", "{part} で、{cause}", cause = damage.say(voice))
            }
            Self::InSheet(sheet, damage) => say!(
                voice,
                "in sheet \"{sheet}\", {cause}",
                "シート「{sheet}」で、{cause}",
                cause = damage.say(voice)
            ),
            Self::Reported(error) => error.to_string(),
            Self::ZipDirectory => say!(
                voice,
                "the zip directory at its end is missing or broken",
                "末尾の ZIP の目次がないか、壊れています"
            ),
            Self::MissingPart(part) => {
                say!(voice, "the part {part} is missing", "パーツ {part} がありません")
            }
            Self::PartNotUtf8(part) => {
                say!(voice, "the part {part} is not UTF-8", "パーツ {part} が UTF-8 ではありません")
            }
            Self::SharedPart(part) => say!(
                voice,
                "two sheets share the part {part}",
                "2枚のシートが同じパーツ {part} を指しています"
            ),
            Self::NotUtf8 => {
                say!(voice, "the text is not UTF-8", "テキストが UTF-8 ではありません")
            }
            Self::BrokenUtf16 => say!(
                voice,
                "it starts as UTF-16 and does not go on so",
                "UTF-16 で始まっていますが、途中から UTF-16 ではありません"
            ),
            Self::NotEncodedAs(name) => {
                say!(voice, "the text is not {name}", "テキストが {name} ではありません")
            }
            Self::NoXml => say!(voice, "there is no XML", "XML がありません"),
            Self::XmlEndsEarly => say!(voice, "the XML ends early", "XML が途中で終わっています"),
            Self::MalformedTag => say!(voice, "an XML tag is malformed", "XML のタグが不正です"),
            Self::NoPlaceForRows => {
                say!(voice, "the sheet has no place for rows", "シートに行を置く場所がありません")
            }
            Self::StrayAmongRows => say!(
                voice,
                "something other than a row stands among the rows",
                "行の間に行ではないものがあります"
            ),
            Self::MalformedRow => say!(voice, "a row is malformed", "不正な行があります"),
            Self::RowOutOfOrder(row) => say!(
                voice,
                "the row after row {row} is out of order or off the sheet",
                "{row}行目の次の行の順序が違うか、シートの外にあります"
            ),
            Self::MalformedCells(row) => say!(
                voice,
                "the cells of row {row} are malformed or out of order",
                "{row}行目のセルが不正か、順序が違います"
            ),
        }
    }
}

impl Say for Limit {
    fn say(&self, voice: Voice) -> String {
        let (most, mib) = (self.most(), self.most() >> 20);
        match self {
            Self::UnpackedBytes => say!(voice, "{mib} MiB unpacked", "展開後 {mib} MiB"),
            Self::Parts => say!(voice, "{most} parts in a workbook", "ブックのパーツ {most} 個"),
            Self::PartBytes | Self::OdsContentBytes => {
                say!(voice, "{mib} MiB in one part", "1つのパーツにつき {mib} MiB")
            }
            Self::BytesBeforeRows => {
                say!(voice, "{mib} MiB before the first row", "最初の行の前に {mib} MiB")
            }
            Self::BytesAfterRows => {
                say!(voice, "{mib} MiB after the last row", "最後の行の後に {mib} MiB")
            }
            Self::RowBytes => say!(
                voice,
                "{mib} MiB of XML in one row or string",
                "1つの行または文字列につき XML {mib} MiB"
            ),
            Self::XmlElements => {
                say!(
                    voice,
                    "{most} XML elements in one part",
                    "1つのパーツにつき XML 要素 {most} 個"
                )
            }
            Self::XmlDepth => say!(voice, "{most} levels of XML", "XML の深さ {most} 段"),
            Self::SharedStrings => say!(voice, "{most} shared strings", "共有文字列 {most} 個"),
            Self::SharedStringBytes => {
                say!(voice, "{mib} MiB of shared strings", "共有文字列 {mib} MiB")
            }
            Self::SpecialCells => say!(
                voice,
                "{most} formulas and rich texts on a sheet",
                "1シートにつき数式とリッチテキスト {most} 個"
            ),
            Self::References => {
                say!(voice, "{most} references in formulas", "数式の参照 {most} 個")
            }
            Self::OdsTextBytes => {
                say!(voice, "{mib} MiB of text in an .ods", ".ods の文字列 {mib} MiB")
            }
            Self::CellStyles => say!(voice, "{most} cell styles", "セルの書式 {most} 種類"),
            Self::XlsBytes => say!(voice, "{mib} MiB for .xls", ".xls は {mib} MiB"),
            Self::XlsCells => say!(voice, "{most} cells in an .xls", ".xls は {most} セル"),
            Self::XlsbBytes => {
                say!(voice, "{mib} MiB unpacked for .xlsb", ".xlsb は展開後 {mib} MiB")
            }
            Self::XlsbCells => {
                say!(
                    voice,
                    "{most} cells on a sheet of an .xlsb",
                    ".xlsb は1シートにつき {most} セル"
                )
            }
            Self::OdsCells => say!(voice, "{most} cells in an .ods", ".ods は {most} セル"),
            Self::OdsStyles => say!(voice, "{most} styles", "スタイル {most} 個"),
            Self::RepeatedDigits => {
                say!(voice, "{most} digits in repeated rows", "繰り返し行の数字 {most} 個")
            }
            Self::LineBytes => say!(voice, "{mib} MiB in one line", "1行につき {mib} MiB"),
            Self::SheetRows => say!(voice, "{most} rows on a sheet", "1シートにつき {most} 行"),
            Self::ResultRows => {
                say!(voice, "{most} rows on the results sheet", "結果シートは {most} 行")
            }
            Self::FolderEntries => {
                say!(voice, "{most} files in a folder", "1つのフォルダーにつき {most} ファイル")
            }
        }
    }
}
