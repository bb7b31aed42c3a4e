//! The command's help. A test holds it to the commands and flags that there are.

use super::Voice;

/// The commands that a row is for (`*` for any), its key, and its words in each language.
type Row = (&'static str, &'static str, &'static str, &'static str);

/// What each command does.
#[rustfmt::skip]
const ABOUT: &[Row] = &[
    ("*", "sudoku-sheets", "Solve, check, explain, rate and generate Sudoku puzzles kept in spreadsheets", "表計算ファイルの数独を解く、採点する、解説する、難度を測る、作る"),
    ("*", "solve", "Fill in the unknowns, and write NAME.solved.EXT beside each input", "空欄を埋め、入力の隣に 名前.solved.拡張子 を書きます"),
    ("*", "check", "Audit hand-entered answers, and write a marked copy, NAME.checked.xlsx", "手で入れた解答を採点し、印を付けたコピー 名前.checked.xlsx を書きます"),
    ("*", "reset", "Take off the entries, marks and figures, and write NAME.reset.EXT", "解答、印、数値を取り除き、名前.reset.拡張子 を書きます"),
    ("*", "hint", "Show the next thing a person could deduce, or the entry that is wrong", "次に分かること、または誤っている解答を示します"),
    ("*", "explain", "Show every step to the end, each with its reason", "最後までの手順を、理由を添えて示します"),
    ("*", "pencil", "Write each blank's candidates as pencil marks, in NAME.pencilled.EXT", "各空きマスの候補を書き込み、名前.pencilled.拡張子 に保存します"),
    ("*", "rate", "Rate the difficulty, on the scale of Sudoku Explainer", "Sudoku Explainer の尺度で難度を測ります"),
    ("*", "inspect", "Find duplicates, spare clues and symmetry, and how to mend a broken puzzle", "同じ問題、省略できるヒント数字、対称性、不備のある問題の直し方を調べます"),
    ("*", "export", "Collect, select and sort puzzles into a book, pictures or a list", "問題を集めて選び、並べ替えて、本、画像、一覧にします"),
    ("*", "bench", "Time the engines on your puzzles, verifying every solution", "解をすべて検算しながら、エンジンの速さを測ります"),
    ("*", "generate", "Make new puzzles, as lines or as a book to print or fill in", "新しい問題を、1行ずつ、または印刷や記入ができる本として作ります"),
    ("*", "help", "Print this message or the help of the given subcommand(s)", "このヘルプ、またはコマンドのヘルプを表示します"),
    ("*", "completions", "Print a completion script for a shell", "シェルの補完スクリプトを出力します"),
];

