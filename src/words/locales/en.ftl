### English. A number is shown with its thousands apart. `$flags` is `yes` for a reader with a
### command line, who can be told which flag to add.

## What a puzzle book says.

book-puzzle-number = No. { $number }
book-puzzle-numbers = Nos. { $first } to { $last }
book-section-heading = Puzzles
book-solutions-heading = Solutions
book-contents-heading = Contents
book-solution-on-page = Solution on page { $page }
book-puzzles-in-book = { $puzzles }
book-cover-blurb = { $from } to { $to }
book-cover-blurb-solutions = { $levels }, with solutions
book-how-to-play = How to play
book-rules-largest-digit = the width of the grid
book-rules-classic = Write a number from 1 to { $largest } in each empty cell, so that every row, every column and every heavily outlined box holds each number once.
book-rules-symbols = Fill each empty cell with one of the puzzle's symbols, so that every row, every column and every heavily outlined box holds each of them once.
book-symbols-of = { $puzzle } uses { $symbols }
book-rules-of-diagonal = In a diagonal puzzle, each of the two marked diagonals holds every number once too.
book-rules-of-jigsaw = In a jigsaw puzzle, the boxes have irregular shapes.
book-rules-of-windoku = In a windoku, each shaded region holds every number once too.
book-rules-of-odd-even = In an odd-even puzzle, a grey square holds an even number, and a grey circle an odd one.
book-rules-of-anti-knight = In an anti-knight puzzle, cells a chess knight's move apart hold different numbers.
book-rules-of-anti-king = In an anti-king puzzle, cells that touch, even at a corner, hold different numbers.
book-rules-of-killer = In a killer, the numbers in each dashed cage differ, and add up to the small number in its corner.
book-rules-of-cage-repeats = Where repeats are allowed, a cage may hold a number twice, in different rows, columns and boxes.
book-rules-of-samurai = In a samurai, several 9 by 9 grids overlap. The rules hold in each, and a shared box belongs to both.
book-rules-promise = Every puzzle has exactly one solution. The more squares are filled beside its level, the harder it is.
book-name-line = Name: { $name }
book-enter-a-number = Enter one number from 1 to { $size }.
book-enter-a-digit = Enter one digit from 1 to { $size }.
book-error-missing-glyph = no font has the character { $symbol } (U+{ $code }) in "{ $text }"; give one that has it{ $flags ->
        [yes] {" "}with --font
       *[no] {""}
    }
book-error-complex-script = "{ $text }" is in a script whose letters join or change places, which cannot be set in a PDF or PNG; a workbook or SVG can show it
book-error-bad-font = { $name } is not a TrueType or OpenType font that can be embedded
book-error-too-many-pages = a workbook has at most { $pages }, which hold { $room } puzzles at { $per_page } to a page; a PDF holds far more
book-error-too-many-for-pdf = a PDF holds at most { $most } puzzles; a list, such as a .txt, has no limit
book-error-too-many-pictures = each puzzle makes a picture file, and one run writes at most { $most }

## What `export` says of the puzzles that it leaves out or mends.

collecting-broken-multiple = with several solutions
collecting-broken-conflict = with clues that clash
collecting-broken-unsolvable = with no solution
collecting-broken-invalid = unreadable
collecting-broken = too hard to prove
collecting-empty = with no clue
collecting-full = with no blank
collecting-clues = with another number of clues
collecting-level = of another level
collecting-rating = of another rating
collecting-technique = without the technique
collecting-duplicate = { $count ->
        [one] duplicate
       *[other] duplicates
    }
collecting-rules = with rules that the format cannot hold
collecting-excluded = in the back catalogue
collecting-hidden = hidden on the sheet, as by a filter
collecting-surplus = beyond the number wanted
notice-bad-cell = { $cell } is neither a digit nor a blank
notice-repaired = { $place }: repaired ({ $defect }): { $fix }
notice-left-out = { $place }: left out: { $defect }
notice-kept = { $place }: { $defect }; the puzzle is sound, and is kept with its true solution
account-left-out = left out { $left } of { $all }: { $reasons }
account-repaired = repaired { $count }
account-nothing-left = no puzzle is left, so nothing is written
collecting-sort-for-sections = the levels are mixed; --sort rating gives each a section of its own
collecting-more-notices = and { $count } more; inspect lists every broken puzzle

## What is said of a list's columns.

column-remark = "{ $name }"
column-remark-unknown = there is no column { $asked }; its columns are { $known }
column-remark-unread = the grids in { $read } are read, and those in { $unread } are not read; choose the columns{ $flags ->
        [yes] {" "}with --answer-column and --puzzle-column
       *[no] {""}
    }

## Deep ratings and explanations: the pointer to them, and their progress.

deep-for-a-number = Add --deep to get a number in place of "harder than 9.x"
deep-for-a-proof = Add --deep to get a proof in place of each guess
deep-progress-counted = { $count } solutions so far
deep-progress-step = step { $step }
deep-progress-step-rated = step { $step }, rated { $rating } so far

## What the finder has to say in place of a grid.

sheet-doubt = on sheet "{ $sheet }", { $doubt }
doubt-one-range = { $flags ->
        [yes] --range{" "}
       *[no] {""}
    }{ $range }
doubt-ambiguous = a grid fits more than one place equally well; { $flags ->
        [yes] say which with
       *[no] choose
    } { $places }
doubt-between-ranges = {" "}or{" "}
doubt-spare-line = { $range } has an empty row or column too many, and nothing shows which; delete the spare one, or { $flags ->
        [yes] let --range { $range } take the likeliest
       *[no] name { $range } to take the likeliest
    }
doubt-may-be-jigsaw = only the boxes clash in { $range }; if it is a jigsaw, draw its regions with thick borders or { $flags ->
        [yes] add --regions
       *[no] give a map of them
    }
doubt-unsupported = { $area } is not read: { $kind }
doubt-misfit = no grid fits { $range }: it is { $rows } { $rows ->
        [one] row
       *[other] rows
    } by { $columns } { $columns ->
        [one] column
       *[other] columns
    }, and a grid is 9 by 9 or another square, apart from empty rows and columns
doubt-all-hidden = every grid in it is hidden, and may be a solution; unhide it, or { $flags ->
        [yes] name its sheet with --sheet
       *[no] name its sheet
    }
doubt-other-size = passed over { $grids } of { $size }x{ $size }, { $flags ->
        [yes] which --size { $size } or --size any reads
       *[no] a size that was not asked for
    }
doubt-block-at-line = the block at line { $line }
doubt-rejected = { $place }, where { $flaw }; { $flags ->
        [yes] --range { $range } reads it anyway
       *[no] name { $range } to read it anyway
    }
doubt-not-read = not sure of { $block }
flaw-few-digits = there { $digits ->
        [one] is only { $digits } digit
       *[other] are only { $digits } digits
    } and no frame
flaw-one-kind = every digit is the same
flaw-few-kinds = only { $kinds } different digits occur
flaw-clashes = { $clashes ->
        [one] { $clashes } pair of its { $digits } digits clashes
       *[other] { $clashes } pairs of its { $digits } digits clash
    }
flaw-bad-cells = { $cells ->
        [one] { $cells } cell is missing, or neither a digit nor a blank
       *[other] { $cells } cells are missing, or neither digits nor blanks
    }
flaw-sparse = there { $digits ->
        [one] is only { $digits } digit
       *[other] are only { $digits } digits
    }, too few for a puzzle
flaw-ragged = digits go on past its edge, so it may have a row or column too many or too few
flaw-cut-short = it is cut short, with { $lines } of its rows or columns missing
flaw-headings = it has a table's headings, and not exactly one solution
flaw-computed = formulas work out digits that make no puzzle
flaw-helper-plane = it seems to be working for another grid
flaw-unconfirmed = it has neither a frame nor exactly one solution
flaw-part-of-larger = the digits seem part of something larger
unsupported-regions-region-size = its thick borders draw a jigsaw, but the region at { $label } has { $cells } { $cells ->
        [one] cell
       *[other] cells
    }, and each must have { $size }
unsupported-no-regions = no borders or fills show the jigsaw's regions; { $flags ->
        [yes] add --regions
       *[no] give a map of them
    }
unsupported-lacked = it has a rule that is not supported: { $name }
unsupported-unexplained = it has several solutions, and the shading or lines from { $cell } on may show a rule that was not understood; { $flags ->
        [yes] name the rules with --variant, or add --variant classic if there are none
       *[no] name the rules in a title above the grid, or remove the decoration
    }
unsupported-cages = it is a killer, but it is not clear which cells the sum at { $cell } belongs to; give cages that touch different fills, or a dashed border between them
unsupported-answers-among-sums = it is a killer with answers in the same cells as its sums; put the answers in a grid beside it, or the sums in notes

## Why an input could not be dealt with.

failure-not-written = not written: { $cause }
failure-no-grid-but-closest = no grid found; the closest is { $closest }
failure-no-grid = no grid found; it has no block of digits and no 81-character puzzle
failure-no-grid-anywhere = no grid found in any file
failure-is-folder = it is a folder, and a file is needed here
failure-no-match = no such file or folder, and no file matches it
failure-empty-folder = the folder holds no file to read
failure-no-such-sheet = there is no sheet "{ $asked }"; its sheets are "{ $sheets }"
failure-between-sheets = ", "
failure-bad-cell = { $cell } is a bad cell
failure-invalid-puzzle = puzzle { $number } is invalid: { $cause }
failure-no-names = no names found; give one name to a line, or a table with a column "Name"
failure-no-name-column = it is not clear which column holds the names; its columns are { $known }{ $flags ->
        [yes] ; choose one with --name-column
       *[no] ; say which
    }
failure-roster-value = "{ $value }", beside "{ $name }", is no { $column ->
        [level] level: easy, medium, hard, expert, master or extreme
       *[size] size of grid, such as 4, 6 or 9
    }
failure-too-many-names = it lists more than { $most } names, which is more than a roster may have
failure-wrong-answer = the { $engine } engine gave a wrong answer to { $puzzle }
failure-no-threads = cannot start { $threads } threads: { $error }
failure-only-classic = the macro and its rivals know only the classic 9x9
failure-damaged-board = the saved board is damaged; start a new grid
failure-no-board = the first input must be a board
failure-no-pattern = it draws no pattern that fits a grid; put an x or a fill in each cell that is to be a clue, within a square of the grid's size
failure-no-input = the request has no input
failure-no-classic-to-time = no classic 9x9 found, and only the fast engine times other shapes
failure-ranges-overlap = { $flags ->
        [yes] --range { $one } and --range { $other }
       *[no] { $one } and { $other }
    } overlap

## What is wrong with a grid, in sentences without their full stops.

finding-clash = { $cells } { $count ->
        [2] both
       *[other] all
    } hold { $digit } in { $unit }
finding-broken-sum = The cage of { $cells } must add up to { $total }, but { $is_met ->
        [yes] has reached that with cells still empty
       *[no] its digits come to { $made }
    }
finding-misfit = { $cell } must be { $even ->
        [yes] even
       *[no] odd
    }, but holds { $digit }
finding-impossible-sum = No digits in { $cells } can add up to { $total }
finding-sums-amiss = The cages' sums come to { $total }, but a full grid adds up to { $due }
finding-clue-erased = The clue { $clue } in { $cell } was erased
finding-clue-changed = The clue { $clue } in { $cell } was changed to { $to }
finding-replaced = { $cell } held { $digit }, which is replaced by { $right }
finding-overwritten-cell = "{ $text }" in { $cell }
finding-overwritten = Read as pencil marks and replaced: { $cells }
finding-corrected = { $cell } holds { $digit } and should hold { $right }
finding-wrong = The { $digit } in { $cell } is wrong
finding-nothing-taken-off = No entries were told from the clues, so every digit stays; name the puzzles{ $flags ->
        [yes] {" "}with --against
       *[no] {""}
    }
