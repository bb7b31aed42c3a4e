"""`rate --deep` against published ratings from 9.0 to 11.9."""

import json
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path

from .process import expect, medians
from .puzzles import write_list
from .rig import Rig
from .table import Row, faster, skipped, under, verdict

FILE = "rated-high.tsv"
# By rating in tenths, the CPU seconds that sukaku-forge took on a like machine. We allow half.
FASTEST_PEER = {105: 1.0, 110: 3.0, 114: 7.0, 118: 17.0}


@dataclass(frozen=True)
class Rated:
    """The ratings are in tenths."""

    puzzle: bytes
    rating: int
    pearl: int
    diamond: int


def tenths(rating: str | float) -> int:
    return round(float(rating) * 10)


def read_published(path: Path) -> list[Rated]:
    lines = [line for line in path.read_text().splitlines() if not line.startswith("#")]
    rows = [line.split("\t") for line in lines[1:]]
    return [Rated(row[0].encode(), *map(tenths, row[1:4])) for row in rows]


def rate(rig: Rig, band: list[Rated]) -> tuple[list[Rated], float]:
    """Our ratings of puzzles that are published as equal, and the CPU time for each."""
    name = f"deep-{band[0].rating}"
    path = write_list(rig.scratch / f"{name}.txt", [it.puzzle for it in band])
    command = rig.ours("rate", "-", "--deep", "-j", "1", "--format", "jsonl", stdin=path, name=name)
    seconds = command.run().cpu
    records = [json.loads(line) for line in command.lines()]
    expect(len(records) == len(band), "a puzzle has no record")
    expect(all(record["rating"] for record in records), "a puzzle has no rating")
    ours = [
        Rated(it.puzzle, *(tenths(record[key]) for key in ["rating", "pearl", "diamond"]))
        for it, record in zip(band, records, strict=True)
    ]
    return ours, seconds / len(band)


def share(measure: str, hits: list[bool], percent: int | None = None) -> Row:
    ours = f"{sum(hits)} of {len(hits)}"
    if percent is None:
        return Row(measure, ours)
    is_met = 100 * sum(hits) >= percent * len(hits)
    return Row(measure, ours, target=f"≥ {percent}%", result=verdict(is_met))


def against_published(rig: Rig) -> Iterator[Row]:
    if not rig.sets or not (rig.sets / FILE).is_file():
        yield skipped("`rate --deep` against published ratings", FILE)
        return
    published = sorted(read_published(rig.sets / FILE), key=lambda it: -it.rating)
    bands = [list(band) for _, band in groupby(published, lambda it: it.rating)]
    if rig.is_quick:
        bands = [band[:1] for band in bands if band[0].rating in FASTEST_PEER]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(partial(rate, rig), bands))

    pairs = [
        pair
        for band, (ours, _) in zip(bands, results, strict=True)
        for pair in zip(band, ours, strict=True)
    ]
    gaps = [abs(theirs.rating - ours.rating) for theirs, ours in pairs]
    yield share(f"`rate --deep` on `{FILE}`, equal ratings", [gap == 0 for gap in gaps], 90)
    yield share("The same, within 0.1", [gap <= 1 for gap in gaps], 99)
    yield share("The same, with equal `pearl` and `diamond` too", [a == b for a, b in pairs])
    for band, (_, seconds) in reversed(list(zip(bands, results, strict=True))):
        if peer := FASTEST_PEER.get(band[0].rating):
            measure = f"`rate --deep`, mean CPU time of {len(band)} rated {band[0].rating / 10}"
            yield under(measure, seconds, peer / 2)
    yield on_two_threads(rig, bands[0][0])


def on_two_threads(rig: Rig, rated: Rated) -> Row:
    measure = f"`rate --deep` of one puzzle rated {rated.rating / 10}, two threads against one"
    if (os.cpu_count() or 1) < 2:
        return skipped(measure, "second core")
    commands = [rig.ours("rate", rated.puzzle.decode(), "--deep", "-j", n) for n in "21"]
    two, one = medians(commands, 1)
    return faster(measure, two.wall, one.wall, 1.7)
