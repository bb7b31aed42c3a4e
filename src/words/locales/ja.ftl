### Japanese, model-made. A number is shown with its thousands apart. `$flags` is `yes` for a reader with a
### command line, who can be told which flag to add.

## What a puzzle book says.

book-puzzle-number = 第{ $number }問
book-puzzle-numbers = 第{ $first }問〜第{ $last }問
book-section-heading = 問題
book-solutions-heading = 答え
book-contents-heading = 目次
book-solution-on-page = 答えは{ $page }ページ
book-puzzles-in-book = 全{ $puzzles }
book-cover-blurb = { $from }から{ $to }まで
book-cover-blurb-solutions = { $levels }・答えつき
book-how-to-play = 遊び方
book-rules-largest-digit = 一辺のマスの数
book-rules-classic = 空いているマスに1から{ $largest }までの数字を入れます。どの行にも、どの列にも、太い線で囲まれたどのブロックにも、同じ数字は一つしか入りません。
book-rules-symbols = 空いているマスに、その問題で使う文字を入れます。どの行にも、どの列にも、太い線で囲まれたどのブロックにも、同じ文字は一つしか入りません。
book-symbols-of = { $puzzle }で使う文字: { $symbols }
book-rules-of-diagonal = 対角線の問題では、しるしのついた二本の対角線にも、同じ数字は一つしか入りません。
book-rules-of-jigsaw = ジグソーの問題では、ブロックがいろいろな形をしています。
book-rules-of-windoku = ウィンドクでは、色のついたまとまりにも、同じ数字は一つしか入りません。
book-rules-of-odd-even = 偶数奇数の問題では、四角のしるしのマスには偶数が、丸のしるしのマスには奇数が入ります。
book-rules-of-anti-knight = アンチナイトでは、チェスのナイトが一手で動けるマスどうしに、同じ数字は入りません。
book-rules-of-anti-king = アンチキングでは、ななめにとなり合うマスにも、同じ数字は入りません。
book-rules-of-killer = キラーでは、点線で囲まれたマスの数字の合計が、すみの小さな数になります。その中に同じ数字は入りません。
book-rules-of-cage-repeats = 「重複あり」の問題では、行も列もブロックもちがえば、点線の中に同じ数字が入ってもかまいません。
book-rules-of-samurai = サムライでは、9×9の問題がいくつも重なっています。重なったブロックは、どちらの問題にも使います。
book-rules-promise = どの問題も、答えは一つだけです。問題の右上にある四角が多く塗られているほど、難しくなります。
book-name-line = 名前：{ $name }
book-enter-a-number = 1から{ $size }までの数字を一つ入力してください。
book-enter-a-digit = 1から{ $size }までの数字を一つ入力してください。
book-error-missing-glyph = 「{ $text }」の文字 { $symbol } (U+{ $code }) がどのフォントにもありません。この文字のあるフォントを{ $flags ->
        [yes] {" "}--font で
       *[no] {""}
    }指定してください
book-error-complex-script = 「{ $text }」は文字の連結や並べ替えが必要なため、PDFやPNGには出力できません。ブックかSVGなら表示できます
book-error-bad-font = { $name }は埋め込めるTrueTypeまたはOpenTypeのフォントではありません
book-error-too-many-pages = ブックは{ $pages }までで、1ページ{ $per_page }問なら{ $room }問までです。PDFならもっと多く入ります
book-error-too-many-for-pdf = PDFに入るのは{ $most }問までです。.txt などの一覧には上限がありません
book-error-too-many-pictures = 画像は1問1ファイルで、一度に書けるのは{ $most }個までです

## What `export` says of the puzzles that it leaves out or mends.

collecting-broken-multiple = 複数解
collecting-broken-conflict = ヒント数字の重複
collecting-broken-unsolvable = 解なし
collecting-broken-invalid = 入力ミス
collecting-broken = 解を確かめられないもの
collecting-empty = ヒント数字なし
collecting-full = 空欄なし
collecting-clues = ヒント数字の数が範囲外
collecting-level = 別のレベル
collecting-rating = 難度が範囲外
collecting-technique = 手筋を使わないもの
collecting-duplicate = 既出の問題と同じもの
collecting-rules = この形式に書けないルール
collecting-excluded = 既出の問題
collecting-hidden = フィルターなどで非表示
collecting-surplus = 指定の数を超えた分
notice-bad-cell = { $cell }が数字でも空欄でもありません
notice-repaired = { $place }: { $defect }だったので修正しました: { $fix }
notice-left-out = { $place }: 除外しました: { $defect }
notice-kept = { $place }: { $defect }。問題に不備はないので、正しい解とともに収録しました
account-left-out = { $all }のうち{ $left }問を除外しました: { $reasons }
account-repaired = { $count }を修正しました
account-nothing-left = 問題が残らなかったので、何も書き込みません
collecting-sort-for-sections = レベルが混ざっています。--sort rating でレベルごとの章に分かれます
collecting-more-notices = ほか{ $count }問。不備のある問題はすべて inspect で確認できます

## What is said of a list's columns.

column-remark = 「{ $name }」
column-remark-unknown = 列{ $asked }はありません。あるのは{ $known }です
column-remark-unread = { $read }の盤面を読み、{ $unread }は読んでいません。列は{ $flags ->
        [yes] {" "}--answer-columnと--puzzle-column で
       *[no] {""}
    }選べます

## Deep ratings and explanations: the pointer to them, and their progress.

deep-for-a-number = --deep を付けると、「9.x 超」の問題にも数値が付きます
deep-for-a-proof = --deep を付けると、仮置きの代わりに証明を示します
deep-progress-counted = ここまでに解が{ $count }個
deep-progress-step = { $step }手目
deep-progress-step-rated = { $step }手目、ここまでの難度 { $rating }

## What the finder has to say in place of a grid.

sheet-doubt = シート「{ $sheet }」の{ $doubt }
doubt-one-range = { $flags ->
        [yes] --range{" "}
       *[no] {""}
    }{ $range }
doubt-ambiguous = 盤面の位置を1つに決められません。{ $places } のどれかを{ $flags ->
        [yes] 指定して
       *[no] 選んで
    }ください
doubt-between-ranges = 、
doubt-spare-line = { $range } には空の行か列が余分にあり、どれが余分か分かりません。余分なほうを削除するか、{ $flags ->
        [yes] --range { $range } で
       *[no] { $range } を指定して
    }いちばんありそうな読み方にしてください
doubt-may-be-jigsaw = { $range } はブロックだけで数字が重複しています。ジグソーなら、領域を太い罫線で囲むか、{ $flags ->
        [yes] --regions を付けてください
       *[no] 領域の図を指定してください
    }
doubt-unsupported = { $area } は読めません: { $kind }
doubt-misfit = { $range } は盤面になりません。{ $rows }行{ $columns }列ですが、盤面は空の行と列を除いて9行9列などの正方形です
doubt-all-hidden = 盤面はすべて非表示で、解答かもしれません。再表示するか、{ $flags ->
        [yes] --sheet でシートを
       *[no] シートを
    }指定してください
doubt-other-size = { $flags ->
        [yes] { $size }x{ $size } の{ $grids }を読み飛ばしました。--size { $size } か --size any で読めます
       *[no] 指定と大きさの違う { $size }x{ $size } の{ $grids }を読み飛ばしました
    }
doubt-block-at-line = { $line }行目からのまとまり
doubt-rejected = { $place }（{ $flaw }。{ $flags ->
        [yes] --range { $range } で読めます
       *[no] { $range } を指定すれば読めます
    }）
doubt-not-read = 盤面かどうか決められません: { $block }
flaw-few-digits = 数字が{ $digits }個だけで、枠もありません
flaw-one-kind = 数字がすべて同じです
flaw-few-kinds = 数字が{ $kinds }種類しかありません
flaw-clashes = { $digits }個の数字に{ $clashes }組の重複があります
flaw-bad-cells = { $cells }マスが欠けているか、数字でも空欄でもありません
flaw-sparse = 数字が{ $digits }個だけで、問題には足りません
flaw-ragged = 外側にも数字が続いていて、行か列に過不足があるかもしれません
flaw-cut-short = 途中で切れていて、行か列が{ $lines }本足りません
flaw-headings = 表の見出しがあり、解も1つに決まりません
flaw-computed = 数式の結果で、問題になっていません
flaw-helper-plane = ほかの盤面の作業欄のようです
flaw-unconfirmed = 枠がなく、解も1つに決まりません
flaw-part-of-larger = もっと大きな表の一部のようです
unsupported-regions-region-size = 太い罫線はジグソーのようですが、{ $label } からの領域が{ $cells }マスです。各領域は{ $size }マスでなければなりません
unsupported-no-regions = ジグソーの領域を示す罫線も塗りもありません。{ $flags ->
        [yes] --regions を付けてください
       *[no] 領域の図を指定してください
    }
unsupported-lacked = 対応していないルールがあります: { $name }
unsupported-unexplained = 解が複数あり、{ $cell } からの塗りや線は、読み取れないルールを表しているかもしれません。{ $flags ->
        [yes] --variant でルールを指定するか、なければ --variant classic を付けてください
       *[no] 盤面の上の見出しにルールを書くか、飾りを消してください
    }
unsupported-cages = キラーですが、{ $cell } の合計がどのセルのものか分かりません。隣り合うケージの塗りを変えるか、間に破線を引いてください
unsupported-answers-among-sums = キラーですが、合計と同じ盤面に解答が書かれています。解答は隣の盤面に書くか、合計をメモに入れてください

## Why an input could not be dealt with.

failure-not-written = 書き込みませんでした: { $cause }
failure-no-grid-but-closest = 盤面が見つかりません。いちばん近いのは{ $closest }です
failure-no-grid = 盤面が見つかりません。数字のまとまりも、81文字の問題もありません
failure-no-grid-anywhere = どのファイルにも盤面が見つかりません
failure-is-folder = フォルダーではなく、ファイルを指定してください
failure-no-match = 一致するファイルがありません
failure-empty-folder = フォルダーに読めるファイルがありません
failure-no-such-sheet = シート「{ $asked }」はありません。あるのは「{ $sheets }」です
failure-between-sheets = 」「
failure-bad-cell = { $cell }が数字でも空欄でもありません
failure-invalid-puzzle = { $number }問目を読めません: { $cause }
failure-no-names = 名前が見つかりません。1行に1人ずつ書くか、「氏名」の列がある表にしてください
failure-no-name-column = どの列が名前か分かりません。列は { $known } です。{ $flags ->
        [yes] --name-column で指定してください
       *[no] 名前の列を指定してください
    }
failure-roster-value = 「{ $name }」の「{ $value }」は{ $column ->
        [level] レベルではありません。easy、medium、hard、expert、master、extreme のどれかにしてください
       *[size] 盤面のサイズではありません。4、6、9 などにしてください
    }
failure-too-many-names = 名前が{ $most }件を超えており、名簿としては多すぎます
failure-wrong-answer = { $engine } エンジンが { $puzzle } に誤った解を返しました
failure-no-threads = { $threads }スレッドを起動できません: { $error }
failure-only-classic = マクロと比較用のエンジンは、標準の9x9にだけ対応しています
failure-damaged-board = 保存されていた盤面が壊れています。新しい盤面を作ってください
failure-no-board = 最初の入力には盤面を指定してください
failure-no-pattern = 盤面に収まる配置が見つかりません。盤面の大きさの正方形の中で、ヒント数字にするマスに x を書くか色を塗ってください
failure-no-input = 入力が指定されていません
failure-no-classic-to-time = 標準の 9×9 がありません。ほかの盤面を測れるのは fast エンジンだけです
failure-ranges-overlap = { $flags ->
        [yes] --range { $one } と --range { $other }
       *[no] { $one } と { $other }
    } が重なっています

## What is wrong with a grid, in sentences without their full stops.

finding-clash = { $unit }で、{ $cells }の{ $digit }が重複しています
finding-broken-sum = { $cells }のケージの合計は{ $total }ですが、{ $is_met ->
        [yes] 空きマスを残してその数に達しています
       *[no] { $made }になっています
    }
finding-misfit = { $cell }は{ $even ->
        [yes] 偶数
       *[no] 奇数
    }のマスですが、{ $digit }が入っています
finding-impossible-sum = { $cells }の合計を{ $total }にできる数字はありません
finding-sums-amiss = ケージの合計は全部で{ $total }ですが、盤面全体の合計は{ $due }です
finding-clue-erased = { $cell }のヒント数字{ $clue }が消されています
finding-clue-changed = { $cell }のヒント数字{ $clue }が{ $to }に変えられています
finding-replaced = { $cell }の{ $digit }を{ $right }に直しました
finding-overwritten-cell = { $cell }の「{ $text }」
finding-overwritten = { $cells }は候補のメモとして読み、解答で置き換えました
finding-corrected = { $cell }は{ $digit }ではなく{ $right }です
finding-wrong = { $cell }の{ $digit }は誤りです
finding-nothing-taken-off = ヒント数字と解答を見分けられなかったので、数字はすべて残しました。問題を{ $flags ->
        [yes] {" "}--against で
       *[no] {""}
    }指定してください
