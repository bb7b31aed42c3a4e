//! Running someone else's solver through the system's shell.

use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::jobs::program::{Mishap, SolverRun};

/// Generous bounds on what a solver prints: in any case, and for each byte that it is given.
const OUTPUT_ALLOWANCE: usize = 1 << 20;
const OUTPUT_PER_BYTE: usize = 16;
const LONGEST_COMPLAINT: usize = 200;

pub fn run(
    line: &str,
    inputs: &[String],
    timeout: Duration,
) -> Result<(Vec<SolverRun>, Duration), Mishap> {
    let mut family = Family::new()?;
    let commands = inputs.iter().map(|input| reading(family.command(line), input));
    let commands: Vec<_> = commands.collect::<io::Result<_>>()?;

    let start = Instant::now();
    let mut pipes = Vec::new();
    for (mut command, input) in commands.into_iter().zip(inputs) {
        let mut child = command.spawn()?;
        let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
        family.children.push(child);
        let most = OUTPUT_ALLOWANCE + OUTPUT_PER_BYTE * input.len();
        pipes.push((drain(stdout, move |it| output(it, most))?, drain(stderr, last_line)?));
    }
    let left = || timeout.saturating_sub(start.elapsed());
    let late = || Mishap::TimedOut(timeout);
    let printed =
        pipes.iter().map(|(stdout, _)| stdout.recv_timeout(left()).map_err(|_| late())?);
    let printed: Vec<_> = printed.collect::<Result<_, _>>()?;
    let elapsed = start.elapsed();

    let mut endings = Vec::new();
    for ((child, printed), (_, stderr)) in family.children.iter_mut().zip(printed).zip(pipes) {
        let status = loop {
            match child.try_wait()? {
                Some(status) => break status,
                None if left().is_zero() => return Err(late()),
                None => thread::sleep(Duration::from_micros(200)),
            }
        };
        let complaint = (!status.success()).then(|| stderr.recv_timeout(left()).ok()).flatten();
        endings.push(SolverRun {
            printed,
            code: status.code(),
            complaint: complaint.unwrap_or_default(),
        });
    }
    Ok((endings, elapsed))
}

/// The input is a file and not a pipe, so that no work of ours falls within the timing.
fn reading(mut command: Command, input: &str) -> io::Result<Command> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    command.stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped());
    Ok(command)
}

/// Reads a pipe on a thread of its own, so that the wait for it can be cut short.
fn drain<P: Send + 'static, T: Send + 'static>(
    pipe: Option<P>,
    read: impl FnOnce(P) -> T + Send + 'static,
) -> io::Result<Receiver<T>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || pipe.map(|pipe| sender.send(read(pipe)).is_ok()))?;
    Ok(receiver)
}

fn output(pipe: impl Read, most: usize) -> Result<Vec<u8>, Mishap> {
    let mut printed = Vec::new();
    pipe.take(most as u64).read_to_end(&mut printed)?;
    if printed.len() < most { Ok(printed) } else { Err(Mishap::Flooded) }
}

/// A program may log without end, so only the end of it is kept.
fn last_line(mut pipe: impl Read) -> String {
    const PIECE: usize = 4096;
    let mut tail = Vec::new();
    while pipe.by_ref().take(PIECE as u64).read_to_end(&mut tail).is_ok_and(|read| read == PIECE) {
        tail.drain(..tail.len() - PIECE);
    }
    let text = String::from_utf8_lossy(&tail);
    text.trim_end().lines().last().unwrap_or("").trim().chars().take(LONGEST_COMPLAINT).collect()
}

/// The processes of one run. Dropping it ends them and all that they have started, as a hung
/// solver that lived on would slow the next one.
struct Family {
    children: Vec<Child>,
    /// Leads their process group, and kills it when its input closes. That also happens if we are
    /// interrupted, which the terminal tells only our own group.
    #[cfg(unix)]
    guard: Child,
}

#[cfg(unix)]
impl Family {
    fn new() -> io::Result<Self> {
        let mut guard = Self::in_group("echo; read line; kill -s KILL 0", 0);
        let mut guard = guard.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        // It must be asleep before the clock starts.
        guard.stdout.take().map_or(Ok(()), |mut stdout| stdout.read_exact(&mut [0]))?;
        Ok(Self { children: Vec::new(), guard })
    }

    fn command(&self, line: &str) -> Command {
        Self::in_group(line, self.guard.id())
    }

    /// Group 0 is a new one.
    fn in_group(line: &str, group: u32) -> Command {
        use std::os::unix::process::CommandExt;
        let mut command = Command::new("/bin/sh");
        command.args(["-c", line]).process_group(group as i32);
        command
    }

    fn end(&mut self) {
        // Waiting closes its input.
        let _ = self.guard.wait();
    }
}

#[cfg(windows)]
impl Family {
    fn new() -> io::Result<Self> {
        Ok(Self { children: Vec::new() })
    }

    fn command(&self, line: &str) -> Command {
        use std::os::windows::process::CommandExt;
        let mut command = Command::new("cmd");
        // With /S the shell takes off the outer quotes, and leaves any others.
        command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
        command
    }

    fn end(&mut self) {
        for child in &mut self.children {
            if matches!(child.try_wait(), Ok(None)) {
                let id = child.id().to_string();
                let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id]).output();
            }
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
        for child in &mut self.children {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}
