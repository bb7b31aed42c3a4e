"""Timing whole processes."""

import os
import shlex
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path


class Failure(Exception):
    """A program failed or gave a wrong answer, so its time means nothing."""


def expect(condition: bool, otherwise: str) -> None:
    if not condition:
        raise Failure(otherwise)


@dataclass(frozen=True)
class Seconds:
    wall: float
    cpu: float


@dataclass(frozen=True)
class Command:
    words: Sequence[str | Path]
    stdout: Path
    stdin: Path | None = None
    exit_code: int = 0
    # Removed before each run, so that every run writes it afresh.
    product: Path | None = None

    def run(self) -> Seconds:
        self.remove_product()
        with (
            (self.stdin or Path(os.devnull)).open("rb") as stdin,
            self.stdout.open("wb") as stdout,
            tempfile.TemporaryFile() as stderr,
        ):
            start = time.perf_counter()
            child = subprocess.Popen(self.words, stdin=stdin, stdout=stdout, stderr=stderr)
            _, status, usage = os.wait4(child.pid, 0)
            wall = time.perf_counter() - start
            child.returncode = os.waitstatus_to_exitcode(status)
            if child.returncode != self.exit_code:
                stderr.seek(0)
                complaint = stderr.readline().decode(errors="replace").strip()
                line = shlex.join(map(str, self.words))
                raise Failure(f"{line} exited with {child.returncode}: {complaint}")
        return Seconds(wall, usage.ru_utime + usage.ru_stime)

    def remove_product(self) -> None:
        if self.product and self.product.is_dir():
            shutil.rmtree(self.product)
        elif self.product:
            self.product.unlink(missing_ok=True)

    def lines(self) -> list[bytes]:
        """What the last run printed."""
        return self.stdout.read_bytes().splitlines()


def medians(commands: Sequence[Command], runs: int) -> list[Seconds]:
    """The commands take turns, so that a slow spell of the machine falls on them alike."""
    rounds = [[command.run() for command in commands] for _ in range(runs)]
    return [
        Seconds(
            wall=statistics.median(run.wall for run in sample),
            cpu=statistics.median(run.cpu for run in sample),
        )
        for sample in zip(*rounds, strict=True)
    ]


def gnu_time() -> str | None:
    for path in filter(None, map(shutil.which, ["gtime", "time"])):
        if b"GNU" in subprocess.run([path, "--version"], capture_output=True).stdout:
            return path
    return None


def peak_mebibytes(command: Command, time_program: str) -> float:
    """A child's peak starts at its parent's size, so a small program has to be the parent."""
    with tempfile.NamedTemporaryFile("r") as record:
        words = [time_program, "-f", "%M", "-o", record.name, *command.words]
        replace(command, words=words).run()
        return int(record.read().split()[-1]) / 1024
