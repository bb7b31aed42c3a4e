//! What a puzzle book says.

use super::{Noun, Say, Voice, grouped, say};
use crate::grid::{Shape, Variant};
use crate::logic::Level;

/// The Japanese of these labels must be in the font that we carry; a test of the book sees to that.
impl Voice {
    pub fn puzzle_number(self, number: usize) -> String {
        say!(self, "No. {number}", "第{number}問")
    }

    pub fn puzzle_numbers(self, (first, last): (usize, usize)) -> String {
        match first == last {
            true => self.puzzle_number(first),
            false => say!(self, "Nos. {first} to {last}", "第{first}問〜第{last}問"),
        }
    }

    pub fn level_heading(self, level: Level) -> String {
        let mut name = level.say(self);
        if let Some(first) = name.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        name
    }

    /// With no level, the heading of puzzles of any.
    pub fn section_heading(self, level: Option<Level>) -> String {
        level.map_or_else(|| self.pick("Puzzles", "問題").into(), |level| self.level_heading(level))
    }

    pub fn solutions_heading(self) -> &'static str {
        self.pick("Solutions", "答え")
    }

    pub fn contents_heading(self) -> &'static str {
        self.pick("Contents", "目次")
    }

    pub fn variant_label(self, variant: Variant) -> Option<&'static str> {
        match variant {
            Variant::Classic => None,
            Variant::Diagonal => Some(self.pick("Diagonal", "対角線")),
            Variant::Jigsaw => Some(self.pick("Jigsaw", "ジグソー")),
        }
    }

    pub fn solution_on_page(self, page: usize) -> String {
        say!(self, "Solution on page {page}", "答えは{page}ページ")
    }

    pub fn puzzles_in_book(self, count: usize) -> String {
        let puzzles = self.counted(count as u64, Noun::PUZZLE);
        say!(self, "{puzzles}", "全{puzzles}")
    }

    pub fn cover_blurb(self, easiest: Level, hardest: Level, has_solutions: bool) -> String {
        let (from, to) = (self.level_heading(easiest), hardest.say(self));
        let levels = if easiest == hardest {
            from
        } else {
            say!(self, "{from} to {to}", "{from}から{to}まで")
        };
        if has_solutions {
            say!(self, "{levels}, with solutions", "{levels}・答えつき")
        } else {
            levels
        }
    }

    pub fn how_to_play(self) -> &'static str {
        self.pick("How to play", "遊び方")
    }

    /// A paragraph for each rule that some of these shapes have.
    pub fn rules<'a>(self, shapes: impl Iterator<Item = &'a Shape> + Clone) -> Vec<String> {
        let (mut sizes, mut variants) =
            (shapes.clone().map(Shape::size), shapes.map(Shape::variant));
        let largest = match sizes.next().filter(|&first| sizes.all(|size| size == first)) {
            Some(size) => size.to_string(),
            None => self.pick("the width of the grid", "一辺のマスの数").into(),
        };
        let filling = say!(
            self,
            "Write a number from 1 to {largest} in each empty cell, so that every row, every column and every heavily outlined box holds each number once.",
            "空いているマスに1から{largest}までの数字を入れます。どの行にも、どの列にも、太い線で囲まれたどのブロックにも、同じ数字は一つしか入りません。"
        );
        let diagonal = variants.clone().any(|it| it == Variant::Diagonal).then_some(self.pick(
            "In a diagonal puzzle, each of the two shaded diagonals holds every number once too.",
            "対角線の問題では、色のついた二本の対角線にも、同じ数字は一つしか入りません。",
        ));
        let jigsaw = variants.any(|it| it == Variant::Jigsaw).then_some(self.pick(
            "In a jigsaw puzzle, the boxes have irregular shapes.",
            "ジグソーの問題では、ブロックがいろいろな形をしています。",
        ));
        let promise = self.pick(
            "Every puzzle has exactly one solution. The more squares are filled beside its level, the harder it is.",
            "どの問題も、答えは一つだけです。問題の右上にある四角が多く塗られているほど、難しくなります。",
        );
        let others = [diagonal, jigsaw, Some(promise)].into_iter().flatten().map(String::from);
        std::iter::once(filling).chain(others).collect()
    }
}

impl Voice {
    pub fn name_line(self, name: &str) -> String {
        say!(self, "Name: {name}", "名前：{name}")
    }

    pub fn enter_a_digit(self, size: usize) -> String {
        let what = if size > 9 { "number" } else { "digit" };
        let english = format!("Enter one {what} from 1 to {size}.");
        say!(self, "{english}", "1から{size}までの数字を一つ入力してください。")
    }
}

/// Why a book cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BookError {
    /// No font has this character of this text.
    MissingGlyph(char, String),
    /// The letters of this text must be joined or reordered, which we cannot do.
    ComplexScript(String),
    /// The font of this name is not one with TrueType or CFF outlines.
    BadFont(String),
    /// A workbook would have too many pages at this many puzzles on each.
    TooManyPages {
        most: usize,
        per_page: usize,
    },
    TooManyPictures(u64),
}

impl Say for BookError {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::MissingGlyph(symbol, text) => say!(
                voice,
                "no font has the character {symbol} (U+{code:04X}) in \"{text}\"; give one that has it{flag}",
                "「{text}」の文字 {symbol} (U+{code:04X}) がどのフォントにもありません。この文字のあるフォントを{flag}指定してください",
                code = u32::from(*symbol),
                flag =
                    if voice.names_flags { voice.pick(" with --font", " --font で") } else { "" },
            ),
            Self::ComplexScript(text) => say!(
                voice,
                "\"{text}\" is in a script whose letters join or change places, which cannot be set in a PDF or PNG; a workbook or SVG can show it",
                "「{text}」は文字の連結や並べ替えが必要なため、PDFやPNGには出力できません。ブックかSVGなら表示できます"
            ),
            Self::BadFont(name) => say!(
                voice,
                "{name} is not a TrueType or OpenType font that can be embedded",
                "{name}は埋め込めるTrueTypeまたはOpenTypeのフォントではありません"
            ),
            Self::TooManyPages { most, per_page } => say!(
                voice,
                "a workbook has at most {pages}, which hold {room} puzzles at {per_page} to a page; a PDF has no limit",
                "ブックは{pages}までで、1ページ{per_page}問なら{room}問までです。PDFには上限がありません",
                pages = voice.counted(*most as u64, Noun::PAGE),
                room = grouped((most * per_page) as u64),
            ),
            Self::TooManyPictures(most) => say!(
                voice,
                "each puzzle makes a picture file, and one run writes at most {most}",
                "画像は1問1ファイルで、一度に書けるのは{most}個までです",
                most = grouped(*most),
            ),
        }
    }
}