finding-either-may-be-clues = Either look could be the clues, so every digit stays; say which are the entries{ $flags ->
        [yes] {" "}with --entries or --against
       *[no] {""}
    }
finding-unmatched = It matches none of the puzzles: it is another one, or many of its clues were altered
finding-bad-marks = The pencil marks in { $cells } lack the right digit
finding-renewed-marks = The pencil marks in { $cells } lacked the right digit, and are worked out anew
finding-several-solutions = The clues allow more than one solution
finding-one-of-several-shown = The clues allow more than one solution, and this is one of them
finding-left-as-it-was = The clues allow more than one solution, and none keeps the entries, so no digit is changed
finding-none-keeps-entries = The clues allow more than one solution, and none keeps these entries
finding-no-solution = No digits clash, yet the clues have no solution
finding-suspects = { $count ->
        [one] The slip is in { $cells }
       *[other] The slip could be in any one of { $cells }
    }
finding-disagreeing = { $count ->
        [one] The entry in { $cells } disagrees with the others; if it is a clue, make it black
       *[other] The entries in { $cells } disagree with the others; make any that are clues black
    } and solve again
finding-gave-up = The engine gave up after { $tries }; raise { $flags ->
        [yes] --max-tries
       *[no] the limit
    } or use the fast engine
finding-too-much-work = The search reached its bound on work before it could tell how many solutions there are
finding-entries-may-be-clues = If the entries are clues too, { $flags ->
        [yes] add --entries none
       *[no] have every digit read as a clue
    }
finding-clue-may-be-mistyped = If the plain digits are the clues, one of them may be mistyped: { $flags ->
        [yes] add --entries coloured
       *[no] have the coloured digits read as entries
    }
finding-bad-cell-text = "{ $text }"
finding-bad-cell-uncomputed = a formula with no saved result
finding-bad-cell-line-too-short = { $cell } holds nothing, as its line is too short
finding-bad-cell-line-too-long = { $cell } holds more than one cell, as its line is too long
finding-bad-cell = { $cell } holds { $held }, { $why }

## Why a file cannot be read or written.

fault-temporary-folder = { $cause } in the temporary folder
fault-empty = the file is empty
fault-foreign = it is neither a workbook nor text
fault-markup = it is { $format }, whose cells are not read; open it in a spreadsheet program and save it as .xlsx
fault-web-page = a web page (HTML)
fault-xml-spreadsheet2003 = an XML Spreadsheet 2003
fault-password = it is password-protected; save a copy without the password
fault-parquet = Parquet is not read here; in Python, use sudoku_sheets.solve(pandas.read_parquet(path)["puzzle"]), or save it as CSV
fault-damaged = it is damaged or truncated: { $cause }
fault-limit = it is over the limit of { $limit }
fault-unreadable-xls = it cannot be read as .xls: { $error }
fault-unwritable = { $error }
fault-panicked = it could not be processed: { $cause }
caveat-protected-sheet = sheet "{ $sheet }" is protected; it was written to all the same, and stays protected
caveat-protected-structure = the workbook's structure is protected; a sheet was added all the same, and it stays protected
caveat-needs-recalculating = it is set to manual calculation, so its formulas show their old results; press F9 in it to recalculate
caveat-left-behind = the copy is an .xlsx, and lacks the original's { $features }
feature-formulas = formulas (their saved results are kept)
feature-comments = comments
feature-drawings = charts or pictures
feature-conditional-formats = conditional formats
feature-validation = data validation
feature-links = links
feature-protection = protection
feature-macros = macros
feature-looks = fonts, fills and number formats
feature-long-texts = text past 32,767 characters in a cell
caveat-broken-signature = its digital signature does not hold for what was written; sign that again if it needs one
caveat-columns-outside-table = on sheet "{ $sheet }", the table or filter could not take in the new columns; extend it over them before sorting
error = it is open in another program, such as Excel; close it first
error-not-found = no such file or folder
error-permission-denied = permission denied
error-storage-full = no space left on device
damage-in-part = in { $part }, { $cause }
damage-in-sheet = in sheet "{ $sheet }", { $cause }
damage-zip-directory = the zip directory at its end is missing or broken
damage-missing-part = the part { $part } is missing
damage-part-not-utf8 = the part { $part } is not UTF-8
damage-shared-part = two sheets share the part { $part }
damage-not-utf8 = the text is not UTF-8
damage-broken-utf16 = it starts as UTF-16 and does not go on so
damage-not-encoded-as = the text is not { $name }
damage-json = the JSON breaks at line { $line }, column { $column } ({ $cause })
damage-no-xml = there is no XML
damage-xml-ends-early = the XML ends early
damage-malformed-tag = an XML tag is malformed
damage-no-place-for-rows = the sheet has no place for rows
damage-stray-among-rows = something other than a row stands among the rows
damage-malformed-row = a row is malformed
damage-row-out-of-order = the row after row { $row } is out of order or off the sheet
damage-malformed-cells = the cells of row { $row } are malformed or out of order
limit-unpacked-bytes = { $mib } MiB unpacked
limit-parts = { $most } parts in a workbook
limit-part-bytes = { $mib } MiB in one part
limit-bytes-before-rows = { $mib } MiB before the first row
limit-bytes-after-rows = { $mib } MiB after the last row
limit-row-bytes = { $mib } MiB of XML in one row or string
limit-xml-elements = { $most } XML elements in one part
limit-xml-depth = { $most } levels of XML
limit-shared-strings = { $most } shared strings
limit-shared-string-bytes = { $mib } MiB of shared strings
limit-special-cells = { $most } formulas and rich texts on a sheet
limit-references = { $most } references in formulas
limit-ods-text-bytes = { $mib } MiB of text in an .ods
limit-cell-styles = { $most } cell styles
limit-xls-bytes = { $mib } MiB for .xls
limit-xls-cells = { $most } cells in an .xls
limit-xlsb-bytes = { $mib } MiB unpacked for .xlsb
limit-xlsb-cells = { $most } cells on a sheet of an .xlsb
limit-ods-cells = { $most } repeated cells in an .ods
limit-ods-styles = { $most } styles
limit-repeated-digits = { $most } digits in repeated rows
limit-line-bytes = { $mib } MiB in one line
limit-json-depth = { $most } levels of JSON
limit-json-string-bytes = { $mib } MiB in one string of JSON
limit-json-paired-bytes = { $mib } MiB for JSON that lists puzzles and answers apart; give each puzzle an object with its answer
limit-map-bytes = { $mib } MiB for a map of regions
limit-font-bytes = { $mib } MiB for a font
limit-sheet-columns = { $most } columns on a sheet
limit-barren-bytes = { $mib } MiB of text with no puzzle in it
limit-key-rows = { $most } puzzles for one class
limit-rows = { $most } rows in one data set
limit-disguises = { $most } disguised copies of one puzzle
limit-kept-cells = { $most } cells in a gradebook
limit-sheet-rows = { $most } rows on a sheet
limit-result-rows = { $most } rows on the results sheet
limit-folder-entries = { $most } files in a folder

## What is said of a class and its marks.

grade-note-no-grid-for = no grid for { $puzzles }
grade-note-unmatched = no puzzle matches { $grids }
grade-note-not-counted = not counted, as hidden or on a sheet of solutions: { $grids }
grade-note-came-twice = came back more than once; the marks are those of { $file }
grade-note-nothing-from = nothing came back from { $names }
grade-note-under-the-name-of = came back in a file named after { $other }
grade-note-passed-over = { $file } was passed over for its name
grade-note-puzzles-of = handed in the puzzles of { $other }, which earn no marks
grade-note-no-sheet = it is a photo or another file with no cells to mark
grade-note-damaged = the file is damaged; ask for it again
grade-note-other-key = most of this work matches none of the puzzles; is the key that of another week?
grade-note-latest = of several versions the latest counts: { $file }
grade-note-typed-in = the answers that were typed in count
grade-note-later-stands = the gradebook has the marks of a later version, which stay{ $flags ->
        [yes] ; --force puts these in their place
       *[no] {""}
    }
advice-place = Row { $row }, column { $column }
advice-place-in = { $puzzle }, row { $row }, column { $column }
advice-put-back = { $place }: this { $digit } was printed, so put it back.
advice-not-a-digit = { $place }: write just one number here.
advice-does-not-fit = { $place }: the { $digit } does not belong here.
advice-try-next = { $place }: try this one next.
advice-repeats = { $place }: there is another { $digit } in this { $unit ->
        [window] shaded region
       *[other] { $unit }
    }.
advice-a-move-away = { $place }: there is another { $digit } a { $is_knight ->
        [yes] knight's
       *[no] king's
    } move away.
advice-misses-sum = { $place }: this cage does not add up to { $total }.
grade-note-many-passed-over = Passed over { $files ->
        [one] { $files } file for its name:
       *[other] { $files } files for their names, such as
    } { $first }
class-remark-handed-out = wrote { $files } to { $folder }, for { $names }
class-remark-key = wrote the key to { $file }; keep it, and mark with { $flags ->
        [yes] --against
       *[no] it
    }
class-remark-key-found = { $file } is a key, so the work is marked against it
class-remark-key-passed-over = { $file } is a key, so it is neither marked nor copied
class-remark-one-of-several-keys = { $file } is one of several keys here, and none is used; name one{ $flags ->
        [yes] {" "}with --against
       *[no] {""}
    }
class-remark-unread-column = the roster's column "{ $heading }" holds no level or size of puzzle, and is not used
class-remark-printed-key = wrote the solutions to { $file }, to print for marking
class-remark-name-in-use = another class has a sheet for "{ $name }" in that folder, so this one is { $file }
class-remark-shared-name = "{ $name }" is on the list more than once; the later one gets { $file }
class-remark-key-among-sheets = the key lies among the pupils' files; do not hand it out with them
grades-some-of = { $first } and { $more } more
grades-standings = { $counts }; { $mean }% right on average
grades-score = { $right } of { $cells } right
grades-total-for-owner = In all: { $correct } of { $grids } { $grids ->
        [one] grid
       *[other] grids
    } correct, { $cells }
grades-to-owner-not-marked = Not marked
grades-to-owner-correct = Correct
grades-to-owner-incomplete = Right so far
grades-to-owner-has-mistakes = Has mistakes
grades-to-owner-cannot-mark = Could not be marked
grades-to-owner = { $verdict }, { $score }
grades-place-for-owner = { $number } ({ $place })
standing-marked = marked
standing-missing = missing
standing-unreadable = unreadable
standing-duplicate = duplicate

## The command's help: about-COMMAND, remarks-COMMAND, and help-COMMAND-FLAG or else help-FLAG.

