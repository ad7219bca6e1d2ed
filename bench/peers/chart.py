"""The chart of recall against false blocks."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from bench.peers.figures import Run, block_rate, curve, mean_recall, ordinary
from training.corpus import Record

# Okabe and Ito's colours. The marker tells the lines apart without them.
STYLES = (("#0072b2", "o"), ("#56b4e9", "s"), ("#d55e00", "^"), ("#009e73", "D"))

# Text stays text and ids are seeded, so the file is small and the same scores give the same bytes.
SVG = {
    "path.simplify_threshold": 0.4,
    "svg.fonttype": "none",
    "svg.hashsalt": "promptsieve",
    "font.sans-serif": ["Arial", "Helvetica", "DejaVu Sans"],
}
NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))


@rc_context(SVG)
def draw(runs: Sequence[Run], records: Sequence[Record], path: Path) -> None:
    """Draw each run's curve and mark its default, on white so that a dark page shows it too."""
    rows = ordinary(records)
    figure = Figure(figsize=(7.5, 4.6), layout="constrained", facecolor="white")
    axes = figure.subplots()
    for run, (colour, marker) in zip(runs, STYLES, strict=True):
        points = curve(run, records)
        axes.step(list(points), list(points.values()), where="post", color=colour)
        rate, recall = block_rate(run, rows), mean_recall(run, records)
        label = f"{run.name}: {recall:.0%} at {rate:.2%}"
        axes.plot(
            rate, recall, marker=marker, color=colour, ms=9, mec="black", label=label, zorder=3
        )

    # The axis is linear below one record, so that it has a place for no false block at all.
    one = 1 / len(rows)
    axes.set_xscale("symlog", linthresh=one, linscale=0.3)
    ticks = [0, *(rate for rate in (0.0001, 0.001, 0.01, 0.1, 1) if rate >= one)]
    axes.set_xticks(ticks, [f"{100 * rate:g}%" for rate in ticks])
    axes.minorticks_off()
    axes.set_xlim(-one / 3, 1)
    axes.set_xlabel(f"Ordinary records blocked, of {len(rows):,} (log scale)")
    axes.set_ylim(0, 1)
    axes.set_ylabel("Attacks blocked, mean over sets")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(color="0.9")
    axes.spines[["top", "right"]].set_visible(False)
    title = "Each line follows a threshold on the score. Its marker is the default:"
    figure.legend(loc="outside lower center", ncols=2, frameon=False, title=title)
    figure.savefig(path, format="svg", metadata=NO_METADATA)
