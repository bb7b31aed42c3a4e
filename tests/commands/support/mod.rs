//! A scratch folder to run the program in, and fixtures to put there.

pub mod book;
pub mod conformance;
pub mod layout;
pub mod sheet;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The grid with another symbol in row and column, both from 1.
pub fn with(grid: &str, row: usize, column: usize, symbol: char) -> String {
    grid.chars()
        .enumerate()
        .map(|(index, old)| if index == (row - 1) * 9 + column - 1 { symbol } else { old })
        .collect()
}

/// Nine lines of nine fields, with nothing for a blank.
pub fn csv(grid: &str) -> String {
    let row = |row: &[u8]| {
        row.iter()
            .map(|&symbol| char::from(symbol).to_string().replace('.', ""))
            .collect::<Vec<_>>()
            .join(",")
            + "\n"
    };
    grid.as_bytes().chunks(9).map(row).collect()
}

pub struct Scratch {
    folder: tempfile::TempDir,
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn records(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The only record.
    #[track_caller]
    pub fn record(&self) -> Value {
        let mut records = self.records();
        assert_eq!(records.len(), 1, "{self:?}");
        records.remove(0)
    }

    /// One key of every record, as text.
    pub fn column(&self, key: &str) -> Vec<String> {
        self.records()
            .iter()
            .map(|record| record[key].as_str().map_or_else(|| record[key].to_string(), Into::into))
            .collect()
    }

    /// Asserts exit code 2 and one line on standard error that holds all the words.
    #[track_caller]
    pub fn assert_refused(&self, words: &[&str]) {
        assert_eq!((self.code, self.stderr.lines().count()), (2, 1), "{self:?}");
        assert!(words.iter().all(|word| self.stderr.contains(word)), "{self:?}");
    }
}

impl Scratch {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    /// Copies a file of the project here under its own name.
    pub fn copy(&self, path: &str) -> &Self {
        self.write(path.rsplit('/').next().unwrap(), fs::read(project(path)).unwrap())
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    #[track_caller]
    pub fn book(&self, name: &str) -> book::Book {
        book::Book::new(&self.read(name))
    }

    /// Every file, hidden ones too, by its path with forward slashes.
    pub fn files(&self) -> Vec<String> {
        let entries =
            walkdir::WalkDir::new(self.folder.path()).sort_by_file_name().into_iter().flatten();
        let name = |entry: walkdir::DirEntry| {
            entry
                .path()
                .strip_prefix(self.folder.path())
                .unwrap()
                .to_string_lossy()
                .replace('\\', "/")
        };
        let files = entries.filter(|entry| entry.file_type().is_file()).map(name);
        // Wine makes a file of what NTFS keeps as a stream.
        files.filter(|name| !(cfg!(windows) && name.contains(':'))).collect()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-sheets"));
        command
            .args(arguments)
            .current_dir(self.folder.path())
            .env("SUDOKU_SHEETS_LANG", "en")
            .env_remove("CLICOLOR_FORCE")
            .env_remove("RUST_BACKTRACE");
        command
    }

    /// Runs the program with the words of `line`.
    #[track_caller]
    pub fn run(&self, line: &str) -> Run {
        self.pipe(line, "")
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Run {
        self.run(&format!("{line} --format jsonl"))
    }

    #[track_caller]
    pub fn pipe(&self, line: &str, input: impl AsRef<[u8]>) -> Run {
        self.finish(self.command(&line.split_whitespace().collect::<Vec<_>>()), input.as_ref())
    }

    /// Runs the command, then holds every workbook that the program has written to Excel's rules.
    #[track_caller]
    pub fn finish(&self, mut command: Command, input: &[u8]) -> Run {
        let workbooks = || {
            let names = self.files().into_iter().filter(|name| name.contains(".xl"));
            names.map(|name| (fs::read(self.path(&name)).unwrap_or_default(), name))
        };
        let before: Vec<_> = workbooks().collect();
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || std::io::Write::write_all(&mut stdin, input));
            child.wait_with_output().unwrap()
        });
        let run = Run {
            code: output.status.code().unwrap_or(-1),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        };
        assert!(
            !run.stderr.contains("panicked") && !run.stderr.contains("could not be processed"),
            "{run:?}"
        );
        for (bytes, name) in
            workbooks().filter(|file| file.0.starts_with(b"PK") && !before.contains(file))
        {
            conformance::assert_conforms(&name, &book::Book::new(&bytes));
        }
        run
    }
}