about-sudoku-sheets = Solve, check, explain, rate and generate Sudoku puzzles kept in spreadsheets
about-solve = Fill in the unknowns, and write NAME.solved.EXT beside each input
about-check = Audit hand-entered answers, and write a marked copy, NAME.checked.xlsx or .ods
about-reset = Take off the entries, marks and figures, and write NAME.reset.EXT
about-hint = Show the next thing a person could deduce, or the entry that is wrong
about-explain = Show every step to the end, each with its reason
about-pencil = Write each blank's candidates as pencil marks, in NAME.pencilled.EXT
about-rate = Rate the difficulty, on the scale of Sudoku Explainer
about-inspect = Find duplicates, spare clues and symmetry, and how to mend a broken puzzle
about-export = Collect, select and sort puzzles into a book, pictures or a list
about-bench = Time the engines on your puzzles, verifying every solution
about-generate = Make new puzzles, as lines or as a book to print or fill in
about-help = Print this message or the help of the given subcommand(s)
about-serve = Answer the add-in of LibreOffice
about-completions = Print a completion script for a shell
help-solve-engine = The engine; vba gives the macro's answers and try counts
help-solve-no-stats = Leave out the try-count and elapsed-time cells
help-check-against = Take the clues from this key, puzzle file or folder; each grid is matched to its puzzle by its clues
help-reset-against = { help-check-against }
help-check-gradebook = Add a row for each pupil, or each file, to this .xlsx or .csv file
help-check-summary = Write the accuracy of each answer column, by level, to this .xlsx or .csv file
help-check-require-complete = Exit with 1 if a grid is incomplete or missing
help-hint-reveal = How much to give away
help-check-reveal = With where, name the wrong cells, and give away no right digit
help-hint-technique = Show only this technique or family, if it applies
help-hint-next = Give one step only, even if it places no digit
help-hint-cell = Work out this blank, by its row and column in the grid
help-hint-all = List every step that can be taken now, easiest first
help-order = Try techniques as a good player does, or as the rating does
help-check-ignore-marks = Pass over the pencil marks, as when they note only some candidates
help-hint-ignore-marks = { help-check-ignore-marks }
help-explain-ignore-marks = { help-check-ignore-marks }
help-pencil-ignore-marks = { help-check-ignore-marks }
help-hint-output = Draw the steps in this .xlsx file, or in a file for each input in this folder
help-explain-output = { help-hint-output }
help-hint-max-loop = Use no loop or chain of more than N candidates; 7 is about what a person can spot
help-explain-max-loop = { help-hint-max-loop }
help-explain-from = Show only the steps of this rating or harder, such as 2.6
help-hint-deep = Use chains within chains in place of a guess; the hardest puzzles take seconds
help-explain-deep = { help-hint-deep }
help-rate-deep = Give a number to puzzles that are harder than 9.x; the hardest take seconds
help-inspect-deep = { help-rate-deep }
help-rate-output = { help-inspect-output }
help-inspect-output = Write a copy with the results beside each puzzle to this file, or copies to this folder
help-inspect-count-to = Stop counting a puzzle's solutions at N
help-export-clues = The number of clues, or a range
help-export-unique = Leave out a puzzle that repeats an earlier one, even in disguise
help-export-sort = Put the least first [default: the order of the inputs]
help-export-count = Take only the first N, after sorting
help-export-repair = Mend a broken puzzle, which is otherwise left out
help-export-deep = { help-rate-deep }
help-export-minimise = Remove clues until none can go
help-export-disguise = Write N shuffled and relabelled copies of each puzzle, with their solutions
help-export-seed = Another seed gives other copies
help-bench-engine = The engines to time
help-bench-command = Also time this shell command, which reads puzzle lines and prints solutions; may be repeated
help-bench-timeout = Stop a command whose one run takes longer than this
help-bench-threads = The thread counts to time
help-bench-repeat = How often to time each input
help-bench-format = The report on standard output
help-bench-report = Also write the figures to this .xlsx file, with charts, or .csv file
help-generate-size = The cells on a side: 4, 6, 8, 9, 10, 12, 16 or 25 [default: 9]
help-generate-box = The rows and columns of a box [default: no taller than wide]
help-generate-variant = Any of diagonal, jigsaw, windoku, odd-even, anti-knight, anti-king, killer, samurai, windmill, sohei and gattai-8, with commas
help-generate-regions = Every jigsaw's regions: a label for each cell, or a text file of them
help-generate-count = The number of puzzles
help-generate-seed = Make the same puzzles as an earlier run [default: drawn and reported]
help-generate-timeout = Stop after this long [default: after a minute with no new puzzle]
help-generate-output = Write a .pdf, .xlsx, .svg, .png, .csv, .jsonl, .txt, .sdm or .fpuzzles
help-export-output = { help-generate-output }
help-generate-format = What goes to standard output [default: line, or nothing with -o]
help-generate-report = Also write a row for each puzzle to this .xlsx or .csv file
help-generate-level = The level of difficulty
help-export-level = { help-generate-level }
help-generate-rating = The rating, or a range such as 3.0..4.4
help-export-rating = { help-generate-rating }
help-generate-technique = A technique or family that the solution uses, such as x-wing or fish
help-export-technique = { help-generate-technique }
help-generate-practice = Give the position at which that technique is the next step
help-generate-clues = The number of clues, or a range; a high number stops the dig early
help-generate-symmetry = The pattern of the clues
help-generate-dig = When to stop removing clues: as newspapers do, when none can go, or at the first that must stay
help-export-exclude = Leave out what this back catalogue has, even in disguise; may be repeated
help-generate-mix = So many puzzles of each level, easiest first, such as easy=10,hard=5
help-generate-title = The title, for the cover and the head of each page
help-export-title = { help-generate-title }
help-generate-author = The author or editor
help-export-author = { help-generate-author }
help-generate-per-page = The puzzles on a printed page [default: 4, or fewer of a large size]
help-export-per-page = { help-generate-per-page }
help-generate-paper = a4, a5, b5, jis-b5, letter, legal, or a size such as 6x9in
help-solutions-per-page = 1, 2, 4, 6, 9 or 12; few give large print
help-black = No colour and no cover, for printing on demand
help-first-number = Number the puzzles from N, to continue a series
help-no-caption = Draw a picture's grid alone
help-generate-pattern = Put the clues where a mask of x and ., or a sheet's filled cells, say
help-export-paper = { help-generate-paper }
help-generate-no-solutions = Leave out the solutions
help-export-no-solutions = { help-generate-no-solutions }
help-generate-font = Set a PDF or PNG in this TrueType or OpenType font; may be repeated
help-export-font = { help-generate-font }
help-name-column = The roster's column of names, by its header, letter or number
help-generate-force = Replace a workbook that another program has saved, or a key to other puzzles
help-export-force = Replace a workbook that another program has saved
help-generate-roster = Make a sheet for each name in this list; -o is a folder or a .pdf
help-generate-key = The key to mark with, as .xlsx or .csv [default: FOLDER.key.xlsx]
help-generate-disguise = Give everyone the same puzzles, with digits, rows and columns shuffled
help-completions-shell = The shell
help-help = Print help
help-version = Print version
help-subcommand = Print help for the subcommand(s)
help-lang = The language [default: the system's]
help-inputs = A file, a folder, - for standard input, or an 81-character puzzle
help-sheet = Read only this sheet; may be repeated
help-range = Read the grid here, in place of finding it; may be repeated
help-size = Read only grids of this size [default: any]
help-box = The rows and columns of a box, whatever the borders say
help-regions = A jigsaw's regions: a label for each cell, as a string or in a text file
help-variant = The rules, whatever the sheet shows: classic, or any of diagonal, jigsaw, windoku, odd-even, anti-knight, anti-king, killer and samurai, with commas
help-cage-repeats = Let a digit repeat in a killer's cage
help-entries = Which digits are answers and not clues
help-puzzle-column = The column of a list's puzzles: a header, a letter or a number
help-answer-column = The column of their answers; may be repeated
help-encoding = The encoding of CSV and text, such as shift_jis [default: detected]
help-output = The file to write, in the format of its extension, or a folder for several
help-in-place = Replace the input
help-force = Replace an earlier output even if it has been edited since, and keep no .bak of it
help-max-tries = Give up after N tries, on engines other than fast
help-format = The report on standard output [default: human, or line for -]
help-report = Also write a row for each grid to this .xlsx or .csv file
help-dry-run = Write no copy of any input
help-threads = The number of threads [default: one per core]
remarks-sudoku-sheets =
    A file given with no command is solved.

    Exit code: 0 if every grid is solved, correct or incomplete; 1 if some grid is not; 2 for wrong
    usage, or a file that could not be read or written or held no grid.
remarks-export = A broken puzzle is left out, and the exit code is then 1.
remarks-generate = A range is 24..28, 24.. or ..28, and includes its ends.
heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-examples = Examples
heading-reading = Reading
heading-class = Class
heading-puzzles = Puzzles
heading-book = Book

## What `inspect` says of a puzzle.

inspection-fix-change = change the { $old } in { $cell } to { $new }
inspection-fix-put = put { $new } in { $cell }
inspection-fix-remove = remove the { $old } in { $cell }
inspection-cells = { $first } and { $more } more
inspection-pattern-no-symmetry = no symmetry
inspection-pattern-symmetry = { $names } symmetry
inspection-pattern-minimal = minimal
inspection-pattern-spare = { $count } spare
inspection-spare-clues = Spare, each taken alone: { $cells }
inspection-defects-duplicate = A duplicate of { $first }
inspection-defects-near-duplicate = It is { $first } with clues added or removed
inspection-stated-clashes = The stated solution is wrong: it repeats digits in { $cells }
inspection-stated-unreadable = The stated solution cannot be read as a grid
inspection-stated-disagrees = The stated solution disagrees with the clues in { $cells }
inspection-stated-breaks-rules = The stated solution breaks the puzzle's rules
inspection-solutions = { $count } solutions, which differ in { $cells }
inspection-solutions-or-more = { $count } solutions or more, which differ in { $cells }
inspection-first-fix = To mend it, { $fix }
inspection-other-fix = Or { $fix }
inspection-canonical = Canonical form: { $form }
inspection-duplicates-among-them = ; { $count } { $count ->
        [one] is a duplicate
       *[other] are duplicates
    }
motion-rotational = rotational
motion-quarter-turn = quarter-turn
motion-mirror = mirror
motion-top-bottom = top-bottom
motion-diagonal = diagonal
motion-anti-diagonal = anti-diagonal

## The headings, legends and captions of the sheets and tables that we draw.

labels-sheet-name = { $name } (hidden)
caption-step-number = Step { $number }
caption-ratings-from = Rated { $lowest } or more
caption-ratings-up-to = Rated up to { $highest }
caption-spread-on = Spread on { $threads }
caption-repeats = { $repeats } after a warm-up
label-report = Report
label-file = File
label-sheet = Sheet
label-range = Range
label-status = Status
label-right = Right
label-wrong = Wrong
label-blank = Blank
label-mistakes = Mistakes
label-tries = Tries
label-seconds = Seconds
label-rating = Rating
label-level = Level
label-score = Score
label-hardest = Hardest
label-techniques = Techniques
label-notes = Notes
label-total = Total
label-page-footer = &CPage &P of &N
label-legend = Legend
label-means-error = The file could not be read or written
label-blue = blue
label-means-blue = In the marked copies: an answer
label-red = red
label-means-red = Repeats a digit in its row, column or box
label-magenta = magenta
label-means-magenta = The digit that a red one repeats
label-orange = orange
label-means-orange = Clashes with nothing, but is wrong
label-violet = violet
label-means-violet = A clue that was changed or erased
label-pink = pink
label-means-pink = Neither a digit nor a blank
label-pupil = Pupil
label-column = Answer column
label-key = Key
label-gradebook = Gradebook
label-term = Term
label-class-mean = Class mean
label-assignment = Assignment
label-earlier = earlier
label-look-again = Look at this first
label-none-shared = No two grids answer the same puzzle, so there is nothing to compare.
label-chart = Chart
label-marks-title = Cells right, wrong and blank
label-spread-title = How many got each share right
label-often-wrong = Often wrong
label-puzzle = Puzzle
label-cell = Cell
label-times-wrong = Times wrong
label-means-heat = How often each cell was wrong. Clues are grey.
label-summary = Summary
label-accuracy-title = Accuracy by level
label-puzzles-solved = Puzzles solved
label-unknowns-right = Unknowns that are right
label-more-grids = More grids
label-as-it-stands = The grid as it stands
label-legend-of-step = Clues are black and answers blue. A green cell takes its digit in this step, and a pink cell loses its red marks. Yellow cells form the pattern or force the digit, pale blue shades the rows, columns and boxes that it uses, and an orange cell holds a contradiction. Green marks are in the pattern, or true in a chain; its colours or sets 2, 3 and 4 are blue, brown and teal. Purple marks are ruled out along the way, but not removed.
label-legend-of-area = Clues are black and answers blue. Pale blue shows where to look.
label-legend-of-grid = Clues are black and answers blue.
label-legend-of-mistakes = Clues are black and answers blue. A pink cell holds a mistake, and a yellow cell a digit that a mistake repeats.
label-clue-count = Clues
label-symmetry = Symmetry
label-spare = Spare clues
label-solution-count = Solutions
label-ambiguous = Ambiguous
label-fixes = Fixes
label-duplicate-of = Duplicate of
label-near-duplicate-of = Nearly the same as
label-canonical = Canonical form
label-timings = Timings
label-input = Input
label-engine = Engine
label-threads = Threads
label-speed = Puzzles/s
label-spread = Spread
label-grids = Grids
label-time-singly = Time, singly
label-mean = Mean
label-median = Median
label-percentile = 99%
label-maximum = Maximum
label-speed-title = Puzzles a second
label-tries-title = Tries per grid
label-start-up = Start-up
label-start-up-title = Milliseconds to start, not counted in the speed
label-time-title = Microseconds per grid, timed singly
label-status-title = Grids by status

## Command lines that cannot be parsed.

misuse-needs-value = { $argument } needs a value
misuse-no-such-choice = { $argument } cannot be '{ $value }'; choose from { $choices }
misuse-bad-value = { $argument } cannot be '{ $value }'{ $cause }
misuse-unknown = '{ $word }' is not known
misuse-unknown-but-similar = '{ $word }' is not known, but { $similar } is
misuse-given-twice = { $one } is given twice
misuse-conflict = { $one } cannot be used with { $other }
misuse-missing = { $argument } is needed
misuse-other = the command line cannot be read
misuse = { $cause }; see --help
help-default = {" "}[default: { $default }]
help-choices = {" "}[possible values: { $all }]

## Why no puzzle can meet an order.

impossible-order-fewer-clues-than = no puzzle with fewer than { $fewest } clues has exactly one solution
impossible-order-more-clues-than = a puzzle has at most { $most } clues
impossible-order-no-clues = a killer is made with sums alone, and no clues
impossible-order-clues-backwards = the range of clues ends before it starts
impossible-order-ratings-backwards = the range of ratings ends before it starts
impossible-order-only-rated-deeply = new puzzles are not rated deeply, so none is rated { $asked }
impossible-order-no-step-rated = no step is rated { $asked }, so no puzzle is
impossible-order-outside-level = { $name } puzzles are rated { $own }, not { $asked }
impossible-order-above-rating = { $technique } is too hard for a puzzle that is rated { $ceiling } at most
impossible-order-nothing-to-practise = name a technique to practise
impossible-order-no-practice-avoidable-rectangle = an avoidable rectangle rests on entries, and a position to practise on has only clues
impossible-order-no-practice = { $technique } cannot be practised
impossible-order-practice-only-classic = positions to practise on are made only for the classic 9x9
impossible-order-above-level = { $technique } is too hard for { $level } puzzles
impossible-order-no-scale = only the classic 9x9 has ratings; ask for a level instead
impossible-order-only-classic = { $technique } is used only on the classic 9x9; other shapes have { $others }
impossible-order-only-killer = { $technique } is used only on killers
impossible-order-no-symmetry = these grids do not lie so that their clues can have { $symmetry } symmetry
impossible-order-too-small-for-expert = no puzzle smaller than 8x8 needs the techniques of the { $level } level
impossible-order-map-has-no-solution = no grid of this shape can be filled in under these rules
impossible-order-pattern-size = the pattern has { $cells } cells, and the grid has { $wanted }
impossible-order-pattern-for-killer = a new killer has no clues, so it can have no pattern
impossible-order-empty-twins = the pattern cannot work: { $are_rows ->
        [yes] rows
       *[no] columns
    } { $one } and { $other } have no clue and run through the same boxes, so they could be swapped in any solution; put a clue in one of them
impossible-order-always-easy = every 4x4 puzzle is easy
ratings-from = { $lowest } or more
ratings-up-to = up to { $highest }
ratings-between = { $lowest } to { $highest }

## The pieces that many sentences share: lists, counts and times.

between-sentences = {" "}
between-statements = .{" "}
between-clauses = ;{" "}
all-of = {" "}and{" "}
one-of = {" "}or{" "}
comma = ,{" "}
full-stop = .
count-attempt = { $count } { $count ->
        [one] attempt
       *[other] attempts
    }
count-cell = { $count } { $count ->
        [one] cell
       *[other] cells
    }
count-clue = { $count } { $count ->
        [one] clue
       *[other] clues
    }
count-entry = { $count } { $count ->
        [one] entry
       *[other] entries
    }
count-file = { $count } { $count ->
        [one] file
       *[other] files
    }
count-grid = { $count } { $count ->
        [one] grid
       *[other] grids
    }
count-page = { $count } { $count ->
        [one] page
       *[other] pages
    }
count-puzzle = { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }
count-repeat = { $count } { $count ->
        [one] repeat
       *[other] repeats
    }
count-solution = { $count } { $count ->
        [one] solution
       *[other] solutions
    }
count-step = { $count } { $count ->
        [one] step
       *[other] steps
    }
count-thread = { $count } { $count ->
        [one] thread
       *[other] threads
    }
count-try = { $count } { $count ->
        [one] try
       *[other] tries
    }

## What cells, lines, boxes and regions are called.

place-units-row = { $count ->
        [one] row
       *[other] rows
    } { $labels }
place-units-column = { $count ->
        [one] column
       *[other] columns
    } { $labels }
place-units-diagonal = the { $labels } { $count ->
        [one] diagonal
       *[other] diagonals
    }
place-units-region = the { $count ->
        [one] region
       *[other] regions
    } of { $labels }
place-units-placed-box = the { $labels } { $count ->
        [one] box
       *[other] boxes
    }
place-units-numbered-box = { $count ->
        [one] box
       *[other] boxes
    } { $labels }
place-units-stretch = { $is_rows ->
        [yes] row
       *[no] column
    }{ $count ->
        [one] { "" }
       *[other] s
    } { $labels } from { $is_rows ->
        [yes] column
       *[no] row
    } { $from } to { $to }
place-units-diagonal-from = the diagonal from { $labels }
place-units-box-at = the { $count ->
        [one] box
       *[other] boxes
    } of { $labels }
place-units-window = the shaded { $count ->
        [one] region
       *[other] regions
    } of { $labels }
place-units-cage = the cage of { $labels }
place-run = { $from } to { $to }
place-units-knights-move = cells a knight's move apart
place-units-kings-move = cells a king's move apart
place-label-row = { $row }
place-label-numbered-column = { $column }
place-label-lettered-column = { $column }
place-label-diagonal-falling = falling
place-label-diagonal-rising = rising
box-top-left = top-left
box-top-middle = top-middle
box-top-right = top-right
box-middle-left = middle-left
box-centre = centre
box-middle-right = middle-right
box-bottom-left = bottom-left
box-bottom-middle = bottom-middle
box-bottom-right = bottom-right

## Places, and what the finder and the readers have to say of them.

location-hidden-sheet = hidden sheet "{ $sheet }"
location-sheet = sheet "{ $sheet }"
location-spot = line { $line }
reading-the-puzzle = The puzzle
reading-not-a-digit = which is neither a digit from 1 to { $size } nor a blank
reading-all-clues = the digits look alike, so all are clues
reading-undecided = their looks do not say which digits are answers, so all are clues{ $flags ->
        [yes] {" "}(see --entries)
       *[no] {""}
    }
reading-unmatched = it is not marked
reading-marked-entries = { $digits } are the entries
reading-marked-clues = { $digits } are the clues
reading-cue-colour = the coloured digits
reading-cue-bold = the digits that are not bold
reading-cue-conditional = the digits under a conditional format
reading-cue-fill = the digits on a coloured fill
reading-cue-shade = the digits that are not shaded
reading-cue-lock = the digits in unlocked cells
reading-cue-italic = the italic digits
reading-cue-size = the smaller digits
reading-together = no look of the digits is a puzzle by itself, so all are clues
reading-toss-up = either look could be the clues, and both have the same solution
reading-sums-alone = the sums set the puzzle, and every digit is an entry
reading-recorded = the styles of an earlier run say which is which
reading-chosen-none = { $flags ->
        [yes] all are clues, as --entries says
       *[no] you said which is which
    }
reading-chosen = { $flags ->
        [yes] --entries says
       *[no] you said
    } which is which
reading-second-field = the second field holds the entries
reading-against = the clues come from { $flags ->
        [yes] --against
       *[no] the puzzles given
    }
malformed-rounded = a spreadsheet has rounded this puzzle to the number { $number }; its digits are lost, so enter it again in a cell formatted as text
malformed-length = it has { $length } { $length ->
        [one] cell
       *[other] cells
    }, and a puzzle has { $cells }
malformed-lost-zeros = it has { $length } cells, and a puzzle has { $cells }; a program that took it for a number may have dropped its leading zeros
malformed-symbol = { $cell } holds "{ $symbol }", { $why }
malformed-between-symbols = ;{" "}
malformed-answers-only = the row has answers and no puzzle
malformed-json = it is not valid JSON ({ $cause })
malformed-other-text = there is no grid: the text has { $length } { $length ->
        [one] character
       *[other] characters
    }, and a puzzle has { $cells } digits and blanks
malformed = in its answers, { $cause }

## Why a file is not to be written.

refusal-is-input = it is one of the inputs, which only { $flags ->
        [yes] --in-place
       *[no] writing in place
    } replaces
refusal-is-read = it is one of the inputs; choose another name
refusal-is-key = it is a class's key, which the pupils' work cannot be marked without; choose another name
refusal-open-elsewhere = it is open in Excel or LibreOffice (the lock file { $lock } is there); close it first
refusal-not-regular-file = it is not a regular file
refusal-read-only = it is read-only
refusal-changed-while-read = it changed while it was being read, so it is not replaced
refusal-saved-elsewhere-copy = another program has saved it since it was written, so it may hold your changes; run on that file itself, or { $flags ->
        [yes] add --force
       *[no] force the run
    } to replace it
refusal-saved-elsewhere-puzzles = another program has saved it, so it may hold answers; { $flags ->
        [yes] --force
       *[no] forcing the run
    } replaces it
refusal-saved-elsewhere-grades = it is not a file of this kind as this program writes them, so it may hold your own work; choose another name, or { $flags ->
        [yes] --force
       *[no] forcing the run
    } replaces it
refusal-key-of-other-puzzles = it is the key to other puzzles, which could not be marked without it; choose another name, or { $flags ->
        [yes] --force
       *[no] forcing the run
    } replaces it
refusal-roster-needs-folder = a roster makes a file for each name or one to print, so a folder or a .pdf is needed here
refusal-saved-elsewhere = another program has saved it, so it may hold your changes
refusal-among-inputs = it lies in a folder of inputs and is not as this program wrote it, so it is not replaced
refusal-holds-grids = it holds Sudoku grids and is not as this program wrote it, so it is not replaced
refusal-same-as-report = { $flags ->
        [yes] -o and --report
       *[no] the output and the report
    } name the same file
refusal-same-as-another = another input of this run has the same output
refusal-same-as-named = another output of this run has that name
refusal-is-standard-output = standard output goes to this file too; send it elsewhere
refusal-needs-folder = several inputs need a folder { $flags ->
        [yes] after -o
       *[no] to write in
    }, not a file
refusal-in-place-without-file = { $flags ->
        [yes] --in-place
       *[no] writing in place
    } needs a file
refusal-in-place-pencil-in-text = { $flags ->
        [yes] --in-place
       *[no] writing in place
    } cannot fit pencil marks into this text; leave it out to get the grids laid out afresh
refusal-in-place-marks-in-text = { $flags ->
        [yes] --in-place
       *[no] writing in place
    } cannot show marks in CSV or text; leave it out to get a new .xlsx
refusal-in-place-markup = { $flags ->
        [yes] --in-place
       *[no] writing in place
    } cannot add answers to XML; leave it out to get them as a list
refusal-in-place-foreign-format = { $flags ->
        [yes] --in-place
       *[no] writing in place
    } cannot write .xls, .xlsb or .fods back; leave it out to get a new .xlsx
refusal-ods-from-another = cannot write { $name }: only an .ods is written as .ods; end the name in .xlsx, which LibreOffice opens too
refusal-would-lose-macros = cannot write { $name }: that would lose the macros; name it .xlsm
refusal-unknown-copy-format = cannot write { $name }: the extension must be { $known }
refusal-unknown-report-format = a report must end in .xlsx or .csv
refusal-unknown-steps-format = steps are drawn in a workbook, so the name must end in .xlsx
refusal-unknown-puzzles-format = the name must end in { $known }
refusal-no-place-for-results = a copy with the results must be .xlsx, or in the format of the input
refusal-no-place-for-rules = this format has no place for the rules of a { $rules }; use .xlsx, .csv or .txt
refusal-too-many-steps = too many steps to draw in one workbook

## What the command says of its own run.

remark-error = error
remark-warning = warning
remark-note = note
remark-standard-input = standard input
remark-standard-output = standard output
remark-wrote = Wrote { $file }
remark-wrote-many = Wrote { $files }, such as { $first }
remark-saved = wrote { $file }
remark-saved-puzzles = wrote { $puzzles } to { $file }
remark-kept-old = what { $old } held before is kept as { $kept }
remark-excel-rounds = Excel will round the 81-digit strings in { $file } when it opens it; write an .xlsx for Excel
remark-press-enter = Press Enter to close this window.
remark-seed = { $flags ->
        [yes] --seed
       *[no] the seed
    } { $seed } makes these puzzles again
remark-untold = … and { $count } more{ $flags ->
        [yes] ; add --report FILE or --format csv to get every one
       *[no] {""}
    }.
remark-pages-for-press = it has { $count } { $count ->
        [one] page
       *[other] pages
    }, and a paperback that is printed on demand needs { $fewest } to { $most }
remark-type-for-press = some type is under the 7 points that printing on demand asks for; put fewer grids on a page, or use larger paper
remark-stale-solution = it is from an earlier run, and does not solve the new picture of that name
remark-solutions-ran-out = this shape has fewer solutions than there are puzzles, so some puzzles share one
remark-pattern-not-met = no puzzle was found for this pattern, and most likely there is none that meets the order; add clues where it is emptiest{ $flags ->
        [yes] , or allow longer with --timeout
       *[no] {""}
    }
remark-time-ran-out = time ran out: found { $found } of { $wanted } in { $attempts }; loosen the order or give a longer { $flags ->
        [yes] --timeout
       *[no] time
    }
remark-time-left = [{"{wide_bar}"}] {"{percent}"}%, {"{eta}"} left
remark-bytes-read = {"{spinner}"} {"{bytes}"} read
remark-puzzles-made = [{"{wide_bar}"}] {"{pos}"} of {"{len}"}, {"{elapsed}"}

## Which rules a grid was taken to have.

rule-set-named = { $rules } { $side }x{ $side }
rule-set-between = { " " }
variant-diagonal = diagonal
variant-jigsaw = jigsaw
variant-windoku = windoku
variant-odd-even = odd-even
variant-anti-knight = anti-knight
variant-anti-king = anti-king
variant-killer = killer
variant-cage-repeats = (repeats allowed)
variant-samurai = samurai
rule-set = { $kind } with { $rows }x{ $columns } boxes
rules-tallied = { $rules } ({ $count })
rules-read-as = Read as { $kinds }

## Sizes and rules that were asked for and make no sense.


## Why some text or numbers make no grid or shape.

parse-grid-error-length = a grid has { $cells } cells, but this has { $length }
parse-grid-error-symbol = { $cell } holds { $symbol }, which is neither a digit nor a blank
shape-error-size = { $size }x{ $size } is not supported; a side has { $sizes } cells
shape-error-boxes = no grid has boxes of { $rows }x{ $columns }; a box has { $sizes } cells, in two rows and columns or more
shape-error-only-jigsaw = { $flags ->
        [yes] --regions
       *[no] a map of regions
    } makes a jigsaw, which cannot also be { $name }
shape-error-no-jigsaw = { $flags ->
        [yes] --variant jigsaw
       *[no] a jigsaw
    } needs irregular regions, and these are boxes
shape-error-no-cages = it is said to be a killer, but no cages with sums were found; draw them with dashed borders or fills, and put each sum in a note or in its cage's first cell
shape-error-no-grids = it is said to be a samurai, but it is one square grid
shape-error-no-parity = it is said to be odd-even, but no cells are marked; shade them, or type E and O in them
shape-error-no-such-cell = a rule names { $cell }, which the grid does not have
shape-error-arrangement = overlapping grids must be 9x9s that share whole boxes, in a frame of at most 768 cells, and have a character for each
shape-error-unreadable = the rules that start "{ $text }" cannot be read
shape-error-sizes-differ = { $flags ->
        [yes] --size
       *[no] the size
    } is { $size }, but the boxes or regions are those of a { $other }x{ $other }
shape-error-map-length = the map of regions has { $labels } { $labels ->
        [one] label
       *[other] labels
    }, and needs one for each cell of a grid
shape-error-region-size = region { $label } has { $cells } { $cells ->
        [one] cell
       *[other] cells
    }, and each must have { $size }

## Alternating chains, a link to a line.

step-holds = { $cells } is { $digit }
step-lacks = { $cells } { $count ->
        [one] is
       *[other] are
    } not { $digit }
step-strong-link-cell = its last candidate
step-strong-link-house = the last { $count ->
        [one] place
       *[other] places
    } in { $house }
step-strong-link-set = as { $cells } are left with { $digits }
step-strong-link = Then { $fact }, { $cause } (strong link).
step-weak-link-as-seen = as { $count ->
        [one] it sees
       *[other] they see
    } { $cells }
step-weak-link-as-filled = as it is { $it }
step-weak-link = Then { $fact }, { $cause } (weak link).
step-alternating-suppose = Suppose { $it }.
step-alternating-closes-loop = That closes a loop, so one end of each weak link is true, and a candidate that clashes with both ends is false.
step-alternating-loop-of-sets = Cells that were left with as many digits also hold those that the loop does not use.
step-alternating-contradicts-start = That contradicts the start, so { $first }.
step-alternating-either-end = So either { $first } or { $last }, and a candidate that clashes with both is false.

## Locks, subsets and fish on the classic 9x9, and the singles that they uncover.

step-direct-lock = { $lock } In { $house }, that leaves only { $cell } for { $digit }.
step-direct-subset = { $subset } That leaves only { $cell } for { $digit }.

## Loops and forcing chains, a link to a line.

step-link-lock = as in { $source }, { $digit } can only go in { $crossing }
step-link-subset = as in { $it }
step-link-lemma = by inner chain { $it }
step-closed-loop = That closes a { $kind } of { $nodes } nodes. If instead { $opposite }, the links run backwards and every node flips.
step-either-or = Either { $ends } is { $digit }, and { $cells } { $count ->
        [one] sees
       *[other] see
    } both.
step-contradiction = { $lines }But we had that { $earlier }. So { $conclusion }.
step-cases-case = Case { $number }: { $case }.
step-cases-every-case = In every case, { $conclusion }.
step-alternatives-in-unit = In { $house }, { $digit } can only go in { $cells }.
step-alternatives-in-cell = { $cell } can only be { $digits }.
step-alternatives-true-or-false = Either { $cell } is { $digit } or it is not.

## The sentences that every shape shares.

step-units = the whole grid
step-full-house = { $cell } is the last empty cell in { $unit }, so it is { $digit }.
step-hidden-single = In { $unit }, { $digit } can only go in { $cell }.
step-hidden-single-given-up = It has already been removed from { $cells }.
step-hidden-single-forcing = The { $count ->
        [one] { $digit } in { $cells } rules
       *[other] { $digit }s in { $cells } rule
    } out every other empty cell.
step-naked-single = { $cell } can only be { $digit }: every other digit is ruled out there.
step-naked-single-sees = It sees { $seen }.
step-naked-single-given-up = It has already lost { $digits }.
step-parity = { $cells } must be { $even ->
        [yes] even
       *[no] odd
    }.
step-cage = The cage of { $cells } adds up to { $total }.
step-innies = The digits of { $units } add up to { $whole }, and the cages that lie within to { $caged }, so { $cells } { $count ->
        [one] is
       *[other] add up to
    } { $total }.
step-outies = The digits of { $units } add up to { $whole }, and the cages that cover them to { $caged }, so { $cells }, outside, { $count ->
        [one] is
       *[other] add up to
    } { $total }.
step-innies-and-outies = The digits of { $units } add up to { $whole }, and the cages that lie mostly within to { $caged }, so { $sides }.
step-left = That leaves { $left } for { $cells }.
step-left-sides = That leaves { $sides }.
step-total-single = So { $cell } is { $digit }.
step-ways = { $count ->
        [one] Only { $ways } fits
       *[other] Only { $ways } fit
    }.
step-many-ways = Some candidates fit no way of making that.
step-held = So { $digit } is in { $cells }.
step-lock = In { $source }, { $digit } can only go in { $cells }, so it can go nowhere else in { $crossing }.
step-confinement-cells = { $unit }, { $cells } can only hold { $digits }
step-confinement = { $place }, { $digits } can only go in { $spots }
step-subset-cells = In { $cause }, so those digits can go nowhere else in it.
step-subset-digits = In { $cause }, so no other digit fits there.
step-subset-lines-no-other-row = In { $cause }, so no other row can have it in those columns.
step-subset-lines-no-other-column = In { $cause }, so no other column can have it in those rows.
step-wing-pincer = If it is { $trigger }, { $pincer } is { $z }.
step-wing = { $pivot } is { $digits }. { $first } { $second } So { $holders } is { $z }, and no cell that sees { $count ->
        [2] both
       *[other] all three
    } of them can be.
step-guess-limit = {" "}with loops and chains limited to { $nodes } nodes
step-guess = No technique applies{ $limit }, so this is a guess, taken from the solution: { $cell } is { $digit }.
step-removal = { $digits } from { $cells }
step-between-removals = ;{" "}
step-removals = Remove { $parts }.

## The pieces of a chain's sentences, on any shape.

step-claim = { $cell } is { $digit }
step-claim-not = { $cell } is not { $digit }
step-claim-within = { $cell } is { $digit }
step-claim-within-not = { $cell } is not { $digit }
step-suppose = Suppose { $it }
step-then = Then { $it }, { $cause }
step-as-rival = as it is { $digit }
step-as-rival-sees = as it sees { $other }
step-as-last-last-place = the last place in { $unit }
step-as-last-last-candidate = its last candidate
step-loop-lines-strong-link = {" "}(strong link)
step-loop-lines-weak-link = {" "}(weak link)
step-refuting-loop = That closes a { $kind } of { $nodes } nodes and contradicts the start, so { $conclusion }.

## The short phrases from which the sentences of steps are built.

step-mark = { $digit } in { $cell }

## Chains within chains.

step-chain = Inner chain { $told }, among the candidates that are left:

## Short chains that have names, colouring and finned fish.

step-conjugate = In { $house }, { $digit } can only go in { $cells }.
step-one-end-holds = So { $ends } is { $digit }, and no cell that sees { $count ->
        [2] both
       *[other] all
    } of them can be.
step-turbot = { $cells } see each other, so they cannot both be { $digit }.
step-empty-rectangle = In { $the_box }, { $digit } can only go in { $near } or { $far }. If { $joint } is { $digit }, that leaves the box only { $far }.
step-w-wing = { $wings } can each only be { $pair }. { $bridge } Each of those sees one of the two, so they cannot both be { $x }.
step-remote-pair = { $path } can each only be { $either }, and each sees the next. So { $one } are one of those digits, and { $other } the other. A cell that sees both kinds can be neither.
step-colouring = Wherever { $digit } has only two places in a house, give them opposite colours.
step-colouring-pair = Either colour { $a } ({ $one }) is { $digit } throughout, or colour { $b } ({ $other }) is.
step-colouring-trap = So no cell that sees both colours can be { $digit }.
step-colouring-wrap = { $clash } both have colour 1 and see each other, so colour 1 is not { $digit }.
step-colouring-bridge = { $clash } see each other, so colours 1 and 3 are not both { $digit }. Then colour 2 or 4 is, and no cell that sees both of those can be.
step-colouring-sees-both = { $one } see each other, and so do { $other }. Colour 1 clashes with both 3 and 4, so it is not { $digit }.
step-finned-fish = In { $base }, { $digit } can only go in { $cover }, or in the { $count ->
        [one] fin
       *[other] fins
    } { $fins }. Either a fin is { $digit }, or those lines use up { $digit } in { $cover }. So no other cell there that sees { $count ->
        [one] the
       *[other] every
    } fin can be { $digit }.

## Almost locked sets, and Sue de Coq.

step-set = Set { $number } is { $cells }, with the candidates { $digits }.
step-sets-almost-locked = Each set has one digit more than it has cells, so it lacks just one of them.
step-set-chain-joint = Every { $digit } of set { $one } sees every { $digit } of set { $next }, so one of those sets lacks { $digit }.
step-set-chain-doubly-linked = So one set or the other holds each of { $joints }, and each set holds all its other digits. A candidate that sees all those places of its digit is false.
step-set-chain-either-end = So set 1 or set { $last } holds { $all }, and no cell that sees every { $any } in both can be that digit.
step-blossom-stem = { $stem } is { $digits }.
step-blossom-petal = If it is { $digit }, set { $number } lacks { $digit } and so holds { $shared }.
step-blossom = So no cell that sees every { $any } in the sets can be that digit.
step-sue-de-coq-side = In { $house }, { $cells } can only hold { $digits }.
step-sue-de-coq = { $shared }, where { $line } meets { $the_box }, can only hold { $digits }. { $in_line } { $in_box } That is just enough for these { $count } cells, so they use up { $line_digits } in { $line }, and { $box_digits } in { $the_box }.

## Arguments from the puzzle's having only one solution.

step-danger = If { $cells } held only { $pair }, the two could be swapped for a second solution.
step-rectangle-crossed = In { $lines }, { $digit } can only go in those cells. If { $exit } were { $digit }, both would be, and { $floor } would be { $other }.
step-rectangle-hidden = In { $lines }, { $digit } can only go in those cells. If { $corner } were { $other }, { $sides } would be { $digit }, and { $opposite } would be { $other }.
step-rectangle-avoidable = { $filled } are entries, not clues.
step-escape = So { $exit } must be { $extra }.
step-escape-one-digit = So { $exit } must be { $extra }, and no cell that sees each of them can be.
step-escape-hidden = So at most one of { $exits } is { $pair }. In { $house }, { $digits } then also need { $helpers }, where no other digit fits.
step-escape-confined = In { $house }, { $digit } can only go in { $exit }, so neither of them can be { $other }.
step-uses-up = Together with { $helpers }, that uses up { $digits } in { $house }.
step-grave-truth = { $cell } is { $digit }
step-grave = Without { $marks }, every empty cell would have two candidates and every candidate two places in each house, which never leaves exactly one solution. So { $truths }.
step-grave-one-digit = No cell that sees each of them can be { $digit }.
step-grave-shared-digit = The other of those two cells is { $digit }, which has no third place in { $house }.

## Wings and aligned exclusion.

step-aligned-empties = { $digits } would leave nothing for { $cell }.
step-aligned-repeats = { $digits } would repeat a digit in a house.
step-aligned = Every way to fill { $base } with { $uses } fails:{ $lines }

## The titles of techniques and levels, and why some text names none.

parse-error-name = "{ $text }" is not known: choose { $choices }
parse-error-rating = "{ $text }" is not a rating: give a number up to 25.5 with at most one decimal, such as 4.2
parse-error-paper = `{ $text }` is no size of paper; give a4, a5, b5, jis-b5, letter, legal, or a width and height from 70 to 600 mm, such as 6x9in or 148x210mm
parse-error-pattern = a pattern has x for a clue and . for a blank, but this has `{ $sign }`
parse-error-technique = "{ $text }" is not a technique: choose from { $names }{ $count ->
        [0] {""}
       *[other] ; or a family: { $families }
    }
parse-error-cell = expected a row and a column such as r3c5
parse-error-range = expected two corners such as B2:J10
parse-error-range-size = it is { $rows } { $rows ->
        [one] row
       *[other] rows
    } by { $columns } { $columns ->
        [one] column
       *[other] columns
    }, but a grid takes from 4 to 64 of each, and most are 9 by 9
parse-error-encoding = no encoding is named "{ $name }"; try utf-8, shift_jis or windows-1252
technique-full-house = Full house
technique-hidden-single = Hidden single
technique-direct-pointing = Direct pointing
technique-direct-claiming = Direct claiming
technique-direct-hidden-pair = Direct hidden pair
technique-naked-single = Naked single
technique-direct-hidden-triple = Direct hidden triple
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Naked pair
technique-x-wing = X-wing
technique-hidden-pair = Hidden pair
technique-naked-triple = Naked triple
technique-swordfish = Swordfish
technique-hidden-triple = Hidden triple
technique-xy-wing = XY-wing
technique-xyz-wing = XYZ-wing
technique-unique-rectangle = Unique rectangle
technique-unique-loop = Unique loop
technique-naked-quad = Naked quad
technique-jellyfish = Jellyfish
technique-hidden-quad = Hidden quad
technique-bug = Bivalue universal grave
technique-aligned-pair-exclusion = Aligned pair exclusion
technique-continuous-loop = Continuous loop
technique-weak-loop = Weak loop
technique-cage-remainder = Cage remainder
technique-cage-combination = Cage combination
technique-single-innie = Single innie
technique-single-outie = Single outie
technique-cage-lock = Cage lock
technique-innies = Innies
technique-outies = Outies
technique-innie-outie-difference = Innie-outie difference
technique-strong-loop = Strong loop
technique-aligned-triple-exclusion = Aligned triple exclusion
technique-nishio = Nishio
technique-cell-chain = Cell forcing chain
technique-region-chain = Region forcing chain
technique-dynamic-chain = Dynamic forcing chain
technique-dynamic-plus-chain = Dynamic-plus forcing chain
technique-guess = Guess
technique-nested-chain = Nested forcing chain
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-string kite
technique-turbot-fish = Turbot fish
technique-empty-rectangle = Empty rectangle
technique-w-wing = W-wing
technique-remote-pair = Remote pair
technique-simple-colouring = Simple colouring
technique-multi-colouring = Multi-colouring
technique-finned-x-wing = Finned X-wing
technique-finned-swordfish = Finned swordfish
technique-finned-jellyfish = Finned jellyfish
technique-sashimi-x-wing = Sashimi X-wing
technique-sashimi-swordfish = Sashimi swordfish
technique-sashimi-jellyfish = Sashimi jellyfish
technique-hidden-rectangle = Hidden rectangle
technique-avoidable-rectangle = Avoidable rectangle
technique-x-chain = X-chain
technique-xy-chain = XY-chain
technique-aic = Alternating inference chain
technique-grouped-aic = Grouped AIC
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-wing
technique-als-chain = ALS chain
technique-death-blossom = Death blossom
technique-sue-de-coq = Sue de Coq
level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert
level-master = master
level-extreme = extreme

## What `bench` says of other people's solvers, and of grids that it leaves out.

untimed-solver = `{ $command }` { $it }
untimed-invalid = left out { $grids }: { $first }{ $count ->
        [one] {""}
       *[other] , and so on
    }
untimed-other-shapes = only the fast engine can time { $grids } of other shapes
mishap-cannot-run = could not be run: { $why }
mishap-exit-code = failed with exit code { $code }
mishap-signal = was ended by a signal
mishap-timed-out = was stopped after { $limit }; if it is only slow, give a longer --timeout
mishap-flooded = printed far more than its solutions
mishap-wrong-answer = gave a wrong answer to { $puzzle }
mishap-miscounted = printed { $answers } for { $solvable } that can be solved; each must be 81 digits on one line
mishap-in-brief-cannot-run = crashed
mishap-in-brief-timed-out = timed out
mishap-in-brief-flooded = wrong answer

## Requests that make no sense.

usage-not-count = give a whole number from 1 up
usage-not-seconds = give a number of seconds above 0
usage-not-mix = give levels and counts, such as easy=10,hard=5
usage-not-boxes = expected a box's rows and columns, such as 2x3
usage-not-size = expected the number of cells on a side, such as 6
usage-not-clues = give a number such as 30, or a range such as 24..28

## What reports say of a grid, besides its findings.

no-steps-full = The grid is full and right
no-steps-all-easier = Every step is easier than those that you asked for
no-steps-technique-does-not-apply = That technique does not apply here
figures = {" "}({ $tries }, { $time })
difficulty-rating = harder than 9.x
difficulty-figures-rated = , rated { $rating }
difficulty-figures = { $rated }{ $hardest }, score { $score }
difficulty-figures-hardest = {" "}({ $name })
board-step-reveal-where = Look at { $area }.
board-step-reveal-technique = Look at { $area }: { $technique }.
verdict-cells-left = { $cells } to go
verdict-nothing-wrong = Nothing is wrong so far, with { $left }
verdict-caption = Line { $line }: { $status }
verdict-no-entries = { $grids ->
        [one] No
       *[other] In some grids: no
    } entries were told from the clues, so the mistake may be in either; name the puzzles{ $flags ->
        [yes] {" "}with --against
       *[no] {""}
    }, or the answers' look{ $flags ->
        [yes] {" "}with --entries
       *[no] {""}
    }
