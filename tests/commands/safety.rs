//! Nothing of the user's is lost, whatever goes wrong.

use std::fs;

use crate::support::sheet::like_the_macro;
use crate::support::{PUZZLE, SOLUTION, Scratch, csv};

fn with_puzzle() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("a.xlsx", like_the_macro(PUZZLE));
    scratch
}

#[test]
fn an_unreadable_file_gets_one_line_and_the_others_are_done() {
    for (name, cause) in [
        ("missing.xlsx", "no such file"),
        ("empty.xlsx", "empty"),
        ("truncated.xlsx", "truncated"),
        ("password.xlsx", "password-protected"),
        ("image.xlsx", "neither"),
    ] {
        let scratch = with_puzzle();
        scratch
            .copy("tests/data/made/truncated.xlsx")
            .copy("tests/data/made/password.xlsx")
            .write("empty.xlsx", "")
            .write("image.xlsx", b"GIF89a\0\0");
        scratch.run(&format!("solve {name} a.xlsx")).assert_refused(&[name, cause]);
        assert_eq!(scratch.book("a.solved.xlsx").grid(0, "A1"), SOLUTION);
    }
}

#[test]
fn an_output_that_is_an_input_is_refused_by_any_path() {
    let scratch = with_puzzle();
    let before = scratch.write("sub/key.xlsx", like_the_macro(PUZZLE)).read("a.xlsx");
    fs::hard_link(scratch.path("a.xlsx"), scratch.path("hard.xlsx")).unwrap();
    for line in [
        "solve a.xlsx -o a.xlsx",
        "solve a.xlsx -o sub/../a.xlsx",
        "solve a.xlsx -o absent/../a.xlsx",
        "solve a.xlsx -o hard.xlsx",
        "solve a.xlsx --report ./a.xlsx",
        "hint a.xlsx -o a.xlsx",
        "check sub/key.xlsx --against a.xlsx -o a.xlsx",
        "check . --dry-run --report a.xlsx",
    ] {
        scratch.run(line).assert_refused(&["input"]);
        assert!(scratch.read("a.xlsx") == before, "{line}");
    }
    scratch.run("solve a.xlsx");
    let solved = scratch.read("a.solved.xlsx");
    scratch.run("solve a.xlsx a.solved.xlsx").assert_refused(&["a.solved.xlsx", "input"]);
    assert!(scratch.read("a.solved.xlsx") == solved);
}

#[test]
fn a_report_or_drawing_does_not_replace_a_file_of_grids() {
    let scratch = Scratch::new();
    let book = crate::support::sheet::like_the_macro(PUZZLE);
    scratch.write("a.xlsx", &book).write("a.csv", csv(PUZZLE)).write("b.txt", PUZZLE);
    for flag in
        ["solve --report a.xlsx", "check --report a.csv", "bench --report a.csv", "hint -o a.xlsx"]
    {
        scratch.run(&format!("{flag} b.txt")).assert_refused(&["holds Sudoku grids"]);
    }
    assert_eq!((scratch.read("a.xlsx"), scratch.text("a.csv")), (book, csv(PUZZLE)));
    scratch.write("report.csv", "stale");
    for _ in 0..2 {
        assert_eq!(scratch.run("rate b.txt --report report.csv").code, 0);
    }
}

#[test]
fn a_named_workbook_that_holds_work_is_kept_first_and_never_over_an_older_backup() {
    let scratch = with_puzzle();
    let theirs = |title: &str| scratch.book("a.xlsx").typed("C1", title).to_bytes();
    for (title, kept) in [("1", "b.xlsx.bak"), ("2", "b.xlsx.2.bak")] {
        let run = scratch.write("b.xlsx", theirs(title)).run("solve a.xlsx -o b.xlsx");
        assert_eq!(
            (run.code, &*run.stderr),
            (0, &*format!("note: what b.xlsx held before is kept as {kept}\n"))
        );
    }
    assert!(
        scratch.read("b.xlsx.bak") == theirs("1") && scratch.read("b.xlsx.2.bak") == theirs("2")
    );
    // What we wrote ourselves needs no keeping.
    assert_eq!((&*scratch.run("solve a.xlsx -o b.xlsx").stderr, scratch.files().len()), ("", 4));

    let mut notes = rust_xlsxwriter::Workbook::new();
    notes.add_worksheet().write(0, 0, "my notes").unwrap();
    let notes = notes.save_to_buffer().unwrap();
    for (name, line) in [
        ("c.xlsx", "check a.xlsx --dry-run --report c.xlsx"),
        ("d.xlsx", "hint a.xlsx -o d.xlsx"),
        ("e.xlsx", "generate --seed 1 --force -o e.xlsx"),
    ] {
        assert_eq!(scratch.write(name, &notes).run(line).code, 0);
        assert!(scratch.read(&format!("{name}.bak")) == notes && scratch.read(name) != notes);
    }
}

