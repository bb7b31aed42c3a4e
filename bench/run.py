#!/usr/bin/env python3
"""Measures sudoku-sheets against its targets and its peers, and prints a Markdown table.

The exit code is 1 if a program failed or gave a wrong answer. A missed target is only reported.
"""

import argparse
import json
import os
import platform
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from suite import (
    add_in,
    deep_rating,
    editing,
    generating,
    lists,
    marking,
    page,
    python,
    rating,
    rules,
    scale,
    shapes,
    sweep,
    tables,
    workbooks,
)
from suite.process import Failure
from suite.rig import PROJECT, QUICK_SHRINKAGE, Rig, build
from suite.table import HEADER, Row

GROUPS: dict[str, list[Callable[[Rig], Iterator[Row]]]] = {
    "solve": [lists.against_peers],
    "threads": [lists.on_two_threads],
    "workbook": [workbooks.against_openpyxl],
    "scale": [scale.huge_workbook, scale.huge_list],
    "tables": [tables.passed_over],
    "sample": [workbooks.one_sample],
    "check": [workbooks.answer_sheets, lists.checking_answers],
    "marking": [marking.against_a_key, marking.many_rows],
    "rate": [rating.against_qqwing, rating.slowest_puzzle],
    "deep": [deep_rating.against_published],
    "edit": [editing.canonical_forms, editing.huge_list, editing.long_book],
    "page": [page.in_chromium],
    "python": [python.against_the_command, python.against_peers, python.every_function],
    "calc": [add_in.in_calc],
    "generate": [generating.against_peer, generating.by_level],
    "shapes": [shapes.against_cadical, shapes.generating],
    "sweep": [sweep.every_command],
    "unusual": [sweep.against_the_plainest],
    "rules": [rules.killers, rules.samurais, rules.generating],
}
GIVEN_SETS = [name for name in lists.TARGETS if name != "easy"]
USUAL_SETS = PROJECT.parent / "shared" / "puzzles"


def group_names(text: str) -> list[str]:
    names = text.split(",")
    if unknown := [name for name in names if name not in GROUPS]:
        raise argparse.ArgumentTypeError(f"{unknown[0]!r} is not one of {', '.join(GROUPS)}")
    return names


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="examples:\n"
        "  bench/run.py\n"
        "  bench/run.py --only solve,threads --keep scratch\n"
        "  bench/run.py --quick --binary target/debug/sudoku-sheets",
    )
    add = parser.add_argument
    add("--binary", type=Path, metavar="PATH", help="time this, in place of a release build")
    add(
        "--sets",
        type=Path,
        metavar="DIR",
        default=USUAL_SETS if USUAL_SETS.is_dir() else None,
        help=f"the folder with {', '.join(f'{name}.txt' for name in GIVEN_SETS)} "
        "(default: ../shared/puzzles, or else generated puzzles)",
    )
    add("--only", type=group_names, metavar="A,B", help=f"run some of: {', '.join(GROUPS)}")
    add("--quick", action="store_true", help="shrink every size, to try the script")
    add("--keep", type=Path, metavar="DIR", help="work here and keep the files; needs 2.5 GB")
    return parser.parse_args()


def heading(rig: Rig) -> str:
    probe = rig.ours("bench", "." * 81, "--repeat", "1", "--format", "jsonl", exit_code=1)
    probe.run()
    machine = json.loads(probe.lines()[0])
    lines = [
        f"{machine['cpu']}, {machine['vector_level']}, {os.cpu_count()} logical cores, "
        f"{platform.system()} {platform.machine()}."
    ]
    if not rig.sets:
        lines.append("No sets were given, so the puzzles come from `sudoku-sheets generate`.")
    if rig.is_quick:
        lines.append(f"Quick run at 1/{QUICK_SHRINKAGE} of each size: the results prove nothing.")
    return "\n".join([*lines, "", HEADER])


def measure(rig: Rig, groups: list[str]) -> bool:
    """Prints each row as it comes, and tells whether all could be measured."""
    print(heading(rig), flush=True)
    is_sound = True
    for group in groups:
        for measurement in GROUPS[group]:
            try:
                for row in measurement(rig):
                    print(row, flush=True)
            except (Failure, OSError) as failure:
                print(Row(group, result=f"**failed**: {failure}"), flush=True)
                is_sound = False
    return is_sound


def main() -> int:
    options = arguments()
    binary = options.binary.resolve() if options.binary else build(PROJECT, "sudoku-sheets")
    peer = build(PROJECT / "bench" / "peer", "peer", "-C target-cpu=native", is_example=True)
    with tempfile.TemporaryDirectory(prefix="sudoku-bench-") as temporary:
        scratch = (options.keep or Path(temporary)).resolve()
        scratch.mkdir(parents=True, exist_ok=True)
        rig = Rig(binary, peer, scratch, options.sets, options.quick)
        return 0 if measure(rig, options.only or list(GROUPS)) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (Failure, OSError) as failure:
        sys.exit(f"error: {failure}")