verdict-sign-meaning-bad = not a digit
verdict-sign-meaning-red = repeats a digit
verdict-sign-meaning-magenta = is repeated
verdict-sign-meaning-ambiguous = differs between solutions
verdict-sign-meaning-wrong = wrong
verdict-sign-meaning = altered clue
verdict-tallied = { $count } { $kind }
verdict-grids-in-files = { $grids } in { $files }
status-solved = solved
status-correct = correct
status-incomplete = incomplete
status-multiple = multiple
status-wrong = wrong
status-conflict = conflict
status-unsolvable = unsolvable
status-invalid = invalid
status-gave-up = gave-up
meaning-solved = The clues have one solution
meaning-correct = Full and right
meaning-incomplete = Blanks remain and nothing is wrong
meaning-multiple = The clues have two or more solutions
meaning-wrong = Nothing clashes, but an entry is wrong or a clue was altered
meaning-conflict = Some digits clash
meaning-unsolvable = The clues do not clash, yet have no solution
meaning-invalid = A cell is neither a digit nor a blank
meaning-gave-up = The engine ran out of tries

## What the user should know of an input that was dealt with all the same.

warning-no-room-for-notes = plain text has no room for the results beside a grid; a copy in .xlsx has
warning-file-passed-over = passed over: { $cause }
warning-line-passed-over = passed over line { $first }, which holds no puzzle
warning-lines-passed-over = passed over line { $first } and { $more } more that hold no puzzle
warning-unread-colours = the colours in this file cannot be read, so every digit counts as a clue; save it as .xlsx to have them read
warning-conflicts-unseen = CSV, JSON and text cannot show colours; { $flags ->
        [yes] add -o NAME.xlsx
       *[no] ask for a workbook
    } to see the conflicts marked