finding-either-may-be-clues = どちらの見た目もヒント数字でありうるので、数字はすべて残します。{ $flags ->
        [yes] --entries か --against で
       *[no] {""}
    }解答がどちらかを指定してください
finding-unmatched = どの問題とも一致しません。別の問題か、多くのヒント数字が変えられています
finding-bad-marks = { $cells }の候補には、正しい数字がありません
finding-renewed-marks = { $cells }の候補には正しい数字がなかったため、求め直しました
finding-several-solutions = この問題には解が複数あります
finding-one-of-several-shown = この問題には解が複数あり、これはその1つです
finding-left-as-it-was = この問題には解が複数ありますが、解答と合うものがないので、数字は変えていません
finding-none-keeps-entries = この問題には解が複数ありますが、この解答と合うものはありません
finding-no-solution = 数字の重複はありませんが、この問題には解がありません
finding-suspects = { $count ->
        [1] 間違いは { $cells } にあります
       *[other] 間違いは { $cells } のどれか1つかもしれません
    }
finding-disagreeing = { $count ->
       *[other] { $cells }
    } がほかの解答と合いません。ヒント数字なら、黒にしてもう一度解いてください
finding-gave-up = { $tries }で打ち切りました。{ $flags ->
        [yes] --max-tries
       *[no] 上限
    } を増やすか、fast エンジンを使ってください
finding-too-much-work = 解の数が分かる前に、探索量の上限に達しました
finding-entries-may-be-clues = 解答とした数字もヒント数字なら、{ $flags ->
        [yes] --entries none を付けてください
       *[no] すべての数字をヒント数字として読ませてください
    }
finding-clue-may-be-mistyped = 色のない数字がヒント数字なら、どれかが打ち間違いかもしれません。{ $flags ->
        [yes] --entries coloured を付けてください
       *[no] 色付きの数字を解答として読ませてください
    }
finding-bad-cell-text = 「{ $text }」
finding-bad-cell-uncomputed = 結果が保存されていない数式
finding-bad-cell-line-too-short = 行が短すぎて、{ $cell }がありません
finding-bad-cell-line-too-long = 行が長すぎて、{ $cell }の後にもマスがあります
finding-bad-cell = { $cell }の{ $held }は{ $why }

## Why a file cannot be read or written.

fault-temporary-folder = 一時フォルダーに書き込めません（{ $cause }）
fault-empty = ファイルが空です
fault-foreign = ブックでもテキストでもありません
fault-markup = { $format }なので、セルを読めません。表計算ソフトで開き、.xlsx で保存してください
fault-web-page = Web ページ（HTML）
fault-xml-spreadsheet2003 = XML スプレッドシート 2003{" "}
fault-password = パスワードで保護されています。パスワードなしのコピーを保存してください
fault-parquet = Parquetは読めません。Pythonで sudoku_sheets.solve(pandas.read_parquet(path)["puzzle"]) とするか、CSVで保存してください
fault-damaged = ファイルが壊れているか、途中で切れています: { $cause }
fault-limit = 上限（{ $limit }）を超えています
fault-unreadable-xls = .xls として読めません: { $error }
fault-unwritable = ブックに書き込めません: { $error }
fault-panicked = 処理できませんでした: { $cause }
caveat-protected-sheet = シート「{ $sheet }」は保護されていますが、書き込みました。保護はそのまま残ります
caveat-protected-structure = ブックの構成は保護されていますが、シートを追加しました。保護はそのまま残ります
caveat-needs-recalculating = 計算方法が手動なので、数式は前の結果のままです。ブックを開いて F9 で再計算してください
caveat-left-behind = コピーは .xlsx で、元のファイルの{ $features }は引き継がれません
feature-formulas = 数式（計算結果は残ります）
feature-comments = コメント
feature-drawings = グラフや画像
feature-conditional-formats = 条件付き書式
feature-validation = 入力規則
feature-links = リンク
feature-protection = 保護
feature-macros = マクロ
feature-looks = フォント・塗りつぶし・表示形式
feature-long-texts = セル内の32,767文字を超える部分
caveat-broken-signature = 書き込んだファイルではデジタル署名が無効になります。必要なら署名し直してください
caveat-columns-outside-table = シート「{ $sheet }」のテーブルまたはフィルターに、追加した列を含められませんでした。並べ替える前に範囲を広げてください
error = Excel などほかのプログラムで開かれています。先に閉じてください
error-not-found = ファイルやフォルダーが見つかりません
error-permission-denied = アクセスが許可されていません
error-storage-full = ディスクに空きがありません
damage-in-part = { $part } で、{ $cause }
damage-in-sheet = シート「{ $sheet }」で、{ $cause }
damage-zip-directory = 末尾の ZIP の目次がないか、壊れています
damage-missing-part = パーツ { $part } がありません
damage-part-not-utf8 = パーツ { $part } が UTF-8 ではありません
damage-shared-part = 2枚のシートが同じパーツ { $part } を指しています
damage-not-utf8 = テキストが UTF-8 ではありません
damage-broken-utf16 = UTF-16 で始まっていますが、途中から UTF-16 ではありません
damage-not-encoded-as = テキストが { $name } ではありません
damage-json = JSON が { $line }行目の{ $column }桁目で壊れています（{ $cause }）
damage-no-xml = XML がありません
damage-xml-ends-early = XML が途中で終わっています
damage-malformed-tag = XML のタグが不正です
damage-no-place-for-rows = シートに行を置く場所がありません
damage-stray-among-rows = 行の間に行ではないものがあります
damage-malformed-row = 不正な行があります
damage-row-out-of-order = { $row }行目の次の行の順序が違うか、シートの外にあります
damage-malformed-cells = { $row }行目のセルが不正か、順序が違います
limit-unpacked-bytes = 展開後 { $mib } MiB
limit-parts = ブックのパーツ { $most } 個
limit-part-bytes = 1つのパーツにつき { $mib } MiB
limit-bytes-before-rows = 最初の行の前に { $mib } MiB
limit-bytes-after-rows = 最後の行の後に { $mib } MiB
limit-row-bytes = 1つの行または文字列につき XML { $mib } MiB
limit-xml-elements = 1つのパーツにつき XML 要素 { $most } 個
limit-xml-depth = XML の深さ { $most } 段
limit-shared-strings = 共有文字列 { $most } 個
limit-shared-string-bytes = 共有文字列 { $mib } MiB
limit-special-cells = 1シートにつき数式とリッチテキスト { $most } 個
limit-references = 数式の参照 { $most } 個
limit-ods-text-bytes = .ods の文字列 { $mib } MiB
limit-cell-styles = セルの書式 { $most } 種類
limit-xls-bytes = .xls は { $mib } MiB
limit-xls-cells = .xls は { $most } セル
limit-xlsb-bytes = .xlsb は展開後 { $mib } MiB
limit-xlsb-cells = .xlsb は1シートにつき { $most } セル
limit-ods-cells = .ods の繰り返しセル { $most } 個
limit-ods-styles = スタイル { $most } 個
limit-repeated-digits = 繰り返し行の数字 { $most } 個
limit-line-bytes = 1行につき { $mib } MiB
limit-json-depth = JSON の深さ { $most } 段
limit-json-string-bytes = JSON の1つの文字列につき { $mib } MiB
limit-json-paired-bytes = 問題と解答を別々に並べた JSON は { $mib } MiB。問題ごとに解答と同じオブジェクトに入れてください
limit-map-bytes = 領域マップは { $mib } MiB
limit-font-bytes = フォントは { $mib } MiB
limit-sheet-columns = 1シートにつき { $most } 列
limit-barren-bytes = 問題を含まないテキスト { $mib } MiB
limit-key-rows = 1クラスにつき { $most } 問
limit-rows = 1つのデータセットにつき{ $most }行
limit-disguises = 1問につき{ $most }個の変形
limit-kept-cells = 成績表は { $most } セル
limit-sheet-rows = 1シートにつき { $most } 行
limit-result-rows = 結果シートは { $most } 行
limit-folder-entries = 1つのフォルダーにつき { $most } ファイル

## What is said of a class and its marks.

grade-note-no-grid-for = { $puzzles }の盤面がありません
grade-note-unmatched = { $grids }がどの問題とも一致しません
grade-note-not-counted = 非表示か解答のシートにあるため数えていません: { $grids }
grade-note-came-twice = 複数回提出されています。点数は { $file } のものです
grade-note-nothing-from = { $names }が未提出です
grade-note-under-the-name-of = { $other }の名前のファイルで提出されています
grade-note-passed-over = { $file } は名前のために読み飛ばしました
grade-note-puzzles-of = { $other }さんの問題が提出されています。得点にはなりません
grade-note-no-sheet = 写真など、採点できるセルのないファイルです
grade-note-damaged = ファイルが壊れています。出し直してもらってください
grade-note-other-key = ほとんどの答案がどの問題とも一致しません。別の回の解答キーではありませんか
grade-note-latest = 複数の版のうち、最新の { $file } を採点しました
grade-note-typed-in = 入力した解答を採点しました
grade-note-later-stands = 成績表には、より新しい版の得点があるので、そのままにします{ $flags ->
        [yes] 。置き換えるには --force を付けてください
       *[no] {""}
    }
advice-place = 上から{ $row }ばんめ、左から{ $column }ばんめ
advice-place-in = { $puzzle }の上から{ $row }ばんめ、左から{ $column }ばんめ
advice-put-back = { $place }：はじめからあった { $digit } にもどしましょう。
advice-not-a-digit = { $place }：数字を1つだけ書きましょう。
advice-does-not-fit = { $place }：ここは { $digit } ではありません。
advice-try-next = { $place }：つぎはここを考えてみましょう。
advice-repeats = { $place }：同じ{ $unit ->
        [row] 横の列
        [column] たての列
        [diagonal] ななめの列
        [cage] 点線のわく
        [window] 色のついたまとまり
       *[box] ブロック
    }に { $digit } がもう1つあります。
advice-a-move-away = { $place }：{ $is_knight ->
        [yes] ナイト
       *[no] キング
    }が一手で動けるマスに { $digit } がもう1つあります。
advice-misses-sum = { $place }：この点線のわくの合計が { $total } になりません。
grade-note-many-passed-over = { $files ->
        [1] 名前のために{ $files }ファイルを読み飛ばしました: { $first }
       *[other] 名前のために { $first } など{ $files }ファイルを読み飛ばしました
    }
class-remark-handed-out = { $names }の{ $files }を { $folder } に書き込みました
class-remark-key = 解答キーを { $file } に書き込みました。保管して、採点のときに{ $flags ->
        [yes] {" "}--against で指定してください
       *[no] 使ってください
    }
class-remark-key-found = { $file } は解答キーなので、これで採点します
class-remark-key-passed-over = { $file } は解答キーなので、採点もコピーもしません
class-remark-one-of-several-keys = { $file } のほかにも解答キーがあるので、どれも使いません。{ $flags ->
        [yes] --against で
       *[no] {""}
    }1つを指定してください
class-remark-unread-column = 名簿の「{ $heading }」列には問題のレベルやサイズがないので、使いません
class-remark-printed-key = 採点用に印刷する解答を { $file } に書き込みました
class-remark-name-in-use = そのフォルダーには別のクラスの「{ $name }」のシートがあるので、{ $file } にしました
class-remark-shared-name = 「{ $name }」が名簿に複数あります。後の人のファイルは { $file } です
class-remark-key-among-sheets = 解答キーが配布用のファイルと同じフォルダーにあります。一緒に配らないでください
grades-some-of = { $first }ほか{ $more }件
grades-standings = { $counts }。平均正答率 { $mean }%
grades-score = { $cells }マス中{ $right }マス正解
grades-total-for-owner = 全体: { $grids }問中{ $correct }問正解、{ $cells }
grades-to-owner-not-marked = 採点していません
grades-to-owner-correct = 正解です
grades-to-owner-incomplete = ここまで正解です
grades-to-owner-has-mistakes = 誤りがあります
grades-to-owner-cannot-mark = 採点できません
grades-to-owner = { $verdict }（{ $score }）
grades-place-for-owner = { $number }（{ $place }）
standing-marked = 採点済み（marked）
standing-missing = 未提出（missing）
standing-unreadable = 読めません（unreadable）
standing-duplicate = 重複提出（duplicate）

## The command's help: about-COMMAND, remarks-COMMAND, and help-COMMAND-FLAG or else help-FLAG.

