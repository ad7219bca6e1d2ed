"""Sentences and screen features, from the Go code that finds them when scanning."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from training.corpus import KINDS, Record

ROOT = Path(__file__).parent.parent
WORK = ROOT / "bin" / "training"

# As in internal/model/screen.go.
PAIR_BASE = 1 << 16
CONCEPT_BASE = 2 << 16
FEATURES = CONCEPT_BASE + 32 * 32


def build() -> None:
    """Build the commands. They keep the lexicons of that moment for the whole run."""
    commands = ["./training/features", "./training/passages"]
    subprocess.run(["go", "build", "-o", f"{WORK}/", *commands], cwd=ROOT, check=True)


def split(records: Sequence[Record]) -> None:
    """Fill in each record's sentences."""
    requests = (
        json.dumps({"text": r.text, "kind": KINDS[r.kinds[0]], "format": r.format or "auto"})
        for r in records
    )
    for record, line in zip(records, _run("passages", requests).splitlines(), strict=True):
        record.sentences = [sentence["Prose"] for sentence in json.loads(line)]


def features(texts: Sequence[str]) -> sparse.csr_matrix:
    """Return a row of the screen's features for each text, taken as one sentence."""
    output = _run("features", (text.replace("\n", " ") for text in texts))
    terms = np.frombuffer(output, [("index", "<i4"), ("value", "<f4")], offset=PAIR_BASE)
    real = terms["value"] != 0
    starts = np.concatenate([[0], np.flatnonzero(~real) - np.arange(len(texts))])
    rows = sparse.csr_matrix(
        (terms["value"][real], terms["index"][real], starts), shape=(len(texts), FEATURES)
    )
    rows.sum_duplicates()
    return rows


def tags() -> NDArray[np.uint8]:
    """Return the table from words to lexicon concepts that `features` uses."""
    return np.frombuffer(_run("features", ()), np.uint8)


def _run(command: str, lines: Iterable[str]) -> bytes:
    text = "".join(line + "\n" for line in lines).encode(errors="replace")
    return subprocess.run([WORK / command], input=text, stdout=subprocess.PIPE, check=True).stdout
