//! What the finder has to say in place of a grid.

use super::{Noun, Say, Voice, say};
use crate::find::{Doubt, Flaw, Unsupported};
use crate::grid::ShapeError;

/// Something that the finder said, and of which sheet.
#[derive(Clone, Debug)]
pub struct SheetDoubt {
    pub sheet: Option<String>,
    pub doubt: Doubt,
}

impl Say for SheetDoubt {
    fn say(&self, voice: Voice) -> String {
        let doubt = self.doubt.say(voice);
        match &self.sheet {
            Some(sheet) => {
                say!(voice, "on sheet \"{sheet}\", {doubt}", "シート「{sheet}」の{doubt}")
            }
            None => doubt,
        }
    }
}

impl Say for Doubt {
    fn say(&self, voice: Voice) -> String {
        match self {
            // The places differ only in which of the empty lines are the grid's.
            Self::Ambiguous(ranges) if ranges.len() == 1 => {
                let (range, flaw) = (ranges[0], Flaw::Gaps);
                Self::Rejected { range, flaw, digits: 0, resembles_grid: true, line: None }
                    .say(voice)
            }
            Self::Ambiguous(ranges) => {
                let flag = if voice.names_flags { "--range " } else { "" };
                let each: Vec<_> = ranges.iter().map(|range| format!("{flag}{range}")).collect();
                say!(
                    voice,
                    "a grid fits more than one place equally well; say which with {places}",
                    "盤面の位置を1つに決められません。{places} のどれかを指定してください",
                    places = each.join(voice.pick(" or ", "、"))
                )
            }
            Self::MayBeJigsaw(range) => say!(
                voice,
                "only the boxes clash in {range}; if it is a jigsaw, draw its regions with thick borders or {remedy}",
                "{range} はブロックだけで数字が重複しています。ジグソーなら、領域を太い罫線で囲むか、{remedy}",
                remedy = voice.add_flag_or(
                    "--regions",
                    "give a map of them",
                    "領域の図を指定してください"
                )
            ),
            Self::Unsupported(area, kind) => say!(
                voice,
                "{area} is not read: {kind}",
                "{area} は読めません: {kind}",
                kind = kind.say(voice)
            ),
            Self::Misfit(range) => say!(
                voice,
                "no grid fits {range}: it is {rows} rows by {columns} columns, and a grid is 9 by 9 or another square, apart from empty rows and columns",
                "{range} は盤面になりません。{rows}行{columns}列ですが、盤面は空の行と列を除いて9行9列などの正方形です",
                rows = range.area().height(),
                columns = range.area().width()
            ),
            Self::OtherSize { size, count } => {
                let grids = voice.counted(*count as u64, Noun::GRID);
                match voice.names_flags {
                    true => say!(
                        voice,
                        "passed over {grids} of {size}x{size}, which --size {size} or --size any reads",
                        "{size}x{size} の{grids}を読み飛ばしました。--size {size} か --size any で読めます"
                    ),
                    false => say!(
                        voice,
                        "passed over {grids} of {size}x{size}, a size that was not asked for",
                        "指定と大きさの違う {size}x{size} の{grids}を読み飛ばしました"
                    ),
                }
            }
            Self::Rejected { range, flaw, line, .. } => {
                let place = line.map_or(range.to_string(), |line| {
                    say!(voice, "the block at line {line}", "{line}行目からのまとまり")
                });
                let remedy = match voice.names_flags {
                    true => {
                        say!(voice, "--range {range} reads it anyway", "--range {range} で読めます")
                    }
                    false => say!(
                        voice,
                        "name {range} to read it anyway",
                        "{range} を指定すれば読めます"
                    ),
                };
                let flaw = flaw.say(voice);
                say!(voice, "{place}, where {flaw}; {remedy}", "{place}（{flaw}。{remedy}）")
            }
        }
    }
}

impl Say for Flaw {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::FewDigits(digits) => {
                say!(
                    voice,
                    "there are only {digits} digits and no frame",
                    "数字が{digits}個だけで、枠もありません"
                )
            }
            Self::FewKinds(1) => say!(voice, "every digit is the same", "数字がすべて同じです"),
            Self::FewKinds(kinds) => {
                say!(
                    voice,
                    "only {kinds} different digits occur",
                    "数字が{kinds}種類しかありません"
                )
            }
            Self::Clashes(clashes, digits) => {
                say!(
                    voice,
                    "{clashes} pairs of its {digits} digits clash",
                    "{digits}個の数字に{clashes}組の重複があります"
                )
            }
            Self::BadCells(cells) => say!(
                voice,
                "{cells} cells are missing, or neither digits nor blanks",
                "{cells}マスが欠けているか、数字でも空欄でもありません"
            ),
            Self::Narrow => {
                say!(voice, "too many rows or columns are empty", "空の行や列が多すぎます")
            }
            Self::Ragged => say!(
                voice,
                "digits go on past its edge, so it may have a row or column too many or too few",
                "外側にも数字が続いていて、行か列に過不足があるかもしれません"
            ),
            Self::CutShort(lines) => say!(
                voice,
                "it is cut short, with {lines} of its rows or columns missing",
                "途中で切れていて、行か列が{lines}本足りません"
            ),
            Self::Gaps => say!(
                voice,
                "it is not clear which of its empty rows or columns belong to it",
                "空の行や列のどれが盤面の一部か分かりません"
            ),
            Self::Headings => say!(
                voice,
                "it has a table's headings, and not exactly one solution",
                "表の見出しがあり、解も1つに決まりません"
            ),
            Self::Computed => say!(
                voice,
                "formulas work out digits that make no puzzle",
                "数式の結果で、問題になっていません"
            ),
            Self::HelperPlane => say!(
                voice,
                "it seems to be working for another grid",
                "ほかの盤面の作業欄のようです"
            ),
            Self::Unconfirmed => say!(
                voice,
                "it has neither a frame nor exactly one solution",
                "枠がなく、解も1つに決まりません"
            ),
            Self::SmallAmongOthers => say!(
                voice,
                "a grid so small needs a frame, unless it is all that its sheet holds",
                "小さい盤面は、シートにほかの内容があれば枠が必要です"
            ),
            Self::PartOfLarger => {
                say!(
                    voice,
                    "the digits seem part of something larger",
                    "もっと大きな表の一部のようです"
                )
            }
        }
    }
}

impl Say for Unsupported {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Samurai => say!(
                voice,
                "samurai puzzles, of five overlapping grids, are not supported",
                "5つの盤面が重なるサムライ数独には対応していません"
            ),
            Self::Size(size) => ShapeError::Size(*size).say(voice),
            Self::Regions(ShapeError::RegionSize { label, cells, size }) => say!(
                voice,
                "its thick borders draw a jigsaw, but the region at {label} has {cells} cells, and each must have {size}",
                "太い罫線はジグソーのようですが、{label} からの領域が{cells}マスです。各領域は{size}マスでなければなりません"
            ),
            Self::Regions(error) => error.say(voice),
            Self::NoRegions => say!(
                voice,
                "no borders or fills show the jigsaw's regions; {remedy}",
                "ジグソーの領域を示す罫線も塗りもありません。{remedy}",
                remedy = voice.add_flag_or(
                    "--regions",
                    "give a map of them",
                    "領域の図を指定してください"
                )
            ),
        }
    }
}