/// By the argument's name in the source. The first row that fits is taken.
#[rustfmt::skip]
const ARGUMENTS: &[Row] = &[
    ("solve", "engine", "The engine; vba gives the macro's answers and try counts", "エンジン。vba は元のマクロと同じ解と試行回数になります"),
    ("solve", "no_stats", "Leave out the try-count and elapsed-time cells", "試行回数と所要時間のセルを書きません"),

    ("check reset", "against", "Take the clues from this key, puzzle file or folder; each grid is matched to its puzzle by its clues", "ヒント数字をこの解答キー、問題ファイル、フォルダーから取ります。盤面はヒント数字で問題と対応付けます"),
    ("check", "gradebook", "Write a row for each pupil, or each file, to this .xlsx or .csv file", "1人（または1ファイル）1行の成績表をこの .xlsx か .csv に書きます"),
    ("check", "summary", "Write the accuracy of each answer column, by level, to this .xlsx or .csv file", "解答の列ごと、レベルごとの正答率をこの .xlsx か .csv に書きます"),
    ("check", "require_complete", "Exit with 1 if a grid is incomplete or missing", "途中の盤面や未提出があれば終了コードを1にします"),
    ("check", "no_stats", "Accepted as for solve; check writes no figures", "solve に合わせて受け付けます。check は数値を書きません"),

    ("hint", "reveal", "How much to give away", "どこまで明かすか"),
    ("hint", "technique", "Show only this technique or family, if it applies", "この手筋か系統が使えるときだけ示します"),
    ("hint", "next", "Give one step only, even if it places no digit", "数字が決まらなくても、次の1手だけを示します"),
    ("hint", "order", "Try techniques as a good player does, or as the rating does [default: human]", "手筋を試す順。上手な人の順か、難度を測る順か [既定: human]"),
    ("explain", "order", "Try techniques as a good player does, or as the rating does [default: rating]", "手筋を試す順。上手な人の順か、難度を測る順か [既定: rating]"),
    ("check hint explain pencil", "ignore_marks", "Pass over the pencil marks, as when they note only some candidates", "書かれている候補を使いません（候補の一部だけを書いている場合に）"),
    ("hint explain", "output", "Draw the steps in this .xlsx file, or in a file for each input in this folder", "手順をこの .xlsx に、またはこのフォルダーに入力ごとに描きます"),
    ("hint explain", "max_loop", "Use no loop or chain of more than N candidates; 7 is about what a person can spot", "候補が N 個を超えるループや連鎖を使いません。人が見つけられるのは7個ほどです"),
    ("hint explain", "deep", "Use chains within chains in place of a guess; the hardest puzzles take seconds", "仮置きの代わりに入れ子のチェーンを使います。最も難しい問題では数秒かかります"),

    ("rate inspect", "deep", "Give a number to puzzles that are harder than 9.x; the hardest take seconds", "9.x を超える問題にも数値を付けます。最も難しい問題では数秒かかります"),
    ("rate", "output", "Write copies with each rating beside its puzzle to this folder or file. A .csv file is the report; an .xlsx file is the report, and then the sheets of an .xlsx input", "難度を書き添えたコピーをこのフォルダーかファイルに書きます。.csv はレポートに、.xlsx はレポートの後ろに入力（.xlsx）のシートが続くブックになります"),
    ("inspect", "output", "Write a copy with the results beside each puzzle to this file, or copies to this folder", "結果を書き添えたコピーをこのファイルに、複数ならこのフォルダーに書きます"),

    ("inspect", "count_to", "Stop counting a puzzle's solutions at N", "解を N 個まで数えます"),

    ("export", "clues", "The number of clues, or a range", "ヒント数字の数か範囲"),
    ("export", "unique", "Leave out a puzzle that repeats an earlier one, even in disguise", "数字や行・列を入れ替えただけのものも含め、既出の問題を除きます"),
    ("export", "sort", "Put the least first [default: the order of the inputs]", "小さい順に並べます [既定: 入力の順]"),
    ("export", "count", "Take only the first N, after sorting", "並べ替えたあと、最初の N 問だけを取ります"),
    ("export", "repair", "Mend a broken puzzle, which is otherwise left out", "不備のある問題を除外せず、修正します"),
    ("export", "minimise", "Remove clues until none can go", "省略できるヒント数字がなくなるまで削ります"),

    ("bench", "engine", "The engines to time", "測るエンジン"),
    ("bench", "command", "Also time this shell command, which reads puzzle lines and prints solutions; may be repeated", "問題を1行ずつ読んで解を出力する、このシェルコマンドも測ります。複数指定できます"),
    ("bench", "timeout", "Stop a command whose one run takes longer than this", "コマンドの1回の実行がこれより長いと打ち切ります"),
    ("bench", "threads", "The thread counts to time", "測るスレッド数"),
    ("bench", "repeat", "How often to time each input", "各入力を測る回数"),
    ("bench", "format", "The report on standard output", "標準出力の形式"),
    ("bench", "report", "Also write the figures to this .xlsx file, with charts, or .csv file", "結果をこの .xlsx（グラフ付き）か .csv にも書きます"),

    ("generate", "size", "The cells on a side: 4, 6, 8, 9, 10, 12, 16 or 25 [default: 9]", "一辺のマス数。4、6、8、9、10、12、16、25 のどれか [既定: 9]"),
    ("generate", "box", "The rows and columns of a box [default: no taller than wide]", "ブロックの行数と列数 [既定: 正方形か横長]"),
    ("generate", "variant", "The rules; each jigsaw gets its own random regions", "ルール。ジグソーの領域は1問ごとに無作為に作ります"),
    ("generate", "regions", "Every jigsaw's regions: a label for each cell, or a text file of them", "全問に使うジグソーの領域。各マスの記号を並べた文字列か、そのテキストファイル"),
    ("generate", "count", "The number of puzzles", "問題の数"),
    ("generate", "seed", "Make the same puzzles as an earlier run [default: drawn and reported]", "前回と同じ問題を作ります [既定: 無作為に選んで表示]"),
    ("generate", "timeout", "Stop after this long [default: after a minute with no new puzzle]", "この時間でやめます [既定: 新しい問題が1分間できないとき]"),
    ("generate export", "output", "Write this .pdf, .xlsx, .svg, .png, .csv, .jsonl, .txt or .sdm file", "この .pdf、.xlsx、.svg、.png、.csv、.jsonl、.txt、.sdm に書きます"),
    ("generate", "format", "What goes to standard output [default: line, or nothing with -o]", "標準出力の形式 [既定: line。-o があれば出力なし]"),
    ("generate", "report", "Also write a row for each puzzle to this .xlsx or .csv file", "1問1行の表をこの .xlsx か .csv にも書きます"),
    ("generate export", "level", "The level of difficulty", "難しさのレベル"),
    ("generate export", "rating", "The rating, or a range such as 3.0..4.4", "難度、または 3.0..4.4 のような範囲"),
    ("generate export", "technique", "A technique or family that the solution uses, such as x-wing or fish", "解くのに使う手筋か系統（x-wing、fish など）"),
    ("generate", "practice", "Give the position at which that technique is the next step", "その手筋が次の1手になる局面を作ります"),
    ("generate", "clues", "The number of clues, or a range; a high number stops the dig early", "ヒント数字の数か範囲。多いと早めに削るのをやめます"),
    ("generate", "symmetry", "The pattern of the clues", "ヒント数字の配置の対称性"),
    ("generate", "dig", "Try to remove every clue, or stop at the first that must stay", "すべてのヒント数字を削ってみるか、最初に削れなかったところでやめるか"),
    ("generate", "mix", "So many puzzles of each level, easiest first, such as easy=10,hard=5", "レベルごとの問題数（easy=10,hard=5 など）。やさしい順に並びます"),

    ("generate export", "title", "The title, for the cover and the head of each page", "表紙と各ページの上に入れる題名"),
    ("generate export", "author", "The author or editor", "著者または編者"),
    ("generate export", "per_page", "The puzzles on a printed page [default: 4, or fewer of a large size]", "1ページに印刷する問題の数 [既定: 4。大きい盤面では減らします]"),
    ("generate export", "paper", "The size of the page", "用紙の大きさ"),
    ("generate export", "no_solutions", "Leave out the solutions", "答えを付けません"),
    ("generate export", "font", "Set a PDF or PNG in this TrueType or OpenType font; may be repeated", "PDF や PNG にこの TrueType / OpenType フォントを使います（複数指定可）"),
    ("generate export", "force", "Replace a workbook that another program has saved", "別のプログラムで保存されたブックも置き換えます"),

    ("generate", "roster", "Make a workbook for each name in this list, in the folder that -o names", "この名簿の1人ごとに、-o のフォルダーへブックを作ります"),
    ("generate", "key", "Write every puzzle, its solution and whose it is to this .xlsx or .csv file [default: FOLDER.key.xlsx]", "すべての問題と解と持ち主をこの .xlsx か .csv に書きます [既定: フォルダー名.key.xlsx]"),
    ("generate", "disguise", "Give everyone the same puzzles, with digits, rows and columns shuffled", "全員に同じ問題を、数字・行・列を入れ替えて配ります"),

    ("completions", "shell", "The shell", "シェル"),

    ("*", "help", "Print help", "ヘルプを表示します"),
    ("*", "version", "Print version", "バージョンを表示します"),
    ("*", "subcommand", "Print help for the subcommand(s)", "ヘルプを表示するコマンド"),
    ("*", "lang", "The language [default: the system's]", "メッセージとシートの言語 [既定: システムの言語]"),
    ("*", "inputs", "A file, a folder, - for standard input, or an 81-character puzzle", "ファイル、フォルダー、標準入力を表す -、または81文字の問題"),
    ("*", "sheet", "Read only this sheet; may be repeated", "このシートだけを読みます（複数指定可）"),
    ("*", "range", "Read the grid here, in place of finding it; may be repeated", "盤面を探さず、この範囲を読みます（複数指定可）"),
    ("*", "size", "Read only grids of this size, or any; by default a file that has a 9x9 gives only those", "この大きさの盤面だけを読みます（any ですべて）。既定では、9x9 があれば 9x9 だけです"),
    ("*", "box", "The rows and columns of a box, whatever the borders say", "ブロックの行数と列数。罫線より優先します"),
    ("*", "regions", "A jigsaw's regions: a label for each cell, as a string or in a text file", "ジグソーの領域。各マスの記号を並べた文字列か、そのテキストファイル"),
    ("*", "variant", "The rules, whatever the borders and shading say", "ルール。罫線や塗りより優先します"),
    ("*", "entries", "Which digits are answers and not clues", "どの数字がヒント数字ではなく解答か"),
    ("*", "puzzle_column", "The column of a list's puzzles: a header, a letter or a number", "一覧の問題の列（見出し、列の文字、番号）"),
    ("*", "answer_column", "The column of their answers; may be repeated", "その解答の列（複数指定可）"),
    ("*", "encoding", "The encoding of CSV and text, such as shift_jis [default: detected]", "CSV やテキストの文字コード（shift_jis など） [既定: 自動判別]"),
    ("*", "output", "The file to write, in the format of its extension, or a folder for several", "書き込むファイル（形式は拡張子で決まります）。入力が複数ならフォルダー"),
    ("*", "in_place", "Replace the input", "入力を上書きします"),
    ("*", "force", "Replace an earlier output even if it has been edited since", "前回の出力が編集されていても置き換えます"),
    ("*", "max_tries", "Give up after N tries, on engines other than fast", "fast 以外のエンジンは N 回の試行で打ち切ります"),
    ("*", "format", "The report on standard output [default: human, or line for -]", "標準出力の形式 [既定: human。入力が - なら line]"),
    ("*", "report", "Also write a row for each grid to this .xlsx or .csv file", "1盤面1行の表をこの .xlsx か .csv にも書きます"),
    ("*", "dry_run", "Write no copy of any input", "入力のコピーを書きません"),
    ("*", "threads", "The number of threads [default: one per core]", "スレッド数 [既定: コアの数]"),
];

