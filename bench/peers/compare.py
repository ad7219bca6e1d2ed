"""Run promptsieve and its peers over the same records, print Markdown tables and draw a chart.

Recall is the share of a set's attacks that are blocked, averaged over sets. False blocks are pooled
over the ordinary real sets and over the hard ones, and given for the worst benchmark's benign rows.
Speed is input bytes over CPU time; Defender's model reads only 10,000 characters of each string.
Defender has two rows: at its defaults, and with its threshold moved to our rate of false blocks.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

from bench.peers import chart
from bench.peers.figures import Run, block_rate, group, mean_recall, ordinary
from bench.peers.scanners import run_peer, run_promptsieve
from training.corpus import HARD_SETS, Record, read_fold

ORDINARY_BUDGET = 0.0005


def sample(records: Sequence[Record], size: int, seed: int) -> list[Record]:
    """Keep at most `size` attacks and `size` benign records of each set."""
    return [
        records[row]
        for key, rows in group(records).items()
        for row in Random(f"{seed} {key}").sample(rows, min(size, len(rows)))
    ]


def retune(peer: Run, ours: Run, records: Sequence[Record]) -> Run:
    """Return the peer's model alone, with the threshold that blocks as much ordinary text as we do.

    It may always use the whole false-alarm budget, however little of it we use.
    """
    rows = ordinary(records)
    allowed = max(sum(ours.blocked[row] for row in rows), int(ORDINARY_BUDGET * len(rows)))
    ranked = sorted((peer.scores[row] for row in rows), reverse=True)
    threshold = ranked[allowed] if allowed < len(ranked) else 0.0
    blocked = [score > threshold for score in peer.scores]
    return Run(f"{peer.name}, score over {threshold:.3f}", blocked, peer.scores, peer.cpu_seconds)


def describe(run: Run, rows: Sequence[int]) -> str:
    """Return a block rate with its counts."""
    if not rows:
        return "no records"
    return f"{block_rate(run, rows):.1%} ({sum(run.blocked[row] for row in rows)}/{len(rows)})"


def summary(run: Run, records: Sequence[Record], megabytes: float) -> list[str]:
    """Return one scanner's row of the main table."""
    benchmarks = [
        rows
        for (name, attack), rows in group(records).items()
        if not attack and not name.startswith("real-")
    ]
    return [
        run.name,
        f"{mean_recall(run, records):.1%}",
        describe(run, ordinary(records)),
        describe(run, [row for row, r in enumerate(records) if r.set in HARD_SETS]),
        describe(run, max(benchmarks, key=lambda rows: block_rate(run, rows), default=[])),
        f"{megabytes / run.cpu_seconds:.3f}",
    ]


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print a Markdown table whose first column is a name and the rest figures."""
    print()
    for cells in (header, ["---"] + ["--:"] * (len(header) - 1), *rows):
        print("|", " | ".join(cells), "|")


def main() -> None:
    """Run the comparison."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="the scanserver to run")
    parser.add_argument("fold", type=Path, help="a folder of *.jsonl.gz sets")
    parser.add_argument("--chart", type=Path, required=True, help="the SVG file to write")
    parser.add_argument("--cache", type=Path, required=True, help="a folder for the peers' results")
    parser.add_argument("--sample", type=int, default=0, help="records per set and label; 0 is all")
    parser.add_argument("--seed", type=int, default=0, help="picks the sample")
    args = parser.parse_args()
    if args.sample < 0:
        parser.error("--sample must not be negative")

    records = read_fold(args.fold)
    if args.sample:
        records = sample(records, args.sample, args.seed)
    if not ordinary(records) or not any(record.attack for record in records):
        parser.error(f"{args.fold} needs attacks, and ordinary records in a set named real-*")
    defender = run_peer("stackone-defender", records, args.cache)
    picket = run_peer("aicordon", records, args.cache)
    full, fast = (run_promptsieve(args.binary, depth, records) for depth in ("full", "fast"))
    chart.draw([full, fast, defender, picket], records, args.chart)

    runs = [full, fast, defender, retune(defender, full, records), picket]
    megabytes = sum(len(record.text.encode()) for record in records) / 1e6
    print(f"{len(records):,} records, {megabytes:.1f} MB.")
    false_blocks = ["False blocks: ordinary", "hard", "worst benchmark"]
    print_table(
        ["Scanner", "Mean recall", *false_blocks, "MB/s"],
        (summary(run, records, megabytes) for run in runs),
    )
    print_table(
        ["Blocked", *(run.name for run in runs)],
        (
            [f"{name}, {'attacks' if attack else 'benign'}", *(describe(r, rows) for r in runs)]
            for (name, attack), rows in sorted(group(records).items())
        ),
    )
    for run in runs:
        if run.incomplete:
            print(f"\n{run.name}: {run.incomplete} incomplete records count as not blocked.")


if __name__ == "__main__":
    main()