warning-no-cells-for-marks = a puzzle that is written as one string has no cells to hold pencil marks; { $flags ->
        [yes] add -o NAME.txt
       *[no] ask for a text file
    } to get such puzzles as grids
warning-on-results-sheet = some answers or figures had no room beside their grid, so they are on the sheet "Sudoku results"
warning-no-room-in-cells = some answers or figures are not written, since their cells are in use or a formula needs them

## Headers that are recognised in users' tables, likeliest first and in lower case. Those of a
## roster have no spaces or punctuation.

header-roster-name = fullname, studentname, pupilname, studentsname, name, names
header-roster-pupil = displayname, student, students, pupil, pupils, learner
header-roster-given-name = firstname, givenname, forename, first, preferredname, givennames, vorname, prénom, nombre
header-roster-family-name = lastname, surname, familyname, last, nachname, nom, apellido, apellidos
header-roster-footer = total, totals, average, classaverage, pointspossible, points, date, manualposting, teststudent, studenttest
header-roster-other = id, no, number, class, form, group, groups, section, email, emailaddress, username, login, year, grade, gender, sex, studentid, idnumber
header-roster-level = level, difficulty
header-roster-size = size, gridsize
header-common-file = homework, sudoku, answers, answer, puzzle, puzzles, work, worksheet, book, submission
header-credit-id = id, puzzle id, submission id, ref, reference, code, number, no, #
header-credit-title = title, puzzle title, puzzle name
header-credit-author = author, author name, setter, setter name, constructor, creator, compiler, submitter, submitted by, by
header-credit-name = name
header-solutions-sheet = solution, solutions, answer, answers, key, keys