#[test]
fn a_csv_with_strings_that_excel_would_round_gets_a_note() {
    let scratch = Scratch::new();
    scratch.write("list.csv", format!("puzzle\n{PUZZLE}\n")).write("grid.csv", csv(PUZZLE));
    for (line, file) in
        [("solve list.csv", "list.solved.csv"), ("check grid.csv --report r.csv", "r.csv")]
    {
        let run = scratch.run(line);
        let note = format!(
            "note: Excel will round the 81-digit strings in {file} when it opens it; write an .xlsx for Excel\n"
        );
        assert_eq!((run.code, run.stderr), (0, note));
    }
    assert_eq!(scratch.run("solve grid.csv").stderr, "");
}

#[test]
fn two_outputs_of_a_run_never_share_a_path() {
    let scratch = with_puzzle();
    scratch
        .run("solve a.xlsx --report a.solved.xlsx")
        .assert_refused(&["a.solved.xlsx", "another output"]);
    assert_eq!(scratch.files(), ["a.xlsx"]);
    scratch
        .run("hint a.xlsx -o out --report out/a.xlsx.hint.xlsx")
        .assert_refused(&["another output"]);
    scratch.run("generate --seed 1 -o new.xlsx --report ./new.xlsx").assert_refused(&["same file"]);
}

#[test]
fn standard_output_may_be_neither_an_input_nor_an_output() {
    let scratch = Scratch::new();
    let list = format!("{PUZZLE}\n");
    scratch.write("in/a.txt", &list).write("in/log.txt", "");
    let appending_to = |name: &str, line: &str| {
        let file = || fs::File::options().append(true).open(scratch.path(name)).unwrap();
        let mut command = scratch.command(&line.split(' ').collect::<Vec<_>>());
        let stdin = fs::File::open(scratch.path("in/a.txt")).unwrap();
        let ended = command.stdin(stdin).stdout(file()).output().unwrap();
        (ended.status.code(), String::from_utf8(ended.stderr).unwrap())
    };
    for line in ["solve in/a.txt", "solve -", "solve in", "bench in/a.txt"] {
        let (code, said) = appending_to("in/a.txt", line);
        assert!(code == Some(2) && said.contains("standard output"), "{line}: {said}");
        assert_eq!(scratch.text("in/a.txt"), list);
    }
    let (code, said) = appending_to("in/log.txt", "solve in/a.txt -o in/log.txt");
    assert!(code == Some(2) && said.contains("standard output"), "{said}");
    // A log that the shell has just made in a folder of inputs is no input.
    assert_eq!(
        appending_to("in/log.txt", "solve in --dry-run --format line"),
        (Some(0), "".into())
    );
    assert_eq!(scratch.text("in/log.txt"), format!("{SOLUTION}\n"));
}

#[test]
fn a_name_that_exists_is_taken_literally_and_wildcards_pass_over_lock_files() {
    let scratch = Scratch::new();
    let book = like_the_macro(PUZZLE);
    scratch.write("p[1].xlsx", &book).write("p1.xlsx", &book).write("~$p2.xlsx", "owner");
    assert_eq!(scratch.run("solve p[1].xlsx --in-place").code, 0);
    assert!(scratch.read("p1.xlsx") == book && scratch.book("p[1].xlsx").grid(0, "A1") == SOLUTION);
    for inputs in ["*.xlsx", "p1.xlsx p[?].xlsx", "p1.xlsx p[1].xlsx ~$p2.xlsx"] {
        let run = scratch.json(&format!("check {inputs} --dry-run"));
        assert_eq!((run.code, run.column("file")), (0, vec!["p1.xlsx".into(), "p[1].xlsx".into()]));
    }
    scratch.run("solve *.csv").assert_refused(&["*.csv", "no file matches"]);
}