/// What stands between a command's flags and its examples.
#[rustfmt::skip]
const REMARKS: &[Row] = &[
    ("*", "sudoku-sheets",
        "A file given with no command is solved.\n\n\
         Exit code: 0 if every grid is solved, correct or incomplete; 1 if some grid is not; 2 for wrong\n\
         usage, or a file that could not be read or written or held no grid.",
        "コマンドなしでファイルを渡すと、解きます。\n\n\
         終了コード: すべて solved、correct、incomplete なら 0。それ以外の盤面があれば 1。\n\
         使い方の誤り、読み書きできないファイル、盤面のないファイルがあれば 2。"),
    ("*", "export", "A broken puzzle is left out, and the exit code is then 1.", "不備のある問題は除外し、終了コードを1にします。"),
    ("*", "generate", "A range is 24..28, 24.. or ..28, and includes its ends.", "範囲は 24..28、24..、..28 のように書き、両端を含みます。"),
];

/// By their English.
#[rustfmt::skip]
const HEADINGS: &[Row] = &[
    ("*", "Usage", "Usage", "使い方"),
    ("*", "Commands", "Commands", "コマンド"),
    ("*", "Arguments", "Arguments", "引数"),
    ("*", "Options", "Options", "オプション"),
    ("*", "Examples", "Examples", "例"),
    ("*", "Reading", "Reading", "読み取り"),
    ("*", "Class", "Class", "クラス"),
    ("*", "Puzzles", "Puzzles", "問題"),
    ("*", "Book", "Book", "本"),
];

impl Voice {
    fn look_up(self, rows: &[Row], command: &str, key: &str) -> Option<&'static str> {
        let is_for = |commands: &str| commands.split(' ').any(|one| one == "*" || one == command);
        let row = rows.iter().find(|row| row.1 == key && is_for(row.0));
        row.map(|&(_, _, english, japanese)| self.pick(english, japanese))
    }

    pub fn about_command(self, command: &str) -> Option<&'static str> {
        self.look_up(ABOUT, "", command)
    }

    pub fn about_argument(self, command: &str, argument: &str) -> Option<&'static str> {
        self.look_up(ARGUMENTS, command, argument)
    }

    pub fn remarks_on_command(self, command: &str) -> Option<&'static str> {
        self.look_up(REMARKS, "", command)
    }

    pub fn help_heading(self, heading: &str) -> Option<&'static str> {
        self.look_up(HEADINGS, "", heading)
    }
}
