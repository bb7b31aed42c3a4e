"""The results, as rows of a Markdown table."""

from dataclasses import astuple, dataclass

HEADER = "| Measure | Ours | Peer | Ratio | Target | Result |\n|---|--:|--:|--:|--:|---|"


@dataclass(frozen=True)
class Row:
    measure: str
    ours: str = ""
    peer: str = ""
    ratio: str = ""
    target: str = ""
    result: str = ""

    def __str__(self) -> str:
        return "| " + " | ".join(cell.replace("|", r"\|") for cell in astuple(self)) + " |"


def duration(seconds: float) -> str:
    scale, unit = (1e6, "µs") if seconds < 1e-3 else (1e3, "ms") if seconds < 1 else (1, "s")
    amount = seconds * scale
    return f"{amount:.{2 if amount < 10 else 1 if amount < 100 else 0}f} {unit}"


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"


def faster(measure: str, ours: float, peer: float, times: float | None = None) -> Row:
    """Two times, of which ours should be the shorter by a factor."""
    ratio = peer / ours
    target, result = ("", "") if times is None else (f"≥ {times:g}", verdict(ratio >= times))
    return Row(measure, duration(ours), duration(peer), f"{ratio:,.2f}", target, result)


def within(measure: str, ours: float, base: float, times: float) -> Row:
    """Two times, of which ours may be the longer by a factor."""
    ratio = ours / base
    cells = duration(ours), duration(base), f"{ratio:.2f}"
    return Row(measure, *cells, f"≤ {times:g}", verdict(ratio <= times))


def under(measure: str, seconds: float, limit: float) -> Row:
    target = f"< {limit:g} s" if limit >= 1 else f"< {limit * 1e3:g} ms"
    return Row(measure, duration(seconds), target=target, result=verdict(seconds < limit))


def skipped(measure: str, missing: str) -> Row:
    return Row(measure, result=f"skipped: no {missing}")