#[cfg(windows)]
#[test]
fn a_file_that_is_open_elsewhere_is_called_so() {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READ: u32 = 1;
    let scratch = with_puzzle();
    for (share, line) in [(SHARE_READ, "solve a.xlsx --in-place"), (0, "solve a.xlsx")] {
        let _open =
            fs::File::options().read(true).share_mode(share).open(scratch.path("a.xlsx")).unwrap();
        scratch.run(line).assert_refused(&["a.xlsx", "open in another program"]);
    }
}

#[cfg(windows)]
#[test]
#[ignore = "needs NTFS, which Wine lacks"]
fn a_copy_keeps_the_mark_of_the_web() {
    let (scratch, mark) = (with_puzzle(), "[ZoneTransfer]\r\nZoneId=3\r\n");
    scratch.write("a.xlsx:Zone.Identifier", mark);
    for (flag, name) in [("--force", "a.solved.xlsx"), ("--in-place", "a.xlsx")] {
        assert_eq!(scratch.run(&format!("solve a.xlsx {flag}")).code, 0);
        assert_eq!(scratch.text(&format!("{name}:Zone.Identifier")), mark);
    }
}

#[test]
fn an_output_that_was_edited_since_needs_force() {
    let scratch = with_puzzle();
    assert_eq!((scratch.run("check a.xlsx").code, scratch.run("check a.xlsx").code), (0, 0));
    let edited = scratch.book("a.checked.xlsx").typed("C1", "4").to_bytes();
    scratch
        .write("a.checked.xlsx", &edited)
        .run("check a.xlsx")
        .assert_refused(&["a.checked.xlsx", "--force"]);
    assert!(scratch.read("a.checked.xlsx") == edited);
    // Checking the mended copy itself does not make it ours to replace.
    assert_eq!(scratch.run("check a.checked.xlsx --in-place").code, 0);
    scratch.run("check a.xlsx").assert_refused(&["--force"]);
    assert_eq!(scratch.run("check a.xlsx --force").code, 0);
    assert_eq!(scratch.book("a.checked.xlsx").cell("C1").value, "");
}

#[test]
fn in_place_refuses_what_it_cannot_write_back_and_what_is_open() {
    let scratch = with_puzzle();
    scratch.copy("tests/data/made/plain.xls").write("a.csv", csv(PUZZLE));
    for line in ["solve plain.xls", "check a.csv"] {
        scratch.run(&format!("{line} --in-place")).assert_refused(&["--in-place"]);
    }
    let before = scratch.read("a.xlsx");
    for lock in ["~$a.xlsx", ".~lock.a.xlsx#"] {
        scratch.write(lock, "").run("solve a.xlsx --in-place").assert_refused(&["a.xlsx", "open"]);
        fs::remove_file(scratch.path(lock)).unwrap();
    }
    assert!(scratch.read("a.xlsx") == before && scratch.files().len() == 3);
}

#[test]
fn dry_run_writes_nothing() {
    let scratch = with_puzzle();
    for line in
        ["solve a.xlsx", "check a.xlsx -o out", "solve a.xlsx --in-place", "hint a.xlsx -o b.xlsx"]
    {
        assert_eq!(scratch.run(&format!("{line} --dry-run")).code, 0);
    }
    assert_eq!((scratch.files().len(), scratch.book("a.xlsx").grid(0, "A1").as_str()), (1, PUZZLE));
}

/// Inputs that take a while to write.
fn large_inputs(scratch: &Scratch) -> [(&'static str, &'static str); 2] {
    scratch
        .write("list.txt", format!("{PUZZLE}\n").repeat(30_000))
        .write("grids.csv", (csv(PUZZLE) + "\n").repeat(600));
    assert_eq!(scratch.run("check grids.csv -o book.xlsx").code, 0);
    [("list.txt", "list.solved.txt"), ("book.xlsx", "book.solved.xlsx")]
}