## What the buttons and formulas of an add-in say.

add-in-protected = this sheet is protected or read-only, so nothing was written
add-in-nothing-selected = the selected cells are empty; select a grid, or just one cell for the whole sheet
add-in-no-room = a new puzzle needs { $area } to be empty and unmerged; select another place
add-in-off-the-sheet = a new puzzle would run off the sheet here; select another place
add-in-formulas = { $area } holds a formula, which is never overwritten; to fill the grid, first paste it as values
add-in-none-found = the search gave up
add-in-no-grid-given = expected a square range such as 9 by 9 cells, or text with a character for each cell
add-in-no-solution = the puzzle has no solution
add-in-several-solutions = the puzzle has more than one solution
add-in-not-whole = "{ $text }" is not a whole number
add-in-done = { $area }: Done.
add-in-erased = { $area }: The answers and marks are erased, and the clues are left.
add-in-nothing-erased = { $area }: Nothing was erased, since every digit looks like a clue. Answers are known by a colour or another look of their own.
add-in-read-as-grid = Read the selection as the grid
add-in-look-at = Look at { $area }.
add-in-look-for = Look at { $area }. Technique: { $technique }.
add-in-which-technique = Which technique?
add-in-show-me = Show me
add-in-drawn = A new puzzle is in { $area }. Type your answers in its blanks.
add-in-watching = The macro is searching. If you stop it, Undo gives the grid back.
add-in-watched = The macro has finished. Tries: { $tries }.
add-in-stop = Stop

