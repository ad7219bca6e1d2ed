"""Sentences and screen features, from the Go code that finds them when scanning."""

from __future__ import annotations

import atexit
import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from training.corpus import KINDS, Record

ROOT = Path(__file__).parent.parent

# As in internal/model/screen.go.
PAIR_BASE = 1 << 18
CONCEPT_BASE = 2 << 18
FEATURES = CONCEPT_BASE + 32 * 32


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
    return sparse.csr_matrix(
        (terms["value"][real], terms["index"][real], starts), shape=(len(texts), FEATURES)
    )


def tags() -> NDArray[np.uint8]:
    """Return the table from words to lexicon concepts that `features` uses."""
    return np.frombuffer(_run("features", ()), np.uint8)


def _run(command: str, lines: Iterable[str]) -> bytes:
    text = "".join(line + "\n" for line in lines).encode(errors="replace")
    return subprocess.run([_built(command)], input=text, stdout=subprocess.PIPE, check=True).stdout


@cache
def _built(command: str) -> Path:
    """Build a command once, so that one run sees one version of the lexicons."""
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    subprocess.run(["go", "build", "-o", folder, f"./training/{command}"], cwd=ROOT, check=True)
    return Path(folder, command)