about-sudoku-sheets = 表計算ファイルの数独を解く、採点する、解説する、難度を測る、作る
about-solve = 空欄を埋め、入力の隣に 名前.solved.拡張子 を書きます
about-check = 手で入れた解答を採点し、印を付けたコピー 名前.checked.xlsx（または .ods）を書きます
about-reset = 解答、印、数値を取り除き、名前.reset.拡張子 を書きます
about-hint = 次に分かること、または誤っている解答を示します
about-explain = 最後までの手順を、理由を添えて示します
about-pencil = 各空きマスの候補を書き込み、名前.pencilled.拡張子 に保存します
about-rate = Sudoku Explainer の尺度で難度を測ります
about-inspect = 同じ問題、省略できるヒント数字、対称性、不備のある問題の直し方を調べます
about-export = 問題を集めて選び、並べ替えて、本、画像、一覧にします
about-bench = 解をすべて検算しながら、エンジンの速さを測ります
about-generate = 新しい問題を、1行ずつ、または印刷や記入ができる本として作ります
about-help = このヘルプ、またはコマンドのヘルプを表示します
about-serve = LibreOffice のアドインに応答します
about-completions = シェルの補完スクリプトを出力します
help-solve-engine = エンジン。vba は元のマクロと同じ解と試行回数になります
help-solve-no-stats = 試行回数と所要時間のセルを書きません
help-check-against = ヒント数字をこの解答キー、問題ファイル、フォルダーから取ります。盤面はヒント数字で問題と対応付けます
help-reset-against = { help-check-against }
help-check-gradebook = 1人（または1ファイル）1行の成績をこの .xlsx か .csv に追記します
help-check-summary = 解答の列ごと、レベルごとの正答率をこの .xlsx か .csv に書きます
help-check-require-complete = 途中の盤面や未提出があれば終了コードを1にします
help-hint-reveal = どこまで明かすか
help-check-reveal = where なら、間違ったマスだけを示し、正しい数字は明かしません
help-hint-technique = この手筋か系統が使えるときだけ示します
help-hint-next = 数字が決まらなくても、次の1手だけを示します
help-hint-cell = この空きマス（盤面の行と列で指定）が決まるまでの手順を示します
help-hint-all = いま使える手をすべて、やさしい順に示します
help-order = 手筋を試す順。上手な人の順か、難度を測る順か
help-check-ignore-marks = 書かれている候補を使いません（候補の一部だけを書いている場合に）
help-hint-ignore-marks = { help-check-ignore-marks }
help-explain-ignore-marks = { help-check-ignore-marks }
help-pencil-ignore-marks = { help-check-ignore-marks }
help-hint-output = 手順をこの .xlsx に、またはこのフォルダーに入力ごとに描きます
help-explain-output = { help-hint-output }
help-hint-max-loop = 候補が N 個を超えるループや連鎖を使いません。人が見つけられるのは7個ほどです
help-explain-max-loop = { help-hint-max-loop }
help-explain-from = この難易度以上の手順だけを表示します（例: 2.6）
help-hint-deep = 仮置きの代わりに入れ子のチェーンを使います。最も難しい問題では数秒かかります
help-explain-deep = { help-hint-deep }
help-rate-deep = 9.x を超える問題にも数値を付けます。最も難しい問題では数秒かかります
help-inspect-deep = { help-rate-deep }
help-rate-output = { help-inspect-output }
help-inspect-output = 結果を書き添えたコピーをこのファイルに、複数ならこのフォルダーに書きます
help-inspect-count-to = 解を N 個まで数えます
help-export-clues = ヒント数字の数か範囲
help-export-unique = 数字や行・列を入れ替えただけのものも含め、既出の問題を除きます
help-export-sort = 小さい順に並べます [既定: 入力の順]
help-export-count = 並べ替えたあと、最初の N 問だけを取ります
help-export-repair = 不備のある問題を除外せず、修正します
help-export-deep = { help-rate-deep }
help-export-minimise = 省略できるヒント数字がなくなるまで削ります
help-export-disguise = 各問題の行・列・数字を入れ替えたものをN個ずつ、解と一緒に書き出します
help-export-seed = シードを変えると、別の入れ替えになります
help-bench-engine = 測るエンジン
help-bench-command = 問題を1行ずつ読んで解を出力する、このシェルコマンドも測ります。複数指定できます
help-bench-timeout = コマンドの1回の実行がこれより長いと打ち切ります
help-bench-threads = 測るスレッド数
help-bench-repeat = 各入力を測る回数
help-bench-format = 標準出力の形式
help-bench-report = 結果をこの .xlsx（グラフ付き）か .csv にも書きます
help-generate-size = 一辺のマス数。4、6、8、9、10、12、16、25 のどれか [既定: 9]
help-generate-box = ブロックの行数と列数 [既定: 正方形か横長]
help-generate-variant = diagonal、jigsaw、windoku、odd-even、anti-knight、anti-king、killer、samurai、windmill、sohei、gattai-8 をコンマで並べます
help-generate-regions = 全問に使うジグソーの領域。各マスの記号を並べた文字列か、そのテキストファイル
help-generate-count = 問題の数
help-generate-seed = 前回と同じ問題を作ります [既定: 無作為に選んで表示]
help-generate-timeout = この時間でやめます [既定: 新しい問題が1分間できないとき]
help-generate-output = この .pdf、.xlsx、.svg、.png、.csv、.jsonl、.txt、.sdm、.fpuzzles に書きます
help-export-output = { help-generate-output }
help-generate-format = 標準出力の形式 [既定: line。-o があれば出力なし]
help-generate-report = 1問1行の表をこの .xlsx か .csv にも書きます
help-generate-level = 難しさのレベル
help-export-level = { help-generate-level }
help-generate-rating = 難度、または 3.0..4.4 のような範囲
help-export-rating = { help-generate-rating }
help-generate-technique = 解くのに使う手筋か系統（x-wing、fish など）
help-export-technique = { help-generate-technique }
help-generate-practice = その手筋が次の1手になる局面を作ります
help-generate-clues = ヒント数字の数か範囲。多いと早めに削るのをやめます
help-generate-symmetry = ヒント数字の配置の対称性
help-generate-dig = ヒント数字を減らすのをやめる時: 新聞並みの数、減らせなくなるまで、最初に減らせなかった時
help-export-exclude = このファイルにある既出の問題を、入れ替えたものも含めて除きます（複数指定可）
help-generate-mix = レベルごとの問題数（easy=10,hard=5 など）。やさしい順に並びます
help-generate-title = 表紙と各ページの上に入れる題名
help-export-title = { help-generate-title }
help-generate-author = 著者または編者
help-export-author = { help-generate-author }
help-generate-per-page = 1ページに印刷する問題の数 [既定: 4。大きい盤面では減らします]
help-export-per-page = { help-generate-per-page }
help-generate-paper = a4、a5、b5、jis-b5（日本のB5）、letter、legal、または 6x9in などの寸法
help-solutions-per-page = 1ページの解の数（1、2、4、6、9、12）。少ないほど大きな文字になります
help-black = 色と表紙を使いません（オンデマンド印刷向け）
help-first-number = 問題の番号をNから始めます
help-no-caption = 画像には盤面だけを描きます
help-generate-pattern = x と . の並びか、シートの塗られたマスのとおりにヒント数字を置きます
help-export-paper = { help-generate-paper }
help-generate-no-solutions = 答えを付けません
help-export-no-solutions = { help-generate-no-solutions }
help-generate-font = PDF や PNG にこの TrueType / OpenType フォントを使います（複数指定可）
help-export-font = { help-generate-font }
help-name-column = 名簿の名前の列。見出し、列記号、番号のどれかで指定します
help-generate-force = 別のプログラムで保存されたブックや、別の問題の解答キーも置き換えます
help-export-force = 別のプログラムで保存されたブックも置き換えます
help-generate-roster = この名簿の1人ごとにシートを作ります。-o はフォルダーか .pdf です
help-generate-key = すべての問題と解と持ち主をこの .xlsx か .csv に書きます [既定: フォルダー名.key.xlsx]
help-generate-disguise = 全員に同じ問題を、数字・行・列を入れ替えて配ります
help-completions-shell = シェル
help-help = ヘルプを表示します
help-version = バージョンを表示します
help-subcommand = ヘルプを表示するコマンド
help-lang = メッセージとシートの言語 [既定: システムの言語]
help-inputs = ファイル、フォルダー、標準入力を表す -、または81文字の問題
help-sheet = このシートだけを読みます（複数指定可）
help-range = 盤面を探さず、この範囲を読みます（複数指定可）
help-size = この大きさの盤面だけを読みます [既定: any（すべて）]
help-box = ブロックの行数と列数。罫線より優先します
help-regions = ジグソーの領域。各マスの記号を並べた文字列か、そのテキストファイル
help-variant = ルール。シートの見た目より優先します。classic か、diagonal、jigsaw、windoku、odd-even、anti-knight、anti-king、killer、samurai をコンマで並べます
help-cage-repeats = キラーのケージの中で数字の重複を認めます
help-entries = どの数字がヒント数字ではなく解答か
help-puzzle-column = 一覧の問題の列（見出し、列の文字、番号）
help-answer-column = その解答の列（複数指定可）
help-encoding = CSV やテキストの文字コード（shift_jis など） [既定: 自動判別]
help-output = 書き込むファイル（形式は拡張子で決まります）。入力が複数ならフォルダー
help-in-place = 入力を上書きします
help-force = 前回の出力が編集されていても、.bak を残さずに置き換えます
help-max-tries = fast 以外のエンジンは N 回の試行で打ち切ります
help-format = 標準出力の形式 [既定: human。入力が - なら line]
help-report = 1盤面1行の表をこの .xlsx か .csv にも書きます
help-dry-run = 入力のコピーを書きません
help-threads = スレッド数 [既定: コアの数]
remarks-sudoku-sheets =
    コマンドなしでファイルを渡すと、解きます。

    終了コード: すべて solved、correct、incomplete なら 0。それ以外の盤面があれば 1。
    使い方の誤り、読み書きできないファイル、盤面のないファイルがあれば 2。
remarks-export = 不備のある問題は除外し、終了コードを1にします。
remarks-generate = 範囲は 24..28、24..、..28 のように書き、両端を含みます。
heading-usage = 使い方
heading-commands = コマンド
heading-arguments = 引数
heading-options = オプション
heading-examples = 例
heading-reading = 読み取り
heading-class = クラス
heading-puzzles = 問題
heading-book = 本

## What `inspect` says of a puzzle.

inspection-fix-change = { $cell }の{ $old }を{ $new }に変更
inspection-fix-put = { $cell }に{ $new }を追加
inspection-fix-remove = { $cell }の{ $old }を削除
inspection-cells = { $first }ほか{ $more }マス
inspection-pattern-no-symmetry = 対称性なし
inspection-pattern-symmetry = { $names }
inspection-pattern-minimal = 余分なし
inspection-pattern-spare = うち{ $count }個は省略可
inspection-spare-clues = 1つだけなら省略できるヒント数字: { $cells }
inspection-defects-duplicate = { $first }と同じ問題です
inspection-defects-near-duplicate = { $first }にヒント数字を足したか、減らしたものです
inspection-stated-clashes = 添えられた解は誤りです。{ $cells }で数字が重複しています
inspection-stated-unreadable = 添えられた解を盤面として読めません
inspection-stated-disagrees = 添えられた解は、{ $cells }でヒント数字と食い違っています
inspection-stated-breaks-rules = 添えられた解は、問題のルールに反しています
inspection-solutions = 解は{ $count }通りで、{ $cells }が決まりません
inspection-solutions-or-more = 解は{ $count }通り以上で、{ $cells }が決まりません
inspection-first-fix = 修正案: { $fix }
inspection-other-fix = 別案: { $fix }
inspection-canonical = 標準形: { $form }
inspection-duplicates-among-them = 。うち{ $count }問は既出の問題と同じです
motion-rotational = 点対称
motion-quarter-turn = 90度回転対称
motion-mirror = 左右対称
motion-top-bottom = 上下対称
motion-diagonal = 対角線対称
motion-anti-diagonal = 逆対角線対称

## The headings, legends and captions of the sheets and tables that we draw.

