"""An editor's work: canonical forms against the peer, a huge list made unique, and a long book."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from .process import Command, expect, gnu_time, medians, peak_mebibytes
from .puzzles import write_list
from .rig import Rig
from .table import Row, duration, faster, skipped, under, verdict

MOST_MEBIBYTES = 200


def canonical_forms(rig: Rig) -> Iterator[Row]:
    """Each side also proves each puzzle, and ours writes the first of each form."""
    count = rig.size(20_000)
    originals = rig.puzzle_set("random-minimal").sample(count // 2)
    puzzles = [*originals, *map(transposed, originals)]
    path, product = write_list(rig.scratch / "twins.txt", puzzles), rig.scratch / "unique.txt"
    ours = rig.ours("export", path, "--unique", "-j", "1", product=product)
    peer = Command([rig.peer, "canonical"], rig.scratch / "peer-forms.out", path)
    our_time, peer_time = medians([ours, peer], rig.runs(5))
    firsts = dict(zip(reversed(peer.lines()), reversed(puzzles), strict=True)).values()
    expect(set(product.read_bytes().split()) == set(firsts), "the duplicates are not the peer's")
    measure = "`export --unique`, CPU time a puzzle, against the `sudoku` crate's `canonicalized`"
    yield faster(measure, our_time.cpu / len(puzzles), peer_time.cpu / len(puzzles), 3)


def transposed(puzzle: bytes) -> bytes:
    return b"".join(puzzle[column::9] for column in range(9))


def huge_list(rig: Rig) -> Iterator[Row]:
    count, twins = rig.size(1_000_000), rig.size(1_000)
    measure = f"`export --unique` of {count + twins:,} puzzles, peak memory"
    time_program = gnu_time()
    if not time_program:
        yield skipped(measure, "GNU time")
        return
    originals = rig.generated("a-million", 1_000_000, "--dig", "quick").puzzles
    puzzles = chain(originals, map(transposed, islice(originals, twins)))
    path, product = write_list(rig.scratch / "huge.txt", puzzles), rig.scratch / "huge-unique.txt"
    ours = rig.ours("export", path, "--unique", product=product)
    peak = peak_mebibytes(ours, time_program)
    expect(product.read_bytes().split() == originals, "the originals are not what is left")
    target = f"< {MOST_MEBIBYTES} MiB"
    yield Row(measure, f"{peak:.1f} MiB", target=target, result=verdict(peak < MOST_MEBIBYTES))
    yield Row("The same, wall time", duration(ours.run().wall))


def long_book(rig: Rig) -> Iterator[Row]:
    count = rig.size(1_000)
    path = write_list(rig.scratch / "book.txt", rig.puzzle_set("random-minimal").sample(count))
    product = rig.scratch / "book.pdf"
    ours = rig.ours("export", path, "--sort", "rating", "--title", "Sudoku", product=product)
    [time] = medians([ours], rig.runs(3))
    pages = len(re.findall(rb"/Type /Page\b", product.read_bytes()))
    expect(pages >= count / 4 + count / 12, "pages are missing")
    yield under(f"A PDF of {count:,} puzzles, rated, sorted and solved, wall time", time.wall, 1)