## The page. `page-a-b` with the attribute `c` is `a.b.c` in its code.

page-views =
    .files = Files
    .board = Board
    .make = Make
    .class = Class
    .edit = Edit
    .time = Time
page-ui =
    .language = English
    .number = { $amount }
    .views = Views
    .privacy = Everything stays on this computer. This page cannot use the network.
    .close = Close
    .stop = Stop
    .previous = Previous
    .next = Next
    .page = Page
    .ofPages = of { $pages }
    .more = { $count } more
    .counted = { $count } { $label }
page-core =
    .crashed = This could not be finished, for lack of memory or through a fault of ours. Your files are untouched, and everything else still works.
    .unsupported = This browser is too old for the page. Open it in a current Chrome, Edge, Firefox or Safari.
page-status =
    .solved = Solved
    .correct = Correct
    .incomplete = Incomplete
    .multiple = Not unique
    .wrong = Wrong
    .conflict = Clashing
    .unsolvable = Unsolvable
    .invalid = Invalid
    .gave-up = Given up
    .failed = Not read
    .duplicate = Duplicated
    .missing = Missing
    .twice = Came twice
    .key = Key
page-board =
    .legend = Legend
    .blank = blank
    .marks = pencil marks
    .picture = { $variant } { $size } by { $size } grid with { $clues } { $clues ->
            [one] clue
           *[other] clues
        }. Open it on the board to read its cells.
    .copy = Copy
    .notCopied = The browser did not allow copying.
    .colour = Colour { $index }
    .copied = Copied. Paste it into your spreadsheet. LibreOffice takes no borders from a browser, so paste it beside your grid there.
    .shaded = shaded
    .even = even
    .odd = odd
    .cage = cage of { $sum }: { $cells }
page-board-roles =
    .clue = Clue
    .entry = Answer
    .answer = Solver’s digit
page-board-faults =
    .red = Repeats a digit
    .magenta = Is repeated
    .wrong = Wrong
    .altered = Clue was changed
    .bad = Not a digit
    .ambiguous = Differs between solutions
page-board-variants =
    .classic = Classic
    .diagonal = Diagonal
    .jigsaw = Jigsaw
    .windoku = Windoku
    .odd-even = Odd-even
    .anti-knight = Anti-knight
    .anti-king = Anti-king
    .killer = Killer
    .cage-repeats = Killer with repeats
    .samurai = Samurai
    .windmill = Windmill
    .sohei = Sohei
    .gattai-8 = Gattai-8
page-files =
    .headline = Sudoku, straight from your spreadsheet
    .lead = Drop a workbook: its grids are found, checked or solved, and handed back with the rest as it was.
    .drop = Drop Excel, LibreOffice, CSV or text files here
    .dropNow = Drop to open
    .chooseFiles = Choose files
    .chooseFolder = Choose a folder
    .orPaste = Or copy cells in your spreadsheet, and paste them here with Ctrl+V.
    .trySample = No file at hand? Try a sample
    .pasted = Pasted
    .passedOver = Passed over { $count } { $count ->
            [one] file
           *[other] files
        }: hidden files, lock files and copies that were written earlier.
    .unreadable = The browser could not read { $names }.
    .folderRefused = The browser would not open that folder. Use “Choose a folder” instead.
    .heading = { $grids } { $grids ->
            [one] grid
           *[other] grids
        } in { $files } { $files ->
            [one] file
           *[other] files
        }
    .filter = Show only
    .waiting = Waiting
    .reading = { $files } { $files ->
            [one] file
           *[other] files
        } to go
    .stopped = Stopped, with { $files } { $files ->
            [one] file
           *[other] files
        } to go.
    .resume = Go on
    .addFiles = Add files
    .addFolder = Add a folder
    .closeAll = Close all
    .closeFile = Close this file
    .list = Open files
    .job = Job
    .against = Check against puzzles…
    .againstFile = { $others ->
            [0] Against { $name }
           *[other] Against { $name } and { $others } more
        }
    .dropAgainst = Stop checking against these puzzles
    .report = Report
    .download = Download { $name }
    .downloadAll = Download { $files } { $files ->
            [one] file
           *[other] files
        } as a zip
    .writing = Writing
    .show = Show
    .asRead = As read
    .result = Result
    .place = Point at the grids
    .grid = Grid
    .grids = Grids
    .line = Line { $line }
    .toBoard = Open on the board
    .roles = Set clues
    .lookAt = Look at { $place }
    .isKey = This is a key, so it is neither marked nor copied. If it is the only one and no other is chosen, the work is marked against it.
page-files-samples-solve =
    .title = Solve a workbook
    .about = Grids on several sheets
page-files-samples-check =
    .title = Check my answers
    .about = Two slips to be found
page-files-samples-mark =
    .title = Mark a class
    .about = Three pupils’ homework
page-files-samples-rate =
    .title = Rate a list
    .about = Twenty puzzles as text
page-files-jobs =
    .check = Check
    .solve = Solve
    .rate = Rate
    .reset = Reset
    .hint = Hint
    .explain = Explain
    .pencil = Pencil in
page-files-entryRules =
    .auto = Found by their colours
    .blue = The blue digits
    .coloured = All coloured digits
    .filled = Digits on a coloured fill
    .not-bold = Digits that are not bold
    .none = None: all are clues
page-pointing =
    .placeTitle = Where are the grids?
    .otherCorner = Now choose the opposite corner.
    .sheet = Sheet
    .up = Earlier rows
    .down = Later rows
    .left = Earlier columns
    .right = Later columns
    .range = Or type a range
    .add = Add
    .remove = Remove { $place }
    .rolesTitle = Which digits are clues?
    .rolesHelp = Choose a digit to turn a clue into an answer, or back. Clues are never changed.
    .allClues = All are clues
    .automatic = Decide for me
    .apply = Read it so
    .placeHelp = Drag across a grid, or choose two opposite corners. On this sheet, the grids listed below will be read.
    .empty = { $place } is empty. Is the grid on another sheet?
page-play =
    .mode = Mode
    .newGrid = New grid
    .makeOne = Make a puzzle
    .blank = Start empty
    .blankHelp = Or type in one of your own.
    .regions = Or type your own regions, a letter for each cell
    .pen = Write
    .keypad = Digits
    .erase = Erase
    .undo = Undo
    .redo = Redo
    .restart = Erase all answers
    .fillMarks = Pencil in all
    .clearMarks = Rub out marks
    .isClue = That is a clue. Switch to Clues to change it.
    .ruledOut = That digit is already ruled out here.
    .check = Check
    .solve = Solve
    .thinking = Thinking
    .finished = Finished, and every digit is right.
    .several = Choose several cells
    .zoom = Enlarge the board
    .showTimer = Show the timer
    .hideTimer = Hide the timer
    .earlier = Or carry on with an earlier one
    .carryOn = Earlier board { $index }
    .wasBegun = You had begun this puzzle. New grid has your earlier board.
    .firstOfSeveral = That is the first of several puzzles. Paste under Files to see them all.