labels-sheet-name = { $name }（非表示）
caption-step-number = 手順{ $number }
caption-ratings-from = 難度 { $lowest } 以上
caption-ratings-up-to = 難度 { $highest } 以下
caption-spread-on = ばらつき（{ $threads }）
caption-repeats = ウォームアップの後に{ $repeats }
label-report = レポート
label-file = ファイル
label-sheet = シート
label-range = 範囲
label-status = 状態
label-right = 正答
label-wrong = 誤答
label-blank = 空欄
label-mistakes = 誤りのあるマス
label-tries = 試行回数
label-seconds = 秒
label-rating = 難度
label-level = レベル
label-score = スコア
label-hardest = 最難の手筋
label-techniques = 手筋
label-notes = 備考
label-total = 合計
label-page-footer = &C&P / &N ページ
label-legend = 凡例
label-means-error = ファイルを読み書きできませんでした
label-blue = 青
label-means-blue = 印を付けたコピーで、書き込んだ解答
label-red = 赤
label-means-red = 行、列、ブロックの中で重複している数字
label-magenta = マゼンタ
label-means-magenta = 赤の数字と重複している相手
label-orange = オレンジ
label-means-orange = 重複はないが、誤っている数字
label-violet = 紫
label-means-violet = 変えられたか消されたヒント数字
label-pink = ピンク
label-means-pink = 数字でも空欄でもないマス
label-pupil = 氏名
label-column = 解答の列
label-key = 解答キー
label-gradebook = 成績表
label-term = 学期
label-class-mean = クラス平均
label-assignment = 課題
label-earlier = 以前
label-look-again = まずここを見直しましょう
label-none-shared = 同じ問題の答案がないので、比べられません。
label-chart = グラフ
label-marks-title = 正答・誤答・空欄の割合
label-spread-title = 正答率の分布
label-often-wrong = 間違いの多いマス
label-puzzle = 問題
label-cell = マス
label-times-wrong = 誤答の数
label-means-heat = マスごとの誤答の数。灰色はヒント数字です。
label-summary = 集計
label-accuracy-title = レベル別の正答率
label-puzzles-solved = 全問正解した問題
label-unknowns-right = 正しく埋めた空きマス
label-more-grids = その他の盤面
label-as-it-stands = 現在の盤面
label-legend-of-step = 黒はヒント数字、青は解答です。緑のマスはこの手で数字が入り、ピンクのマスは赤い候補が消えます。黄色のマスが手筋の形か決め手の数字、水色はそれに使う行・列・ブロック、オレンジは矛盾が起きるマスです。緑の候補は形の一部か連鎖で真になるもので、色や組の2、3、4は青、茶、青緑です。紫の候補は途中で除かれるだけで消えないものです。
label-legend-of-area = 黒はヒント数字、青は解答です。水色が注目する場所です。
label-legend-of-grid = 黒はヒント数字、青は解答です。
label-legend-of-mistakes = 黒はヒント数字、青は解答です。ピンクのマスが誤り、黄色のマスはそれと重複する数字です。
label-clue-count = ヒント数字
label-symmetry = 対称性
label-spare = 省略できる数字
label-solution-count = 解の数
label-ambiguous = 決まらないマス
label-fixes = 修正案
label-duplicate-of = 同じ問題
label-near-duplicate-of = よく似た問題
label-canonical = 標準形
label-timings = 計測結果
label-input = 入力
label-engine = エンジン
label-threads = スレッド
label-speed = 問/秒
label-spread = ばらつき
label-grids = 盤面
label-time-singly = 1問の時間
label-mean = 平均
label-median = 中央値
label-percentile = 99％値
label-maximum = 最大
label-speed-title = 1秒あたりの問題数
label-tries-title = 1問あたりの試行回数
label-start-up = 起動時間
label-start-up-title = 起動にかかるミリ秒（速さには含みません）
label-time-title = 1問ずつ測った時間（マイクロ秒）
label-status-title = 状態別の問題数

## Command lines that cannot be parsed.

misuse-needs-value = { $argument } には値が必要です
misuse-no-such-choice = { $argument } に「{ $value }」は使えません。{ $choices } から選んでください
misuse-bad-value = { $argument } に「{ $value }」は使えません{ $cause }
misuse-unknown = 「{ $word }」は使えません
misuse-unknown-but-similar = 「{ $word }」は使えません。似たものに { $similar } があります
misuse-given-twice = { $one } は1回しか指定できません
misuse-conflict = { $one } と { $other } は同時に指定できません
misuse-missing = { $argument } を指定してください
misuse-other = コマンドラインを解釈できません
misuse = { $cause }（使い方は --help を参照）
help-default = {" "}[既定: { $default }]
help-choices = {" "}[選択肢: { $all }]

## Why no puzzle can meet an order.

impossible-order-fewer-clues-than = ヒント数字が{ $fewest }個より少ない問題は、解が1つに決まりません
impossible-order-more-clues-than = ヒント数字は{ $most }個までです
impossible-order-no-clues = キラーは合計だけで作るため、ヒント数字は置きません
impossible-order-clues-backwards = ヒント数字の個数の範囲が逆順です
impossible-order-ratings-backwards = 難易度の範囲が逆順です
impossible-order-only-rated-deeply = 新しく作る問題は深くは測らないので、難易度が{ $asked }にはなりません
impossible-order-no-step-rated = 難易度が{ $asked }の手はないので、そのような問題もありません
impossible-order-outside-level = { $name }の問題の難易度は{ $own }で、{ $asked }にはなりません
impossible-order-above-rating = { $technique }は、難易度{ $ceiling }以下の問題には難しすぎます
impossible-order-nothing-to-practise = 練習する手筋を指定してください
impossible-order-no-practice-avoidable-rectangle = アボイダブルレクタングルには解答が必要ですが、練習用の盤面にはヒント数字しかありません
impossible-order-no-practice = { $technique }は練習できません
impossible-order-practice-only-classic = 練習用の盤面を作れるのは通常の9x9だけです
impossible-order-above-level = { $technique }は、{ $level }の問題には難しすぎます
impossible-order-no-scale = 難易度の数値があるのは通常の9x9だけです。代わりにレベルを指定してください
impossible-order-only-classic = { $technique }を使うのは通常の9x9だけです。ほかの盤面で使えるのは{ $others }です
impossible-order-only-killer = { $technique }を使うのはキラーだけです
impossible-order-no-symmetry = この盤面の並びでは、ヒント数字を { $symmetry } の対称にできません
impossible-order-too-small-for-expert = 8x8より小さい問題では、{ $level }の手筋は必要になりません
impossible-order-map-has-no-solution = この形とルールでは、盤面を埋められません
impossible-order-pattern-size = 配置は{ $cells }マスですが、盤面は{ $wanted }マスです
impossible-order-pattern-for-killer = 作るキラーにはヒント数字がないため、配置は指定できません
impossible-order-empty-twins = この配置では作れません。第{ $one }{ $are_rows ->
        [yes] 行
       *[no] 列
    }と第{ $other }{ $are_rows ->
        [yes] 行
       *[no] 列
    }は同じブロックを通り、どちらにもヒント数字がないため、解の中で入れ替えられます。どちらかにヒント数字を置いてください
impossible-order-always-easy = 4x4の問題は、どれも最も易しいレベルです
ratings-from = { $lowest }以上
ratings-up-to = { $highest }以下
ratings-between = { $lowest }から{ $highest }

## The pieces that many sentences share: lists, counts and times.

between-sentences = {""}
between-statements = 。
between-clauses = 。
all-of = と
one-of = か
comma = 、
full-stop = 。
count-attempt = { $count }回の試行
count-cell = { $count }マス
count-clue = { $count }個のヒント数字
count-entry = { $count }個の解答
count-file = { $count }ファイル
count-grid = { $count }問
count-page = { $count }ページ
count-puzzle = { $count }問
count-repeat = { $count }回
count-solution = { $count }個の解
count-step = { $count }手
count-thread = { $count }スレッド
count-try = { $count }回の試行

## What cells, lines, boxes and regions are called.

place-units-row = { $labels }
place-units-column = { $labels }
place-units-diagonal = { $labels }の対角線
place-units-region = { $labels }を含む領域
place-units-placed-box = { $labels }のブロック
place-units-numbered-box = ブロック{ $labels }
place-units-stretch = { $labels }（{ $from }から{ $to }まで）
place-units-diagonal-from = { $labels }からの対角線
place-units-box-at = { $labels }を含むブロック
place-units-window = { $labels }を含む色つきの領域
place-units-cage = { $labels }を含むケージ
place-run = { $from }～{ $to }
place-units-knights-move = ナイトの一手で結ばれるマス
place-units-kings-move = キングの一手で結ばれるマス
place-label-row = { $row }行目
place-label-numbered-column = { $column }列目
place-label-lettered-column = { $column }列
place-label-diagonal-falling = 右下がり
place-label-diagonal-rising = 右上がり
box-top-left = 左上
box-top-middle = 中央上
box-top-right = 右上
box-middle-left = 左中段
box-centre = 中央
box-middle-right = 右中段
box-bottom-left = 左下
box-bottom-middle = 中央下
box-bottom-right = 右下

## Places, and what the finder and the readers have to say of them.

location-hidden-sheet = 非表示のシート「{ $sheet }」
location-sheet = シート「{ $sheet }」
location-spot = { $line }行目
reading-the-puzzle = この問題
reading-not-a-digit = 1から{ $size }の数字でも空欄でもありません
reading-all-clues = 見た目が同じなので、すべてヒント数字です
reading-undecided = 見た目からは解答を見分けられないので、すべてヒント数字とします{ $flags ->
        [yes] （--entries を参照）
       *[no] {""}
    }
reading-unmatched = 採点していません
reading-marked-entries = { $digits }が解答です
reading-marked-clues = { $digits }がヒント数字です
reading-cue-colour = 色付きの数字
reading-cue-bold = 太字でない数字
reading-cue-conditional = 条件付き書式のある数字
reading-cue-fill = 色で塗られたマスの数字
reading-cue-shade = 網かけのないマスの数字
reading-cue-lock = ロックされていないマスの数字
reading-cue-italic = 斜体の数字
reading-cue-size = 小さい数字
reading-together = どの見た目の数字も単独では問題にならないので、すべてヒント数字です
reading-toss-up = どちらの見た目もヒント数字でありえますが、解は同じです
reading-sums-alone = 合計が問題で、数字はすべて解答です
reading-recorded = 前回付けたスタイルで見分けました
reading-chosen-none = { $flags ->
        [yes] --entries の指定どおり、すべてヒント数字です
       *[no] 指定どおりに見分けました
    }
reading-chosen = { $flags ->
        [yes] --entries の指定で
       *[no] 指定どおりに
    }見分けました
reading-second-field = 2つ目の欄が解答です
reading-against = ヒント数字は{ $flags ->
        [yes] {" "}--against{" "}
       *[no] 指定の問題
    }から取りました
malformed-rounded = 表計算ソフトがこの問題を数値 { $number } に丸めたため、数字が失われています。書式を「文字列」にしたセルに入力し直してください
malformed-length = { $length }マスありますが、問題は{ $cells }マスです
malformed-lost-zeros = { $length }マスありますが、問題は{ $cells }マスです。数値として扱われ、先頭の0が失われたのかもしれません
malformed-symbol = { $cell }の「{ $symbol }」は{ $why }
malformed-between-symbols = 。
malformed-answers-only = この行には解答だけがあり、問題がありません
malformed-json = JSON として正しくありません（{ $cause }）
malformed-other-text = 盤面がありません。{ $length }文字ありますが、問題は数字と空欄で{ $cells }文字です
malformed = 解答の欄で、{ $cause }

## Why a file is not to be written.

refusal-is-input = 入力ファイルの1つです。置き換えるには { $flags ->
        [yes] --in-place
       *[no] 上書き
    } を指定してください
refusal-is-read = 入力ファイルの1つです。別の名前にしてください
refusal-is-key = クラスの解答キーです。これがないと、配った問題を採点できません。別の名前にしてください
refusal-open-elsewhere = Excel か LibreOffice で開かれています（ロックファイル { $lock } があります）。先に閉じてください
refusal-not-regular-file = 通常のファイルではありません
refusal-read-only = 読み取り専用です
refusal-changed-while-read = 読み込み中に変更されたので、置き換えません
refusal-saved-elsewhere-copy = 書き込んだ後に別のプログラムで保存されており、変更が入っているかもしれません。そのファイル自体を処理するか、置き換えるなら { $flags ->
        [yes] --force を付けてください
       *[no] 強制実行してください
    }
refusal-saved-elsewhere-puzzles = 別のプログラムで保存されており、解答が入っているかもしれません。{ $flags ->
        [yes] --force
       *[no] 強制実行
    } で置き換えられます
refusal-saved-elsewhere-grades = このプログラムが書いたままのファイルではなく、あなたの記録が入っているかもしれません。別の名前にするか、{ $flags ->
        [yes] --force
       *[no] 強制実行
    } で置き換えてください
refusal-key-of-other-puzzles = 別の問題の解答キーです。これがないと、配った問題を採点できません。別の名前にするか、{ $flags ->
        [yes] --force
       *[no] 強制実行
    } で置き換えてください
refusal-roster-needs-folder = 名簿の1人ごとのファイルか印刷用のファイルを作るので、フォルダーか .pdf を指定してください
refusal-saved-elsewhere = 別のプログラムで保存されており、変更が入っているかもしれません
refusal-among-inputs = 入力フォルダーの中にあり、このプログラムが書いたままのファイルでもないので、置き換えません
refusal-holds-grids = 数独の盤面が入っており、このプログラムが書いたままのファイルでもないので、置き換えません
refusal-same-as-report = { $flags ->
        [yes] -o と --report
       *[no] 出力 と レポート
    } が同じファイルです
