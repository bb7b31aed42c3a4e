"""Sets of puzzles, and longer lists made from them."""

import itertools
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

DIGITS = b"123456789"


@dataclass(frozen=True)
class PuzzleSet:
    name: str
    puzzles: list[bytes]

    def sample(self, count: int) -> list[bytes]:
        """At most `count` puzzles from all over the set, since some sets are sorted."""
        count = min(count, len(self.puzzles))
        return random.Random(0).sample(self.puzzles, count)

    def relabelled(self, count: int) -> Iterator[bytes]:
        """`count` puzzles: the set over and over, each time with its digits shuffled."""
        shuffler = random.Random(0)
        text = b"\n".join(self.sample(count))
        labels = (bytes(shuffler.sample(DIGITS, 9)) for _ in itertools.count())
        copies = (text.translate(bytes.maketrans(DIGITS, new)).split() for new in labels)
        return itertools.islice(itertools.chain.from_iterable(copies), count)


def read_set(path: Path) -> PuzzleSet:
    lines = path.read_bytes().splitlines()
    puzzles = [line[:81] for line in lines if len(line) >= 81 and not line.startswith(b"#")]
    return PuzzleSet(path.stem, [puzzle.replace(b"0", b".") for puzzle in puzzles])


def write_list(path: Path, puzzles: Iterable[bytes]) -> Path:
    with path.open("wb") as file:
        file.writelines(puzzle + b"\n" for puzzle in puzzles)
    return path


def without_a_clue(puzzle: bytes) -> bytes:
    """Of a minimal puzzle, this makes one with several solutions."""
    first = len(puzzle) - len(puzzle.lstrip(b"."))
    return puzzle[:first] + b"." + puzzle[first + 1 :]


def solves(solution: bytes, puzzle: bytes) -> bool:
    rows = [solution[start : start + 9] for start in range(0, 81, 9)]
    columns = [solution[start::9] for start in range(9)]
    boxes = [
        b"".join(row[left : left + 3] for row in rows[top : top + 3])
        for top, left in itertools.product((0, 3, 6), repeat=2)
    ]
    is_valid = all(bytes(sorted(house)) == DIGITS for house in rows + columns + boxes)
    return is_valid and all(
        clue in (digit, ord(".")) for clue, digit in zip(puzzle, solution, strict=True)
    )