page-play-modes =
    .play = Play
    .explain = Explain
    .macro = Watch the macro
page-play-pens =
    .clues = Clues
    .entries = Answers
    .marks = Pencil
    .colours = Colour
page-play-keys =
    .clues = Type the clues row by row, with Space for a blank, or paste a grid. Then switch to Answers.
    .entries = Arrows move. Shift with a digit pencils it in. Ctrl+Z undoes.
    .marks = A digit adds or removes its mark. Marks that a digit rules out go by themselves.
    .colours = 1 to 6 colour the chosen cells. Drag, or hold Shift, to choose several.
page-learn =
    .lookAt = Look at { $area }.
    .noSteps = There is no step to take from here.
    .difficulty = Difficulty
    .rating = Rating it
    .rated = Rated { $rating }
    .clues = { $count } { $count ->
            [one] clue
           *[other] clues
        }
    .techniques = Techniques that it takes
    .step = Step
    .steps = All steps
    .stepOf = Step { $step } of { $steps }
    .byRating = Take the steps in the order of the rating scale
    .skipSingles = Skip the singles
    .forCell = This cell
    .open = Open steps
    .stepsFirst = { $cell } cannot be filled yet. Taking the easiest step each time, it can be after { $count ->
            [one] this one
           *[other] these { $count }
        }.
    .again = Explain it
    .workbook = Steps as a workbook
page-learn-stages =
    .area = Hint
    .technique = Which technique?
    .step = Show me
    .move = Make this move
page-learn-legend =
    .pattern = Pattern
    .part = Part { $index }
    .ruledOut = Ruled out on the way
    .removed = Removed
    .placed = Placed
    .strong = If not this, then that
    .weak = If this, then not that
    .first = Pattern, and part 1
page-macro =
    .about = This program grew from an Excel macro, which takes the blank with the fewest candidates, writes the lowest, and turns back at a dead end. Here it is, try for try.
    .tries = Tries
    .takenBack = Taken back
    .ready = Ready.
    .wrote = Wrote { $digit } in { $cell }.
    .tookBack = A dead end: took { $digit } back from { $cell }.
    .run = Run
    .pause = Pause
    .step = One move on
    .back = One move back
    .restart = Back to the start
    .speed = Speed: { $moves } { $moves ->
            [one] move
           *[other] moves
        } a second
page-macro-ends =
    .solved = Solved in { $tries } { $tries ->
            [one] try
           *[other] tries
        }.
    .unsolvable = No solution, after { $tries } { $tries ->
            [one] try
           *[other] tries
        }.
page-make =
    .title = Make puzzles
    .about = Every puzzle has exactly one solution. Play them here, print them, or download them as a book.
    .count = How many
    .level = Level
    .any = Any
    .size = Size
    .variant = Rules
    .more = More choices
    .symmetry = Symmetry
    .technique = Needs
    .fewestClues = Fewest clues
    .mostClues = Most clues
    .seed = Seed
    .random = Random
    .seedWas = The seed { $seed } makes these again.
    .make = Make
    .making = Making
    .found = { $found } of { $total }
    .book = Book
    .bookTitle = Title
    .perPage = On a page
    .paper = Paper
    .letter = Letter
    .withSolutions = With solutions
    .number = No. { $index }
    .print = Print
    .author = Author
    .fitting = To suit the size
    .font = Choose a font file…
    .mix = Several levels
    .badSeed = a seed is a whole number of up to 19 digits
    .lowestRating = Lowest rating
    .highestRating = Highest rating
    .drawn = Box, or a letter for each cell’s region
    .dig = Remove clues
    .practice = Practice: start where that technique is the next step
    .noMore = only { $count } different puzzles of this kind turned up
    .dropFont = Go back to the usual font
    .furtherRule = And also
    .noMoreRules = Nothing more
    .legal = Legal
    .otherPaper = Another size
    .paperSize = Width and height
    .solutionsPerPage = Solutions on a page
    .firstNumber = First number
    .black = Black ink, no cover
    .captions = Captions on pictures
    .pattern = Pattern of clues{ $count ->
            [0] {""}
           *[other] : { $count } cells
        }
    .readPattern = Read from a sheet
    .clearPattern = Clear the pattern
    .patternNotMet = No puzzle was found for this pattern, and most likely there is none. Add clues where it is emptiest.
    .orderNotMet = No puzzle was found in a minute, and there may be none of this kind. Allow other numbers of clues, or another level or symmetry.
page-make-symmetries =
    .none = None
    .rotational = Half a turn
    .mirror = Left and right
    .diagonal = Diagonal
page-make-formats =
    .pdf = PDF
    .xlsx = Excel
    .png = PNG
    .svg = SVG
    .txt = Text list
    .csv = CSV
    .jsonl = JSON Lines
    .fpuzzles = Links to play
page-class =
    .names = Names, one to a line
    .readRoster = Read the names from a file
    .each = Puzzles each
    .disguise = Give everyone the same puzzles in disguise: equally hard, and no use to copy
    .deal = { $pupils ->
            [0] Make the sheets
            [one] Make { $pupils } sheet
           *[other] Make { $pupils } sheets
        }
    .dealt = Sheets for { $pupils } { $pupils ->
            [one] pupil
           *[other] pupils
        }
    .sheets = Sheets, as a zip
    .key = The key
    .keyTitle = The puzzles
    .aboutKey = The key, or the file of puzzles that you set. With it, changed clues and missing pupils show.
    .answersTitle = The answers
    .aboutAnswers = Files, a folder or a zip, under any names.
    .open = { $files } { $files ->
            [one] file
           *[other] files
        } open.
    .sample = Try a sample class
    .markThem = Mark the open files
    .gradebook = Gradebook
    .mean = Mean { $percent }%
    .copies = Marked copies
    .csv = CSV
    .workbook = Excel
    .list = Class list
    .outTitle = A sheet for each pupil, with puzzles of their own
    .aboutNames = For a pupil’s own level or size, write “Name; medium; 6”.
    .nameColumn = The file’s column of names
    .remember = Remember the names in this browser, where other local pages can read them
    .titleExample = Week 1
    .printSheets = Sheets to print
    .printKey = Solutions to print
    .keepKey = Keep the key to yourself: it holds the solutions, and you mark with it. It is saved along with the sheets.
    .bookTitle = Earlier marks
    .aboutBook = Choose your gradebook, and these marks are added to it.
    .chooseBook = Add to a gradebook…
    .dropBook = Start a new gradebook
page-class-stages =
    .out = Hand out
    .back = Mark
page-class-columns =
    .name = Name
    .right = Right
    .wrong = Wrong
    .blank = Blank
    .score = Score
page-edit =
    .title = From submissions to a book
    .about = Open a sheet of puzzles to find those that are broken or sent twice, mend them, and collect the best into a book.
    .stage = Stage
    .inspecting = Inspecting
    .sheets = Your sheets, with notes
    .terms = Which puzzles
    .sort = Order
    .unsorted = As in the files
    .first = At most
    .unique = Leave out duplicates
    .repair = Mend broken puzzles
    .minimise = Remove spare clues
    .as = Collect as
    .book = A book
    .list = A list (.{ $extension })
    .collect = Collect
    .collecting = Collecting
    .collected = { $count } { $count ->
            [one] puzzle
           *[other] puzzles
        } collected
    .aboutCollecting = A broken puzzle never gets into a book unnoticed: you are told what was left out, and why.
    .exclude = Leave out a back catalogue
    .dropExcluded = Stop leaving these out
    .disguises = Disguised copies of each
page-edit-stages =
    .inspect = Inspect
    .collect = Collect
page-edit-sortKeys =
    .rating = By rating
    .clues = By clues
    .score = By score
page-time =
    .title = Time the engines
    .about = Race the macro’s search, in its four ways of keeping track of digits, against the engine built for speed.
    .list = Puzzles
    .sample = The sample list
    .choose = Choose a file
    .engines = Engines
    .run = Start timing
    .timing = Timing
    .results = Results
    .timed = { $grids } { $grids ->
            [one] puzzle
           *[other] puzzles
        } from { $name }
    .perSecond = Puzzles a second (more is faster)
    .meanTries = Tries for each puzzle, on average
    .range = { $slowest } to { $fastest }
    .mostTries = { $gaveUp ->
            [0] at most { $most }
           *[other] at most { $most }; gave up on { $gaveUp }
        }
    .repeats = Runs
    .method = The median of the runs, on one thread in this browser. Every answer is verified after the clock stops.
page-time-engineNames =
    .fast = built for speed
    .vba = the macro, with bit flags
    .vba-dict = with hash maps
    .vba-array = with arrays
    .vba-history = with saved candidates
    .singles-dfs = singles, then search
page-options =
    .title = Options
    .entries = Answers are
    .engine = Engine
    .puzzleColumn = A table’s column of puzzles
    .answerColumns = Its columns of answers
    .summary = Accuracy by level
    .asDrawn = As drawn
    .figures = Write tries and seconds under solved grids
    .records = Records as JSON Lines
    .sheets = Only these sheets
    .encoding = Encoding of text
    .detected = Detected
    .maxTries = Give up after so many tries
    .maxLoop = Longest chain
    .countTo = Count solutions up to
    .technique = Only this technique
    .onlyWhere = Say only where, and give no digit away
    .ignoreMarks = Pass over pencil marks
    .deep = Go through nested chains, for the hardest puzzles; each takes seconds
    .copyAs = Copy as .{ $extension }
    .reportCsv = Report as CSV
    .recordsCsv = Records as CSV
    .summaryCsv = Accuracy as CSV
    .from = Only steps from rating
page-make-digs =
    .minimal = While any can go
    .quick = Until one must stay
    .auto = As usual
page-paper =
    .title = Type in answers from paper
    .pupil = Pupil
    .help = Type the pupil’s digits row by row; the cursor skips the clues. Space is a blank, and Enter goes to the next puzzle.
    .helpLarge = Type each number and then Space; the cursor skips the clues. Enter goes to the next puzzle.
    .atEnd = That was the last blank. Press Enter for the next puzzle.
    .clear = Clear this puzzle
    .done = Done
page-addIn =
    .name = Sudoku
    .about = Solve, check, hint, rate and make Sudoku puzzles in the cells of a sheet.
    .solve = Solve
    .check = Check
    .hint = Hint
    .pencil = Pencil marks
    .rate = Rate
    .reset = Reset
    .new = New puzzle here
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .expert = Expert
    .watch = Watch the macro
    .slowly = Slowly
    .briskly = Briskly
    .fast = Fast
    .pane = Show the pane
    .help = Select a grid, or just one cell for all the grids on the sheet.
    .tooLarge = This sheet is too large to search. Select the grid, and try again.
    .failed = That did not work, and the sheet is as it was.
    .halfDone = That did not work, and some cells may have changed. Press Undo.
    .privacy = Your cells stay on this computer.
page-addIn-functions =
    .solve = The solution of a Sudoku puzzle that has exactly one
    .check = How the answers stand: correct, incomplete, wrong, conflict or invalid
    .count = How many solutions a puzzle has, up to 1000
    .rate = The rating of a classic 9x9, or the level of any other puzzle
    .hint = The steps to the next digit, in words
    .candidates = The digits that each blank can still take
    .generate = A new puzzle, which is the same for the same seed
page-addIn-arguments =
    .puzzle = A square range, or text with a character for each cell
    .answers = The answers so far, in the same form
    .rules = "diagonal", or a jigsaw's regions as a range or text
    .level = easy, medium, hard, expert, master or extreme
    .seed = Any whole number
    .size = The cells on a side, if not 9