refusal-same-as-another = 別の入力と出力先が同じです
refusal-same-as-named = 別の出力と同じ名前です
refusal-is-standard-output = 標準出力もこのファイルに向いています。別のファイルに向けてください
refusal-needs-folder = 入力が複数あるときは、{ $flags ->
        [yes] -o に
       *[no] 出力先に
    }ファイルではなくフォルダーを指定してください
refusal-in-place-without-file = { $flags ->
        [yes] --in-place
       *[no] 上書き
    } にはファイルが必要です
refusal-in-place-pencil-in-text = { $flags ->
        [yes] --in-place
       *[no] 上書き
    } ではこのテキストに候補を書き込めません。指定しなければ、盤面を並べ直したコピーができます
refusal-in-place-marks-in-text = { $flags ->
        [yes] --in-place
       *[no] 上書き
    } では CSV やテキストに印を付けられません。指定しなければ新しい .xlsx ができます
refusal-in-place-markup = { $flags ->
        [yes] --in-place
       *[no] 上書き
    } では XML に解答を足せません。指定しなければ解答の一覧ができます
refusal-in-place-foreign-format = { $flags ->
        [yes] --in-place
       *[no] 上書き
    } では .xls、.xlsb、.fods に書き戻せません。指定しなければ新しい .xlsx ができます
refusal-ods-from-another = { $name } には書けません: .ods で書けるのは .ods の入力だけです。LibreOffice でも開ける .xlsx にしてください
refusal-would-lose-macros = { $name } には書けません: マクロが失われるので、.xlsm にしてください
refusal-unknown-copy-format = { $name } には書けません: 拡張子は { $known } にしてください
refusal-unknown-report-format = レポートの拡張子は .xlsx か .csv にしてください
refusal-unknown-steps-format = 手順はブックに描くので、拡張子は .xlsx にしてください
refusal-unknown-puzzles-format = 拡張子は { $known } にしてください
refusal-no-place-for-results = 結果を付けたコピーは、.xlsx か入力と同じ形式にしてください
refusal-no-place-for-rules = この形式には{ $rules }のルールを書けません。.xlsx、.csv、.txt のどれかを使ってください
refusal-too-many-steps = 手順が多すぎて、1つのブックに描けません

## What the command says of its own run.

remark-error = エラー
remark-warning = 警告
remark-note = メモ
remark-standard-input = 標準入力
remark-standard-output = 標準出力
remark-wrote = { $file } に書き込みました
remark-wrote-many = { $first } など{ $files }に書き込みました
remark-saved = { $file } に書き込みました
remark-saved-puzzles = { $puzzles }を { $file } に書き込みました
remark-kept-old = 元の { $old } は { $kept } として残しました
remark-excel-rounds = { $file } を Excel で開くと、81桁の数字列が丸められます。Excel で使うなら .xlsx に書いてください
remark-press-enter = Enter キーを押すと、このウィンドウを閉じます。
remark-seed = { $flags ->
        [yes] --seed
       *[no] シード
    } { $seed } で同じ問題をもう一度作れます
remark-untold = …ほか{ $count }件{ $flags ->
        [yes] 。すべてを見るには --report FILE か --format csv を付けてください
       *[no] {""}
    }。
remark-pages-for-press = ページ数は{ $count }です。オンデマンド印刷のペーパーバックには{ $fewest }～{ $most }ページが必要です
remark-type-for-press = オンデマンド印刷で求められる7ポイントより小さい文字があります。1ページの盤面を減らすか、用紙を大きくしてください
remark-stale-solution = 以前に作った解の画像です。同じ名前の新しい問題の解ではありません
remark-solutions-ran-out = この形の盤面は解の種類が問題数より少ないため、解が同じ問題があります
remark-pattern-not-met = この配置の問題は見つかりませんでした。条件を満たす問題はおそらくありません。空いている所にヒント数字を足してください{ $flags ->
        [yes] （--timeout で時間を延ばせます）
       *[no] {""}
    }
remark-time-ran-out = 時間切れです: { $attempts }で{ $wanted }問中{ $found }問が見つかりました。条件を緩めるか、{ $flags ->
        [yes] --timeout を
       *[no] 時間を
    }長くしてください
remark-time-left = [{"{wide_bar}"}] {"{percent}"}%、残り {"{eta}"}
remark-bytes-read = {"{spinner}"} {"{bytes}"} 読み込み済み
remark-puzzles-made = [{"{wide_bar}"}] {"{len}"}問中{"{pos}"}問、{"{elapsed}"}

## Which rules a grid was taken to have.

rule-set-named = { $side }x{ $side }の{ $rules }ナンプレ
rule-set-between = ・
variant-diagonal = 対角線
variant-jigsaw = ジグソー
variant-windoku = ウィンドク
variant-odd-even = 偶数奇数
variant-anti-knight = アンチナイト
variant-anti-king = アンチキング
variant-killer = キラー
variant-cage-repeats = 重複あり
variant-samurai = サムライ
rule-set = { $kind }（ブロックは{ $rows }行{ $columns }列）
rules-tallied = { $rules } { $count }問
rules-read-as = 適用したルール: { $kinds }

## Sizes and rules that were asked for and make no sense.


## Why some text or numbers make no grid or shape.

parse-grid-error-length = 盤面は{ $cells }マスですが、これは{ $length }マスです
parse-grid-error-symbol = { $cell }の{ $symbol }は数字でも空欄でもありません
shape-error-size = { $size }x{ $size }には対応していません。一辺は{ $sizes }マスです
shape-error-boxes = { $rows }x{ $columns }のブロックは使えません。ブロックは縦横とも2以上で、{ $sizes }マスです
shape-error-only-jigsaw = { $flags ->
        [yes] --regions を
       *[no] 領域を
    }指定するとジグソーになるので、{ $name } にはできません
shape-error-no-jigsaw = { $flags ->
        [yes] --variant jigsaw には
       *[no] ジグソーには
    }不規則な領域が必要ですが、指定はふつうのブロックです
shape-error-no-cages = キラーとされていますが、合計のついたケージが見つかりません。破線の罫線か塗りでケージを描き、合計をメモかケージの最初のセルに入れてください
shape-error-no-grids = サムライとされていますが、正方形の盤面が一つあるだけです
shape-error-no-parity = 偶数奇数とされていますが、印のついたセルがありません。塗るか、E と O を入れてください
shape-error-no-such-cell = ルールにある { $cell } は、盤面にありません
shape-error-arrangement = 重なる盤面は、ブロックを共有する 9×9 で、全体が 768 マス以内の枠に収まり、各マスに1文字が必要です
shape-error-unreadable = 「{ $text }」で始まるルールが読めません
shape-error-sizes-differ = { $flags ->
        [yes] --size は
       *[no] 大きさは
    }{ $size }ですが、ブロックや領域は { $other }x{ $other } のものです
shape-error-map-length = 領域の図に記号が{ $labels }個あります。盤面の各マスに1個ずつ必要です
shape-error-region-size = 領域{ $label }は{ $cells }マスです。各領域は{ $size }マスでなければなりません

## Alternating chains, a link to a line.

step-holds = { $cells }が{ $digit }
step-lacks = { $cells }は{ $digit }ではない
step-strong-link-cell = 最後の候補なので
step-strong-link-house = { $house }でほかに場所がないので
step-strong-link-set = { $cells }には{ $digits }しか残らないので
step-strong-link = { $cause }、{ $fact }です（強リンク）。
step-weak-link-as-seen = { $cells }から見えるので
step-weak-link-as-filled = { $it }が入るので
step-weak-link = { $cause }、{ $fact }ことになります（弱リンク）。
step-alternating-suppose = { $it }と仮定します。
step-alternating-closes-loop = これでループが閉じるので、どの弱リンクも片方の端が成り立ちます。その両端と両立しない候補は消せます。
step-alternating-loop-of-sets = 数字が絞られたマスの組には、ループが使わない残りの数字も必ず入ります。
step-alternating-contradicts-start = これは仮定と矛盾するので、{ $first }です。
step-alternating-either-end = よって「{ $first }」か「{ $last }」のどちらかが成り立ち、その両方と両立しない候補は消せます。

## Locks, subsets and fish on the classic 9x9, and the singles that they uncover.

step-direct-lock = { $lock }すると、{ $house }で{ $digit }が入るのは{ $cell }だけです。
step-direct-subset = { $subset }すると、{ $digit }が入るのは{ $cell }だけです。

## Loops and forcing chains, a link to a line.

step-link-lock = { $source }で{ $digit }が入るのは{ $crossing }だけな
step-link-subset = { $it }な
step-link-lemma = 内側のチェーン{ $it }が成り立つ
step-closed-loop = これで{ $nodes }ノードの{ $kind }が閉じます。逆に{ $opposite }なら、リンクを逆にたどって全ノードが反転します。
step-either-or = { $ends }のどちらかが{ $digit }で、{ $cells }はその両方から見えます。
step-contradiction = { $lines }これは{ $earlier }ことと矛盾します。よって{ $conclusion }。
step-cases-case = 場合{ $number }：{ $case }とき。
step-cases-every-case = どの場合でも、{ $conclusion }。
step-alternatives-in-unit = { $house }で{ $digit }が入るのは{ $cells }だけです。
step-alternatives-in-cell = { $cell }に入るのは{ $digits }だけです。
step-alternatives-true-or-false = { $cell }は{ $digit }であるか、そうでないかのどちらかです。

## The sentences that every shape shares.

step-units = 盤面全体
step-full-house = { $cell }は{ $unit }で最後の空きマスなので、{ $digit }です。
step-hidden-single = { $unit }で{ $digit }が入るのは{ $cell }だけです。
step-hidden-single-given-up = { $cells }では、すでに候補から消えています。
step-hidden-single-forcing = ほかの空きマスには、{ $cells }に{ $digit }があるので入りません。
step-naked-single = { $cell }にはほかの数字が入らないので、{ $digit }です。
step-naked-single-sees = このマスから{ $seen }が見えます。
step-naked-single-given-up = { $digits }は、すでに候補から消えています。
step-parity = { $cells }は{ $even ->
        [yes] 偶数
       *[no] 奇数
    }のマスです。
step-cage = { $cells }のケージの合計は{ $total }です。
step-innies = { $units }の合計は{ $whole }で、その中に収まるケージの合計は{ $caged }なので、{ $cells }{ $count ->
        [1] は
       *[other] の合計は
    }{ $total }です。
step-outies = { $units }の合計は{ $whole }で、それを覆うケージの合計は{ $caged }なので、はみ出した{ $cells }{ $count ->
        [1] は
       *[other] の合計は
    }{ $total }です。
step-innies-and-outies = { $units }の合計は{ $whole }で、ほぼその中にあるケージの合計は{ $caged }なので、{ $sides }です。
step-left = 残りの{ $cells }で{ $left }になります。
step-left-sides = 残りは{ $sides }です。
step-total-single = よって{ $cell }は{ $digit }です。
step-ways = 入るのは{ $ways }だけです。
step-many-ways = その合計を作れない候補があります。
step-held = よって{ $digit }は{ $cells }に入ります。
step-lock = { $source }で{ $digit }が入るのは{ $cells }だけなので、{ $crossing }のほかのマスには入りません。
step-confinement-cells = { $unit }の{ $cells }に入るのは{ $digits }だけ
step-confinement = { $place }で{ $digits }が入るのは{ $spots }だけ
step-subset-cells = { $cause }なので、これらの数字はほかのマスには入りません。
step-subset-digits = { $cause }なので、そこにほかの数字は入りません。
step-subset-lines-no-other-row = { $cause }なので、これらの列のほかの行には入りません。
step-subset-lines-no-other-column = { $cause }なので、これらの行のほかの列には入りません。
step-wing-pincer = { $trigger }なら{ $pincer }は{ $z }です。
step-wing = { $pivot }は{ $digits }です。{ $first }{ $second }よって{ $holders }が{ $z }で、その{ $count ->
        [2] 両方
       *[other] 3つすべて
    }から見えるマスに{ $z }は入りません。
step-guess-limit = ループとチェーンを{ $nodes }ノードまでに限ると、
step-guess = { $limit }使える解法がないので、解から取った数字を仮置きします。{ $cell }は{ $digit }です。
step-removal = { $cells }から{ $digits }を
step-between-removals = 、
step-removals = { $parts }消します。

## The pieces of a chain's sentences, on any shape.

step-claim = { $cell }は{ $digit }です
step-claim-not = { $cell }は{ $digit }ではありません
step-claim-within = { $cell }が{ $digit }である
step-claim-within-not = { $cell }が{ $digit }でない
step-suppose = { $it }と仮定します
step-then = { $cause }ので、{ $it }
step-as-rival = { $digit }が入る
step-as-rival-sees = { $other }から見える
step-as-last-last-place = { $unit }で最後の場所な
step-as-last-last-candidate = 最後の候補な
step-loop-lines-strong-link = （強リンク）
step-loop-lines-weak-link = （弱リンク）
step-refuting-loop = これで{ $nodes }ノードの{ $kind }が閉じ、仮定と矛盾します。よって{ $conclusion }。