#[test]
fn a_killed_run_leaves_the_old_file_or_the_whole_new_one() {
    let scratch = Scratch::new();
    for (input, output) in large_inputs(&scratch) {
        let before = scratch.read(input);
        let is_whole = |name: &str| {
            let statuses = scratch.run(&format!("check {name} --dry-run --format line")).stdout;
            statuses.matches("\tcorrect").count() == if input == "list.txt" { 30_000 } else { 600 }
        };
        let mut interrupted = 0;
        for (delay, flags) in [0, 1, 3, 9, 27]
            .into_iter()
            .flat_map(|delay| [(delay, "--force"), (delay, "--in-place")])
        {
            let mut child = scratch
                .command(&["solve", input, flags])
                .stdout(std::process::Stdio::null())
                .spawn()
                .unwrap();
            let temporary = || scratch.files().into_iter().find(|name| name.ends_with(".tmp"));
            while temporary().is_none() && child.try_wait().unwrap().is_none() {}
            std::thread::sleep(std::time::Duration::from_millis(delay));
            child.kill().and_then(|()| child.wait()).unwrap();

            assert!(scratch.read(input) == before || flags == "--in-place" && is_whole(input));
            assert!(!scratch.path(output).exists() || is_whole(output));
            interrupted += temporary()
                .inspect(|name| fs::remove_file(scratch.path(name)).unwrap())
                .iter()
                .count();
            scratch.write(input, &before);
        }
        assert!(interrupted > 0, "no run on {input} was caught while writing");
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    use super::*;

    fn set_mode(scratch: &Scratch, name: &str, mode: u32) {
        fs::set_permissions(scratch.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }

    #[test]
    fn in_place_keeps_permissions_and_follows_links() {
        let scratch = with_puzzle();
        set_mode(&scratch, "a.xlsx", 0o640);
        symlink("a.xlsx", scratch.path("link.xlsx")).unwrap();
        scratch.run("solve a.xlsx -o link.xlsx").assert_refused(&["input"]);
        assert_eq!(scratch.run("solve link.xlsx --in-place").code, 0);
        assert!(
            scratch.path("link.xlsx").is_symlink()
                && scratch.book("a.xlsx").grid(0, "A1") == SOLUTION
        );
        assert_eq!(scratch.path("a.xlsx").metadata().unwrap().mode() & 0o777, 0o640);
    }

    fn solve_on_a_small_disk(
        scratch: &Scratch,
        blocks: usize,
        arguments: &str,
    ) -> crate::support::Run {
        let script = format!("ulimit -f {blocks}; exec \"$0\" solve {arguments}");
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_sudoku-sheets")]);
        command
            .current_dir(scratch.path(""))
            .env_remove("RUST_BACKTRACE")
            .env("SUDOKU_SHEETS_LANG", "en");
        scratch.finish(command, b"")
    }

    /// A limit on file size fails a write midway just as a full disk does, and needs no privilege.
    #[test]
    fn a_full_disk_leaves_no_trace() {
        let scratch = Scratch::new();
        let inputs = large_inputs(&scratch);
        let before: Vec<_> =
            scratch.files().into_iter().map(|name| (scratch.read(&name), name)).collect();
        for ((input, _), flags) in inputs.into_iter().flat_map(|input| {
            ["", "--in-place", "-o new.xlsx", "--dry-run --report r.xlsx"]
                .map(|flags| (input, flags))
        }) {
            solve_on_a_small_disk(&scratch, 16, &format!("{input} {flags}"))
                .assert_refused(&["not written", "too large"]);
            assert!(
                scratch.files().len() == before.len()
                    && before.iter().all(|(bytes, name)| scratch.read(name) == *bytes)
            );
        }
    }

    #[test]
    fn a_disk_that_fills_at_any_point_of_a_workbook_is_named_in_one_line() {
        let scratch = Scratch::new();
        let blocks = scratch.copy("samples/puzzles.xlsx").read("puzzles.xlsx").len() / 1024;
        for (blocks, flags) in
            (0..blocks).flat_map(|blocks| [(blocks, ""), (blocks / 2, "--dry-run --report r.xlsx")])
        {
            let run = solve_on_a_small_disk(&scratch, blocks, &format!("puzzles.xlsx {flags}"));
            run.assert_refused(&["not written", "too large"]);
            assert!(
                run.stderr.starts_with("error: ") && !run.stderr.contains("damaged"),
                "{run:?}"
            );
        }
    }

    /// Root may do anything, so it runs a link to the program as another user. `limits` are `prlimit`'s.
    fn as_a_user(
        scratch: &Scratch,
        folder: &str,
        limits: &[&str],
        line: &str,
    ) -> crate::support::Run {
        let (built, program) = (env!("CARGO_BIN_EXE_sudoku-sheets"), scratch.path("program"));
        if !program.exists() && fs::hard_link(built, &program).is_err() {
            assert!(Command::new("cp").arg(built).arg(&program).status().unwrap().success());
        }
        set_mode(scratch, "", 0o755);
        let mut command = Command::new(if limits.is_empty() { "env" } else { "prlimit" });
        command.args(limits).arg(&program).args(line.split(' ')).current_dir(scratch.path(folder));
        command.env("SUDOKU_SHEETS_LANG", "en");
        if is_root(scratch) {
            command.uid(65534).gid(65534);
        }
        scratch.finish(command, PUZZLE.as_bytes())
    }

    fn is_root(scratch: &Scratch) -> bool {
        scratch.path("").metadata().unwrap().uid() == 0
    }

    #[test]
    fn a_read_only_folder_leaves_no_trace() {
        let scratch = Scratch::new();
        let before = scratch.write("locked/a.xlsx", like_the_macro(PUZZLE)).read("locked/a.xlsx");
        set_mode(&scratch, "locked/a.xlsx", 0o666);
        set_mode(&scratch, "locked", 0o555);
        for flag in ["--force", "--in-place"] {
            let run = as_a_user(&scratch, "locked", &[], &format!("solve a.xlsx {flag}"));
            run.assert_refused(&["not written", "permission denied"]);
            assert!(run.stdout.contains("solved") && scratch.read("locked/a.xlsx") == before);
            assert_eq!(fs::read_dir(scratch.path("locked")).unwrap().count(), 1);
        }
        set_mode(&scratch, "locked", 0o755);
    }

    #[test]
    fn in_place_refuses_a_file_that_only_others_may_write() {
        let scratch = Scratch::new();
        let before = scratch.write("shared/a.xlsx", like_the_macro(PUZZLE)).read("shared/a.xlsx");
        set_mode(&scratch, "shared", 0o777);
        set_mode(&scratch, "shared/a.xlsx", if is_root(&scratch) { 0o644 } else { 0o464 });
        as_a_user(&scratch, "shared", &[], "solve a.xlsx --in-place")
            .assert_refused(&["a.xlsx", "permission denied"]);
        assert!(scratch.read("shared/a.xlsx") == before);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_thread_that_cannot_start_is_an_error_of_one_line() {
        let scratch = with_puzzle();
        for line in ["solve a.xlsx --dry-run", "solve -", "generate --seed 1", "bench a.xlsx"] {
            as_a_user(&scratch, "", &["--nproc=1"], line)
                .assert_refused(&["cannot start", "thread"]);
        }
    }

    #[test]
    fn an_interrupted_run_leaves_no_temporary_file() {
        use std::io::Write;
        use std::os::unix::process::ExitStatusExt;

        let scratch = Scratch::new();
        let mut command = scratch.command(&["solve", "-", "-o", "out.txt", "--report", "r.csv"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        writeln!(pipe, "{PUZZLE}").unwrap();
        while scratch.files().len() < 2 {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        let interrupt = format!("kill -INT {}", child.id());
        assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
        assert_eq!((child.wait().unwrap().signal(), scratch.files()), (Some(2), vec![]));
    }

    #[test]
    fn a_loop_of_links_is_walked_once() {
        let scratch = Scratch::new();
        scratch.write("in/sub/a.csv", csv(PUZZLE));
        [("..", "in/sub/up"), ("sub", "in/twin"), ("self", "in/self"), ("gone", "in/dangling")]
            .into_iter()
            .for_each(|(to, from)| symlink(to, scratch.path(from)).unwrap());
        let run = scratch.json("solve in --dry-run");
        assert_eq!((run.code, run.column("file")), (0, vec!["in/sub/a.csv".into()]));
    }
}
