"""What every measurement needs: the programs, the puzzles and a folder to work in."""

import os
import subprocess
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .process import Command, expect
from .puzzles import PuzzleSet, read_set, without_a_clue, write_list

PROJECT = Path(__file__).resolve().parents[2]
QUICK_SHRINKAGE = 100


def build(package: Path, binary: str, rustflags: str = "", is_example: bool = False) -> Path:
    """Sets the flags and the target folder itself, whatever the environment says."""
    command = ["cargo", "build", "--release", "--locked", "--target-dir", "target"]
    command += ["--examples"] if is_example else []
    built = subprocess.run(command, cwd=package, env=os.environ | {"RUSTFLAGS": rustflags})
    expect(built.returncode == 0, f"cargo could not build {binary}")
    return package / "target" / "release" / ("examples" if is_example else "") / binary


@dataclass
class Rig:
    binary: Path
    peer: Path
    scratch: Path
    sets: Path | None
    is_quick: bool

    def size(self, full: int) -> int:
        return max(1, full // QUICK_SHRINKAGE) if self.is_quick else full

    def runs(self, full: int) -> int:
        return 1 if self.is_quick else full

    def ours(
        self,
        *words: str | Path,
        stdin: Path | None = None,
        product: Path | None = None,
        exit_code: int = 0,
        name: str = "ours",
    ) -> Command:
        """Our command, which writes `product` with -o and prints to a file called `name`."""
        output: list[str | Path] = ["-o", product] if product else []
        stdout = self.scratch / f"{name}.out"
        return Command([self.binary, *words, *output], stdout, stdin, exit_code, product)

    def peer_solving(self, puzzles: Path) -> Command:
        return Command([self.peer, "solve"], self.scratch / "peer.out", puzzles)

    def peer_solutions(self, puzzles: list[bytes]) -> list[bytes]:
        peer = self.peer_solving(write_list(self.scratch / "for-peer.txt", puzzles))
        peer.run()
        return peer.lines()

    def puzzle_set(self, name: str) -> PuzzleSet:
        """The given set of this name, or else its stand-in."""
        if name == "easy":
            return self.generated_easy
        if self.sets:
            given = read_set(self.sets / f"{name}.txt")
            expect(bool(given.puzzles), f"{name}.txt holds no puzzle")
            return given
        if name.startswith("hardest"):
            return self.generated_master
        if name == "many-solutions":
            loosened = map(without_a_clue, self.generated_minimal.puzzles)
            return PuzzleSet("generated-many-solutions", list(loosened))
        return self.generated_minimal

    @cached_property
    def generated_easy(self) -> PuzzleSet:
        return self.generated("easy", 20_000, "--clues", "30..36")

    @cached_property
    def generated_minimal(self) -> PuzzleSet:
        return self.generated("generated-minimal", 20_000)

    @cached_property
    def generated_master(self) -> PuzzleSet:
        return self.generated("generated-master", 400, "--level", "master")

    def generated(self, name: str, count: int, *order: str) -> PuzzleSet:
        command = self.ours("generate", "-n", str(self.size(count)), "--seed", "1", *order)
        command.run()
        return PuzzleSet(name, command.lines())