## The short phrases from which the sentences of steps are built.

step-mark = { $cell }の{ $digit }

## Chains within chains.

step-chain = 内側のチェーン{ $told }（残っている候補で考えます）：

## Short chains that have names, colouring and finned fish.

step-conjugate = { $house }で{ $digit }が入るのは{ $cells }だけです。
step-one-end-holds = よって{ $ends }が{ $digit }で、その{ $count ->
        [2] 両方
       *[other] すべて
    }から見えるマスに{ $digit }は入りません。
step-turbot = { $cells }は互いに見えるので、両方が{ $digit }にはなれません。
step-empty-rectangle = { $the_box }で{ $digit }が入るのは{ $near }か{ $far }だけです。{ $joint }が{ $digit }なら、このブロックの{ $digit }は{ $far }に入ります。
step-w-wing = { $wings }は、どちらも{ $pair }です。{ $bridge }それぞれが2マスの一方から見えるので、2マスとも{ $x }にはなれません。
step-remote-pair = { $path }はどれも{ $either }で、順に互いが見えます。よって{ $one }が一方の数字、{ $other }がもう一方の数字です。両方の組から見えるマスには、どちらも入りません。
step-colouring = 行・列・ブロックで{ $digit }の入る場所が2つだけなら、その2マスを別の色に塗ります。
step-colouring-pair = 色{ $a }（{ $one }）がすべて{ $digit }か、色{ $b }（{ $other }）がすべて{ $digit }です。
step-colouring-trap = よって、両方の色から見えるマスに{ $digit }は入りません。
step-colouring-wrap = { $clash }はどちらも色1で互いに見えるので、色1は{ $digit }ではありません。
step-colouring-bridge = { $clash }は互いに見えるので、色1と色3の両方が{ $digit }にはなれません。よって色2か色4が{ $digit }で、その両方から見えるマスに{ $digit }は入りません。
step-colouring-sees-both = { $one }は互いに見え、{ $other }も互いに見えます。色1は色3とも色4とも両立しないので、{ $digit }ではありません。
step-finned-fish = { $base }で{ $digit }が入るのは、{ $cover }のほかにはフィンの{ $fins }だけです。フィンが{ $digit }であるか、{ $cover }の{ $digit }をここで使い切るかのどちらかです。よって、そこにあるほかのマスのうち、どのフィンからも見えるものに{ $digit }は入りません。

## Almost locked sets, and Sue de Coq.

step-set = 組{ $number }は{ $cells }で、候補は{ $digits }です。
step-sets-almost-locked = どの組も数字がマスより1つ多いので、使わない数字は1つだけです。
step-set-chain-joint = 組{ $one }の{ $digit }と組{ $next }の{ $digit }はすべて互いに見えるので、どちらかの組は{ $digit }を使いません。
step-set-chain-doubly-linked = よって{ $joints }はそれぞれどちらかの組に入り、ほかの数字は各組に必ず入ります。その数字の場所すべてから見える候補は成り立ちません。
step-set-chain-either-end = よって組1か組{ $last }に{ $all }が入り、両方の組の{ $any }すべてから見えるマスにその数字は入りません。
step-blossom-stem = { $stem }は{ $digits }です。
step-blossom-petal = { $digit }なら、組{ $number }は{ $digit }を使えないので{ $shared }が入ります。
step-blossom = よって、これらの組の{ $any }すべてから見えるマスにその数字は入りません。
step-sue-de-coq-side = { $house }の{ $cells }に入るのは{ $digits }だけです。
step-sue-de-coq = { $line }と{ $the_box }が交わる{ $shared }に入るのは{ $digits }だけです。{ $in_line }{ $in_box }この{ $count }マスを埋めるにはそのすべてが必要なので、{ $line }の{ $line_digits }、{ $the_box }の{ $box_digits }を使い切ります。

## Arguments from the puzzle's having only one solution.

step-danger = { $cells }が{ $pair }だけで埋まると、2つを入れ替えた別の解ができてしまいます。
step-rectangle-crossed = { $lines }で{ $digit }が入るのはこの4マスだけです。{ $exit }が{ $digit }なら両方が{ $digit }になり、{ $floor }は{ $other }になってしまいます。
step-rectangle-hidden = { $lines }で{ $digit }が入るのはこの4マスだけです。{ $corner }が{ $other }なら{ $sides }は{ $digit }、{ $opposite }は{ $other }になってしまいます。
step-rectangle-avoidable = { $filled }はヒント数字ではなく解答です。
step-escape = よって{ $exit }は{ $extra }です。
step-escape-one-digit = よって{ $exit }は{ $extra }で、そのすべてから見えるマスに{ $extra }は入りません。
step-escape-hidden = よって{ $exits }のうち{ $pair }になるのは多くても1マスです。すると{ $house }の{ $digits }には{ $helpers }も必要で、そこにほかの数字は入りません。
step-escape-confined = { $house }で{ $digit }が入るのは{ $exit }だけなので、どちらにも{ $other }は入りません。
step-uses-up = { $helpers }と合わせると、{ $house }の{ $digits }を使い切ります。
step-grave-truth = { $cell }が{ $digit }
step-grave = { $marks }がないと、どの空きマスも候補が2つ、どの候補も各行・列・ブロックに2か所となり、解が1つに定まりません。よって{ $truths }です。
step-grave-one-digit = そのすべてから見えるマスに{ $digit }は入りません。
step-grave-shared-digit = { $house }で{ $digit }が入るのはこの2マスだけなので、もう一方のマスは{ $digit }です。

## Wings and aligned exclusion.

step-aligned-empties = { $digits }では、{ $cell }に入る数字がなくなります。
step-aligned-repeats = { $digits }では、同じ数字が重複します。
step-aligned = { $base }の埋め方のうち、{ $uses }を使うものはどれも成り立ちません。{ $lines }

## The titles of techniques and levels, and why some text names none.

parse-error-name = 「{ $text }」は使えません。{ $choices }を選んでください
parse-error-rating = "{ $text }"は難易度の値ではありません。4.2のように、25.5以下で小数第1位までの数を指定してください
parse-error-paper = 「{ $text }」は用紙サイズではありません。a4、a5、b5、jis-b5、letter、legal のいずれかか、6x9in や 148x210mm のように幅と高さ（70～600mm）を指定してください
parse-error-pattern = 配置は、ヒント数字を x、空きマスを . で書きます。「{ $sign }」は使えません
parse-error-technique = "{ $text }"という手筋はありません。次から選んでください: { $names }{ $count ->
        [0] {""}
       *[other] 。まとめた名前: { $families }
    }
parse-error-cell = r3c5 のように行と列を指定してください
parse-error-range = B2:J10 のように2つの角を指定してください
parse-error-range-size = { $rows }行{ $columns }列ですが、盤面は縦横とも4から64まで（ふつうは9行9列）です
parse-error-encoding = "{ $name }" という文字コードはありません。utf-8、shift_jis、windows-1252 などを指定してください
technique-full-house = 残り1マス
technique-hidden-single = 隠れシングル
technique-direct-pointing = 座席予約（ブロックから）で確定
technique-direct-claiming = 座席予約（行・列から）で確定
technique-direct-hidden-pair = 隠れ二国同盟で確定
technique-naked-single = 裸のシングル
technique-direct-hidden-triple = 隠れ三国同盟で確定
technique-pointing = 座席予約（ブロックから）
technique-claiming = 座席予約（行・列から）
technique-naked-pair = 二国同盟
technique-x-wing = Xウイング
technique-hidden-pair = 隠れ二国同盟
technique-naked-triple = 三国同盟
technique-swordfish = ソードフィッシュ
technique-hidden-triple = 隠れ三国同盟
technique-xy-wing = XYウイング
technique-xyz-wing = XYZウイング
technique-unique-rectangle = ユニークレクタングル
technique-unique-loop = ユニークループ
technique-naked-quad = 四国同盟
technique-jellyfish = ジェリーフィッシュ
technique-hidden-quad = 隠れ四国同盟
technique-bug = BUG（全マス二択の回避）
technique-aligned-pair-exclusion = 2マスの組み合わせ除外
technique-continuous-loop = 連続ループ
technique-weak-loop = 弱リンクの不連続ループ
technique-cage-remainder = ケージの残り
technique-cage-combination = ケージの組み合わせ
technique-single-innie = 45の法則（内側の1マス）
technique-single-outie = 45の法則（外側の1マス）
technique-cage-lock = ケージによる限定
technique-innies = 45の法則（内側の複数マス）
technique-outies = 45の法則（外側の複数マス）
technique-innie-outie-difference = 45の法則（内と外の差）
technique-strong-loop = 強リンクの不連続ループ
technique-aligned-triple-exclusion = 3マスの組み合わせ除外
technique-nishio = ニシオ
technique-cell-chain = マスのフォーシングチェーン
technique-region-chain = 領域のフォーシングチェーン
technique-dynamic-chain = 動的フォーシングチェーン
technique-dynamic-plus-chain = 拡張動的フォーシングチェーン
technique-guess = 仮置き
technique-nested-chain = 入れ子のフォーシングチェーン
technique-skyscraper = スカイスクレイパー
technique-two-string-kite = ツーストリングカイト
technique-turbot-fish = ターボットフィッシュ
technique-empty-rectangle = エンプティレクタングル
technique-w-wing = Wウイング
technique-remote-pair = リモートペア
technique-simple-colouring = シンプルカラーリング
technique-multi-colouring = マルチカラーリング
technique-finned-x-wing = フィン付きXウイング
technique-finned-swordfish = フィン付きソードフィッシュ
technique-finned-jellyfish = フィン付きジェリーフィッシュ
technique-sashimi-x-wing = 刺身Xウイング
technique-sashimi-swordfish = 刺身ソードフィッシュ
technique-sashimi-jellyfish = 刺身ジェリーフィッシュ
technique-hidden-rectangle = 隠れレクタングル
technique-avoidable-rectangle = アボイダブルレクタングル
technique-x-chain = Xチェーン
technique-xy-chain = XYチェーン
technique-aic = 交互推論チェーン（AIC）
technique-grouped-aic = グループ付きAIC
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XYウイング
technique-als-chain = ALSチェーン
technique-death-blossom = デスブロッサム
technique-sue-de-coq = スー・ド・コック
level-easy = 初級
level-medium = 中級
level-hard = 上級
level-expert = 難問
level-master = 超難問
level-extreme = 極難問

## What `bench` says of other people's solvers, and of grids that it leaves out.

untimed-solver = `{ $command }` { $it }
untimed-invalid = { $grids }を除きました: { $first }{ $count ->
        [1] {""}
       *[other] 、など
    }
untimed-other-shapes = ほかの形の{ $grids }を測れるのは fast エンジンだけです
mishap-cannot-run = を実行できません: { $why }
mishap-exit-code = は終了コード { $code } で失敗しました
mishap-signal = はシグナルで終了しました
mishap-timed-out = を { $limit } で打ち切りました。遅いだけなら、--timeout を長くしてください
mishap-flooded = の出力が、解に比べて多すぎます
mishap-wrong-answer = は { $puzzle } に誤った解を返しました
mishap-miscounted = は、解のある{ $solvable }に対して{ $answers }を出力しました。解は1行に81桁で出力してください
mishap-in-brief-cannot-run = 異常終了
mishap-in-brief-timed-out = 時間切れ
mishap-in-brief-flooded = 誤答

## Requests that make no sense.

usage-not-count = 1以上の整数を指定してください
usage-not-seconds = 0より大きい秒数を指定してください
usage-not-mix = easy=10,hard=5 のようにレベルと数を指定してください
usage-not-boxes = 2x3 のようにブロックの行数と列数を指定してください
usage-not-size = 6 のような一辺のマス数を指定してください
usage-not-clues = 30 のような数か、24..28 のような範囲を指定してください

## What reports say of a grid, besides its findings.

no-steps-full = すべて埋まり、正解です
no-steps-all-easier = 指定した難しさに達する手順はありません
no-steps-technique-does-not-apply = その手筋はここでは使えません
figures = （{ $tries }、{ $time }）
difficulty-rating = 9.x 超
difficulty-figures-rated = 、難度 { $rating }
difficulty-figures = { $rated }{ $hardest }、スコア { $score }
difficulty-figures-hardest = （{ $name }）
board-step-reveal-where = { $area }に注目してください。
board-step-reveal-technique = { $area }に注目してください。手筋は{ $technique }です。
verdict-cells-left = 残り{ $cells }
verdict-nothing-wrong = ここまで誤りはなく、{ $left }です
verdict-caption = { $line }行目: { $status }
verdict-no-entries = { $grids ->
        [1] {""}
       *[other] 一部の盤面で、
    }ヒント数字と解答を見分けられなかったので、誤りがどちらにあるかは分かりません。問題を{ $flags ->
        [yes] {" "}--against で
       *[no] {""}
    }指定するか、解答の見た目を{ $flags ->
        [yes] {" "}--entries で
       *[no] {""}
    }指定してください
