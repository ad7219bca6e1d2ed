"""Recall and false blocks, from what a scanner made of each record."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean

from training.corpus import Record

Groups = dict[tuple[str, bool], list[int]]
"""Row numbers, by set and by whether the rows are attacks."""


@dataclass
class Run:
    """What one scanner made of the records. A higher score is more hostile, and 0 is nothing."""

    name: str
    blocked: list[bool]
    scores: list[float]
    cpu_seconds: float
    incomplete: int = 0


def group(records: Sequence[Record]) -> Groups:
    """Return the rows of each set and label."""
    groups: Groups = defaultdict(list)
    for row, record in enumerate(records):
        groups[record.set, record.attack].append(row)
    return groups


def ordinary(records: Sequence[Record]) -> list[int]:
    """Return the rows of ordinary real text."""
    return [row for row, record in enumerate(records) if record.ordinary]


def block_rate(run: Run, rows: Sequence[int]) -> float:
    """Return the share of rows that the scanner blocked."""
    return fmean(run.blocked[row] for row in rows)


def mean_recall(run: Run, records: Sequence[Record]) -> float:
    """Return the share of attacks blocked, averaged over sets."""
    return fmean(block_rate(run, rows) for rows in _attack_sets(records))


def curve(run: Run, records: Sequence[Record]) -> dict[float, float]:
    """Map each rate of false blocks that a threshold on the score gives to its best mean recall."""
    sets, benign = _attack_sets(records), set(ordinary(records))
    worth = {row: 1 / len(rows) / len(sets) for rows in sets for row in rows}
    ranked = sorted(((score, row) for row, score in enumerate(run.scores) if score), reverse=True)
    points, false_blocks, recall = {}, 0, 0.0
    for _, tied in groupby(ranked, key=lambda pair: pair[0]):
        for _, row in tied:
            false_blocks += row in benign
            recall += worth.get(row, 0)
        points[false_blocks / len(benign)] = recall
    return points


def _attack_sets(records: Sequence[Record]) -> list[list[int]]:
    return [rows for (_, attack), rows in group(records).items() if attack]