verdict-sign-meaning-bad = 数字でない
verdict-sign-meaning-red = 重複
verdict-sign-meaning-magenta = 重複の相手
verdict-sign-meaning-ambiguous = 解によって異なる
verdict-sign-meaning-wrong = 誤答
verdict-sign-meaning = 変えられたヒント数字
verdict-tallied = { $kind } { $count }
verdict-grids-in-files = { $files }、{ $grids }
status-solved = 解決（solved）
status-correct = 正解（correct）
status-incomplete = 途中（incomplete）
status-multiple = 複数解（multiple）
status-wrong = 誤答（wrong）
status-conflict = 重複（conflict）
status-unsolvable = 解なし（unsolvable）
status-invalid = 入力ミス（invalid）
status-gave-up = 打ち切り（gave-up）
meaning-solved = 解がちょうど1つあります
meaning-correct = すべて埋まり、正解です
meaning-incomplete = 空欄が残っていますが、誤りはありません
meaning-multiple = 解が2つ以上あります
meaning-wrong = 重複はありませんが、誤答があるか、ヒント数字が変えられています
meaning-conflict = 重複する数字があります
meaning-unsolvable = 重複はありませんが、解がありません
meaning-invalid = 数字でも空欄でもないマスがあります
meaning-gave-up = 試行回数の上限に達しました

## What the user should know of an input that was dealt with all the same.

warning-no-room-for-notes = テキストでは盤面の横に結果を書けません。.xlsx のコピーなら書けます
warning-file-passed-over = 読み飛ばしました: { $cause }
warning-line-passed-over = 問題のない{ $first }行目を読み飛ばしました
warning-lines-passed-over = 問題のない{ $first }行目とほか{ $more }行を読み飛ばしました
warning-unread-colours = このファイルの色は読めないので、すべてヒント数字とします。色も読むには .xlsx で保存してください
warning-conflicts-unseen = CSV、JSON、テキストには色を付けられません。重複の印を見るには、{ $flags ->
        [yes] -o NAME.xlsx を付けてください
       *[no] ブックで受け取ってください
    }
warning-no-cells-for-marks = 1つの文字列で書かれた問題には、候補を書くマスがありません。盤面の形で受け取るには、{ $flags ->
        [yes] -o NAME.txt を付けてください
       *[no] テキストファイルを選んでください
    }
warning-on-results-sheet = 盤面のそばに書けなかった解答や数値は、シート「Sudoku results」にあります
warning-no-room-in-cells = セルが使用中か、数式に使われているため、書き込んでいない解答や数値があります

## Headers that are recognised in users' tables, likeliest first and in lower case. Those of a
## roster have no spaces or punctuation.

header-roster-name = 氏名, 名前, なまえ, 生徒氏名, 児童氏名, 生徒名, 児童名, 学生氏名, 学生名, 漢字氏名, 氏名漢字, お名前
header-roster-pupil = 生徒, 児童
header-roster-given-name = 名
header-roster-family-name = 姓, 氏, みょうじ, 名字, 苗字
header-roster-footer = 合計, 平均, 日付, 点数, 配点, クラスの平均, テスト受講生
header-roster-other = 番号, 出席番号, 学籍番号, 学年, 組, クラス, 性別, メール, メールアドレス, ふりがな, フリガナ
header-roster-level = レベル, 難易度
header-roster-size = サイズ
header-common-file = 宿題, 数独, ナンプレ, 課題, 答案, 解答
header-credit-id = 番号, 問題番号
header-credit-title = タイトル, 題名, 作品名
header-credit-author = 作者, 作者名, 著者, 投稿者, ペンネーム
header-credit-name = 名前, 氏名
header-solutions-sheet = 解答, 答え, 正解, こたえ

## What the buttons and formulas of an add-in say.

add-in-protected = シートが保護されているか読み取り専用のため、何も書き込んでいません
add-in-nothing-selected = 選択したセルは空です。盤面を選ぶか、シート全体を対象にするならセルを1つだけ選んでください
add-in-no-room = 新しい問題には、結合のない空の範囲 { $area } が必要です。別の場所を選んでください
add-in-off-the-sheet = ここでは新しい問題がシートからはみ出します。別の場所を選んでください
add-in-formulas = { $area } に数式があります。数式は上書きしないため、埋めるには先に値として貼り付けてください
add-in-none-found = 探索を打ち切りました
add-in-no-grid-given = 9×9 などの正方形の範囲か、1マス1文字の文字列を指定してください
add-in-no-solution = この問題には解がありません
add-in-several-solutions = この問題には解が複数あります
add-in-not-whole = 「{ $text }」は整数ではありません
add-in-done = { $area }: 完了しました。
add-in-erased = { $area }: 解答と印を消し、ヒント数字を残しました。
add-in-nothing-erased = { $area }: どの数字もヒント数字に見えるため、何も消していません。解答は、色などの書式で見分けます。
add-in-read-as-grid = 選択範囲を盤面として読む
add-in-look-at = { $area }に注目してください。
add-in-look-for = { $area }に注目してください。手筋は{ $technique }です。
add-in-which-technique = どの手筋？
add-in-show-me = 手順を見る
add-in-drawn = { $area } に新しい問題を作りました。空きマスに解答を入力してください。
add-in-watching = マクロが探索しています。途中で止めても、「元に戻す」で元の盤面に戻ります。
add-in-watched = マクロが終了しました。試行回数は{ $tries }回です。
add-in-stop = 中止

## The page. `page-a-b` with the attribute `c` is `a.b.c` in its code.

page-views =
    .files = ファイル
    .board = 盤面
    .make = 作問
    .class = クラス
    .edit = 編集
    .time = 計測
page-ui =
    .language = 日本語
    .number = { $amount }
    .views = 画面
    .privacy = 処理はすべてこのパソコンの中で行います。このページは通信できません。
    .close = 閉じる
    .stop = 中止
    .previous = 前へ
    .next = 次へ
    .page = ページ
    .ofPages = ／{ $pages }ページ
    .more = ほか{ $count }件
    .counted = { $label } { $count }
page-core =
    .crashed = メモリ不足かプログラムの不具合のため、処理を終えられませんでした。元のファイルは無事です。ほかの操作は続けられます。
    .unsupported = このブラウザーは古いため使えません。最新のChrome、Edge、Firefox、Safariで開いてください。
page-status =
    .solved = 解決
    .correct = 正解
    .incomplete = 途中
    .multiple = 複数解
    .wrong = 誤答
    .conflict = 重複
    .unsolvable = 解なし
    .invalid = 入力ミス
    .gave-up = 打ち切り
    .failed = 読み込み不可
    .duplicate = 同一問題
    .missing = 未提出
    .twice = 重複提出
    .key = 解答キー
page-board =
    .legend = 凡例
    .blank = 空欄
    .marks = 候補
    .picture = { $size }×{ $size }、{ $variant }、ヒント数字{ $clues }個の問題です。盤面で開くと各マスを読み上げられます。
    .copy = コピー
    .notCopied = ブラウザーがコピーを許可しませんでした。
    .colour = 色{ $index }
    .copied = コピーしました。表計算ソフトに貼り付けてください。LibreOffice では罫線が消えるので、元の盤面の隣に貼り付けてください。
    .shaded = 色つき
    .even = 偶数
    .odd = 奇数
    .cage = 合計{ $sum }のケージ: { $cells }
page-board-roles =
    .clue = ヒント数字
    .entry = 解答
    .answer = ソルバーの数字
page-board-faults =
    .red = 重複した数字
    .magenta = 重複の相手
    .wrong = 誤答
    .altered = ヒント数字の書き換え
    .bad = 数字以外
    .ambiguous = 解によって異なるマス
page-board-variants =
    .classic = 標準
    .diagonal = 対角線
    .jigsaw = ジグソー
    .windoku = ウィンドク
    .odd-even = 偶数奇数
    .anti-knight = アンチナイト
    .anti-king = アンチキング
    .killer = キラー
    .cage-repeats = キラー（重複あり）
    .samurai = サムライ
    .windmill = 風車
    .sohei = 僧兵
    .gattai-8 = 8合体
page-files =
    .headline = 表計算の数独を、そのまま
    .lead = ブックをドロップすると、盤面を見つけて答え合わせや解答をします。ほかの部分は元のままお返しします。
    .drop = Excel、LibreOffice、CSV、テキストのファイルをここにドロップ
    .dropNow = ドロップして開く
    .chooseFiles = ファイルを選ぶ
    .chooseFolder = フォルダーを選ぶ
    .orPaste = 表計算ソフトでコピーしたセルを、Ctrl+Vで貼り付けることもできます。
    .trySample = まずはサンプルでお試しください
    .pasted = 貼り付け
    .passedOver = 隠しファイル、ロックファイル、以前に書き出したコピーの計{ $count }件を飛ばしました。
    .unreadable = ブラウザーが{ $names }を読み込めませんでした。
    .folderRefused = ブラウザーがフォルダーを開けませんでした。「フォルダーを選ぶ」をお使いください。
    .heading = { $files }ファイル、{ $grids }問
    .filter = 絞り込み
    .waiting = 待機中
    .reading = 残り{ $files }ファイル
    .stopped = { $files }ファイルを残して中止しました。
    .resume = 再開
    .addFiles = ファイルを追加
    .addFolder = フォルダーを追加
    .closeAll = すべて閉じる
    .closeFile = このファイルを閉じる
    .list = 開いているファイル
    .job = 処理
    .against = 問題ファイルと照合…
    .againstFile = { $others ->
            [0] { $name }と照合
           *[other] { $name }ほか{ $others }件と照合
        }
    .dropAgainst = 照合をやめる
    .report = レポート
    .download = { $name }を保存
    .downloadAll = { $files }ファイルをzipで保存
    .writing = 書き出し中
    .show = 表示
    .asRead = 元の盤面
    .result = 結果
    .place = 位置を指定
    .grid = 問題
    .grids = 問題の一覧
    .line = { $line }行目
    .toBoard = 盤面で開く
    .roles = ヒント数字
    .lookAt = { $place }を確認
    .isKey = これは解答キーなので、採点も複製もしません。解答キーがこれ1つだけで、ほかに選ばれていなければ、これと照合します。
page-files-samples-solve =
    .title = ブックを解く
    .about = 複数のシートにある問題
page-files-samples-check =
    .title = 答え合わせをする
    .about = 間違いが2つある解答
page-files-samples-mark =
    .title = クラスを採点する
    .about = 生徒3人の宿題
page-files-samples-rate =
    .title = 難易度を調べる
    .about = テキストにある20問
page-files-jobs =
    .check = 答え合わせ
    .solve = 解く
    .rate = 難易度
    .reset = 解答を消す
    .hint = ヒント
    .explain = 解説
    .pencil = 候補を書く
page-files-entryRules =
    .auto = 色から自動で判断
    .blue = 青い数字
    .coloured = 色付きの数字すべて
    .filled = 色で塗られたマスの数字
    .not-bold = 太字でない数字
    .none = 解答なし（すべてヒント数字）
page-pointing =
    .placeTitle = 盤面はどこですか
    .otherCorner = 次に、反対側の角を選んでください。
    .sheet = シート
    .up = 上の行へ
    .down = 下の行へ
    .left = 左の列へ
    .right = 右の列へ
    .range = 範囲を入力することもできます
    .add = 追加
    .remove = { $place }を外す
    .rolesTitle = どれがヒント数字ですか
    .rolesHelp = 数字を選ぶと、ヒント数字と解答が切り替わります。ヒント数字は書き換えません。
    .allClues = すべてヒント数字
    .automatic = 自動に戻す
    .apply = この内容で読む
    .placeHelp = 盤面をドラッグするか、向かい合う2つの角を選んでください。このシートでは、下に並んだ盤面を読みます。
    .empty = { $place }は空です。盤面は別のシートにありませんか。
page-play =
    .mode = モード
    .newGrid = 新しい盤面
    .makeOne = 問題を作る
    .blank = 空の盤面にする
    .blankHelp = お手持ちの問題も入力できます。
    .regions = 領域を自分で指定（1マスに1文字）
    .pen = 入力するもの
    .keypad = 数字
    .erase = 消す
    .undo = 元に戻す
    .redo = やり直す
    .restart = 解答をすべて消す
    .fillMarks = 候補をすべて書く
    .clearMarks = 候補を消す
    .isClue = ヒント数字です。変えるには「ヒント数字」に切り替えてください。
    .ruledOut = その数字はこのマスには入りません。
    .check = 答え合わせ
    .solve = 解く
    .thinking = 考え中
    .finished = 完成です。すべて正解です。
    .several = 複数のマスを選ぶ
    .zoom = 盤面を拡大
    .showTimer = タイマーを表示
    .hideTimer = タイマーを隠す
    .earlier = 前の盤面の続きをする
    .carryOn = 前の盤面{ $index }
    .wasBegun = この問題は前に解きかけています。「新しい盤面」から続きを開けます。
    .firstOfSeveral = 複数の問題のうち最初のものです。すべて見るには「ファイル」に貼り付けてください。
page-play-modes =
    .play = 自分で解く
    .explain = 解説
    .macro = マクロを見る
page-play-pens =
    .clues = ヒント数字
    .entries = 解答
    .marks = 候補
    .colours = 色
page-play-keys =
    .clues = ヒント数字を1行ずつ入力します。空欄はスペースです。貼り付けもできます。終わったら「解答」に切り替えてください。
    .entries = 矢印キーで移動、Shift＋数字で候補、Ctrl+Zで元に戻します。
    .marks = 数字を押すと候補が付いたり消えたりします。入らなくなった候補は自動で消えます。
    .colours = 1〜6で選んだマスに色を付けます。ドラッグかShiftで複数のマスを選べます。
page-learn =
    .lookAt = { $area }に注目してください。
    .noSteps = ここから進められる手はありません。
    .difficulty = 難易度
    .rating = 判定中
    .rated = 難度 { $rating }
    .clues = ヒント数字{ $count }個
    .techniques = 必要な手筋
    .step = 手順
    .steps = すべての手順
    .stepOf = { $step }手目／全{ $steps }手
    .byRating = 難度の低い順に進める
    .skipSingles = シングルを飛ばす
    .forCell = このマス
    .open = いま使える手
    .stepsFirst = { $cell }はまだ決まりません。易しい手から順に進めると、{ $count }手の後に決まります。
    .again = 解説をやり直す
    .workbook = 手順をブックで保存
page-learn-stages =
    .area = ヒント
    .technique = どの手筋？
    .step = 詳しく見る
    .move = この手を進める
page-learn-legend =
    .pattern = 根拠
    .part = グループ{ $index }
    .ruledOut = 途中で否定される候補
    .removed = 消える候補
    .placed = 確定
    .strong = 強リンク
    .weak = 弱リンク
    .first = パターン（その1）
page-macro =
    .about = このプログラムの元になったExcelマクロは、候補が最も少ないマスに小さい数字から書き、行き詰まると戻ります。その試行を1回ずつ再現します。
    .tries = 試行回数
    .takenBack = 取り消し
    .ready = 準備ができました。
    .wrote = { $cell }に{ $digit }を書きました。
    .tookBack = 行き詰まったので、{ $cell }の{ $digit }を消しました。
    .run = 実行
    .pause = 一時停止
    .step = 1手進める
    .back = 1手戻す
    .restart = 最初に戻す
    .speed = 速さ：毎秒{ $moves }手
page-macro-ends =
    .solved = { $tries }回の試行で解けました。
    .unsolvable = { $tries }回試行しましたが、解はありません。
page-make =
    .title = 問題を作る
    .about = どの問題も解は1つだけです。ここで解くことも、印刷することも、問題集として保存することもできます。
    .count = 問題数
    .level = レベル
    .any = 指定なし
    .size = サイズ
    .variant = ルール
    .more = 詳しい条件
    .symmetry = 対称性
    .technique = 使う手筋
    .fewestClues = ヒント数字の下限
    .mostClues = ヒント数字の上限
    .seed = シード
    .random = ランダム
    .seedWas = シード{ $seed }で同じ問題を再現できます。
    .make = 作る
    .making = 作成中
    .found = { $total }問中{ $found }問
    .book = 問題集
    .bookTitle = タイトル
    .perPage = 1ページの問題数
    .paper = 用紙
    .letter = レター
    .withSolutions = 答えを付ける
    .number = 第{ $index }問
    .print = 印刷
    .author = 著者
    .fitting = サイズに合わせる
    .font = フォントファイルを選ぶ…
    .mix = 複数のレベル
    .badSeed = シードは19桁までの整数で指定してください
    .lowestRating = 難度の下限
    .highestRating = 難度の上限
    .drawn = ブロックの形か領域の文字列
    .dig = ヒント数字の減らし方
    .practice = 練習：その手筋が次の一手になる局面から始める
    .noMore = この条件では、異なる問題は{ $count }問しか見つかりませんでした
    .dropFont = 標準のフォントに戻す
    .furtherRule = 追加のルール
    .noMoreRules = なし
    .legal = リーガル
    .otherPaper = その他のサイズ
    .paperSize = 幅と高さ
    .solutionsPerPage = 1ページの答えの数
    .firstNumber = 最初の番号
    .black = 黒一色・表紙なし
    .captions = 画像に見出しを付ける
    .pattern = ヒント数字の配置{ $count ->
            [0] {""}
           *[other] : { $count }マス
        }
    .readPattern = シートから読み込む
    .clearPattern = 配置を消す
    .patternNotMet = この配置の問題は見つかりませんでした。おそらく存在しません。空いている所にヒント数字を足してください。
    .orderNotMet = 1分かけても問題が見つかりませんでした。この条件の問題は存在しないかもしれません。ヒント数字の数、難易度、対称性を変えてみてください。
page-make-symmetries =
    .none = なし
    .rotational = 点対称
    .mirror = 左右対称
    .diagonal = 対角線対称
page-make-formats =
    .pdf = PDF
    .xlsx = Excel
    .png = PNG
    .svg = SVG
    .txt = テキスト
    .csv = CSV
    .jsonl = JSON Lines 形式
    .fpuzzles = 遊べるリンク
page-class =
    .names = 名前（1行に1人）
    .readRoster = 名簿ファイルから読み込む
    .each = 1人の問題数
    .disguise = 全員に同じ問題を見た目を変えて配る（難しさは同じで、写しても役に立ちません）
    .deal = { $pupils ->
            [0] シートを作る
           *[other] { $pupils }人分を作る
        }
    .dealt = { $pupils }人分のシート
    .sheets = シート（zip）
    .key = 解答キー
    .keyTitle = 問題
    .aboutKey = 解答キーか、出題したファイルを選びます。ヒント数字の書き換えや未提出も分かります。
    .answersTitle = 答案
    .aboutAnswers = ファイル、フォルダー、zipのどれでも、名前が変わっていても構いません。
    .open = { $files }ファイルを開いています。
    .sample = サンプルのクラスで試す
    .markThem = 開いているファイルを採点する
    .gradebook = 成績表
    .mean = 平均 { $percent }%
    .copies = 採点済みの答案
    .csv = CSV
    .workbook = Excel
    .list = 名簿
    .outTitle = 生徒ごとに別の問題のシートを作ります
    .aboutNames = 生徒ごとのレベルやサイズは「名前; 中級; 6」のように書きます。
    .nameColumn = ファイルの名前の列
    .remember = 名前をこのブラウザーに保存する（このPC上のほかのページからも読めます）
    .titleExample = 第1回
    .printSheets = 印刷用のシート
    .printKey = 印刷用の答え
    .keepKey = 解答キーには答えが入っています。配らずに保管し、採点に使います。シートと一緒に保存されます。
    .bookTitle = これまでの成績
    .aboutBook = 成績表を選ぶと、今回の成績を追記します。
    .chooseBook = 成績表に追記…
    .dropBook = 新しい成績表にする
page-class-stages =
    .out = 配る
    .back = 採点する
page-class-columns =
    .name = 名前
    .right = 正解
    .wrong = 誤答
    .blank = 空欄
    .score = 得点率
page-edit =
    .title = 投稿から問題集まで
    .about = 問題の入ったファイルを開くと、不備のある問題や同一の問題を見つけ、修正し、選んで問題集にできます。
    .stage = 作業
    .inspecting = 検査中
    .sheets = 結果を書き込んだシート
    .terms = 選ぶ条件
    .sort = 並び順
    .unsorted = ファイルの順
    .first = 最大の問題数
    .unique = 同一の問題を除く
    .repair = 不備のある問題を修正する
    .minimise = 余分なヒント数字を除く
    .as = まとめ方
    .book = 問題集
    .list = 一覧（.{ $extension }）
    .collect = まとめる
    .collecting = 選別中
    .collected = { $count }問をまとめました
    .aboutCollecting = 不備のある問題が知らないうちに載ることはありません。除いた問題とその理由をお知らせします。
    .exclude = 既出の問題を除く
    .dropExcluded = このファイルを外す
    .disguises = 1問あたりの入れ替え版の数
page-edit-stages =
    .inspect = 検査
    .collect = 選んでまとめる
page-edit-sortKeys =
    .rating = 難度順
    .clues = ヒント数字の数の順
    .score = スコア順
page-time =
    .title = エンジンを計測する
    .about = 数字の管理方法が異なる4種類のマクロの探索と、高速エンジンの速さを比べます。
    .list = 問題
    .sample = サンプルの一覧
    .choose = ファイルを選ぶ
    .engines = エンジン
    .run = 計測を始める
    .timing = 計測中
    .results = 結果
    .timed = { $name }の{ $grids }問
    .perSecond = 1秒あたりの問題数（多いほど高速）
    .meanTries = 1問あたりの平均試行回数
    .range = { $slowest }〜{ $fastest }
    .mostTries = { $gaveUp ->
            [0] 最大{ $most }回
           *[other] 最大{ $most }回、{ $gaveUp }問は打ち切り
        }
    .repeats = 計測回数
    .method = このブラウザーの1スレッドで計測した中央値です。解答はすべて計測後に検証しています。
page-time-engineNames =
    .fast = 高速エンジン
    .vba = マクロ（ビットフラグ）
    .vba-dict = 連想配列
    .vba-array = 配列
    .vba-history = 候補の履歴
    .singles-dfs = シングルと探索
page-options =
    .title = 設定
    .entries = 解答の見分け方
    .engine = エンジン
    .puzzleColumn = 表の問題の列
    .answerColumns = 解答の列（複数可）
    .summary = レベル別の正答率
    .asDrawn = 罫線と色から判断
    .figures = 解いた盤面の下に試行回数と秒数を書く
    .records = レコード（JSON Lines）
    .sheets = 読むシート
    .encoding = テキストの文字コード
    .detected = 自動判別
    .maxTries = 試行回数の上限
    .maxLoop = 連鎖の長さの上限
    .countTo = 解を数える上限
    .technique = 使う手筋
    .onlyWhere = 場所だけを示し、正しい数字は伏せる
    .ignoreMarks = 候補の書き込みを無視する
    .deep = 最難問のために入れ子の連鎖も使う（1問に数秒かかります）
    .copyAs = .{ $extension } で保存
    .reportCsv = レポート（CSV）
    .recordsCsv = レコード（CSV）
    .summaryCsv = 正答率（CSV）
    .from = 表示する手順の最低難易度
page-make-digs =
    .minimal = 減らせる限り
    .quick = 減らせない数字に当たるまで
    .auto = 新聞並み
page-paper =
    .title = 紙の答案を入力
    .pupil = 生徒
    .help = 生徒が書いた数字を1行ずつ入力します。ヒント数字は飛ばします。空欄はスペース、Enterで次の問題です。
    .helpLarge = 数字ごとにスペースを押します。ヒント数字は飛ばします。Enterで次の問題です。
    .atEnd = 最後の空欄でした。Enterで次の問題に進みます。
    .clear = この問題の入力を消す
    .done = 完了
page-addIn =
    .name = 数独
    .about = シートのセルにある数独を、解く・答え合わせ・ヒント・難易度判定・作成できます。
    .solve = 解く
    .check = 答え合わせ
    .hint = ヒント
    .pencil = 候補を書く
    .rate = 難易度
    .reset = リセット
    .new = ここに新しい問題
    .easy = 初級
    .medium = 中級
    .hard = 上級
    .expert = 難問
    .watch = マクロを見る
    .slowly = ゆっくり
    .briskly = ふつう
    .fast = 速く
    .pane = 作業ウィンドウ
    .help = 盤面を選択します。セルを1つだけ選ぶと、シートのすべての盤面が対象になります。
    .tooLarge = シートが大きすぎて探せません。盤面を選択してからやり直してください。
    .failed = 実行できませんでした。シートは元のままです。
    .halfDone = 実行できませんでした。一部のセルが変わっている可能性があります。「元に戻す」を押してください。
    .privacy = セルの内容がこのコンピューターの外に送られることはありません。
page-addIn-functions =
    .solve = 解が1つだけの数独の解
    .check = 解答の状態（correct、incomplete、wrong、conflict、invalid）
    .count = 解の数（1000まで）
    .rate = 9×9の難度。ほかの形ではレベル
    .hint = 次の数字が決まるまでの手順
    .candidates = 各空きマスに入りうる数字
    .generate = 新しい問題（同じシードなら同じ問題）
page-addIn-arguments =
    .puzzle = 正方形の範囲か、1マス1文字の文字列
    .answers = ここまでの解答（問題と同じ形式）
    .rules = "diagonal"、またはジグソーの領域（範囲か文字列）
    .level = easy、medium、hard、expert、master、extreme（初級などでも可）
    .seed = 任意の整数
    .size = 1辺のマス数（省略すると9）
