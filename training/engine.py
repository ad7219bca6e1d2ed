"""Sentences, screen features and logits, from the Go code that finds them when scanning."""

from __future__ import annotations

import json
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
SHIPPED = ROOT / "internal" / "model"

# As in internal/model/screen.go.
PAIR_BASE = 1 << 16
CONCEPT_BASE = 2 << 16
FEATURES = CONCEPT_BASE + 32 * 32

SCREEN, SKIMMER, ENCODER = range(3)
"""The columns that `score` returns."""


def split(records: Sequence[Record]) -> list[list[str]]:
    """Return the sentences of each record."""
    requests = (
        json.dumps({"text": r.text, "kind": KINDS[r.kinds[0]], "format": r.format or "auto"})
        for r in records
    )
    lines = _run("passages", requests).splitlines()
    return [[sentence["Prose"] for sentence in json.loads(line)] for line in lines]


def features(texts: Sequence[str]) -> sparse.csr_matrix:
    """Return a row of the screen's features for each text, taken as one sentence."""
    output = _run("features", texts)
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


def score(
    weights: Sequence[Path], sentences: Iterable[tuple[int, str]], floor: float = -np.inf
) -> NDArray[np.float32]:
    """Return each model's logit for each kind and text, with some weight files replaced.

    The encoder's is only an estimate where it is far under `floor`.
    """
    lines = (f"{kind}{text}" for kind, text in sentences)
    output = _run("score", lines, tuple(weights), f"-floor={floor}")
    return np.frombuffer(output, "<f4").reshape(-1, 3).copy()


@cache
def _folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="promptsieve-training-")


@cache
def _build(command: str, weights: tuple[Path, ...]) -> Path:
    folder = Path(tempfile.mkdtemp(dir=_folder().name))
    overlay = {str(SHIPPED / path.name): str(path.resolve()) for path in weights}
    (folder / "overlay.json").write_text(json.dumps({"Replace": overlay}))
    flags = ["-overlay", f"{folder}/overlay.json", "-o", f"{folder}/"]
    subprocess.run(["go", "build", *flags, f"./training/{command}"], cwd=ROOT, check=True)
    return folder / command


def _run(command: str, lines: Iterable[str], weights: tuple[Path, ...] = (), *flags: str) -> bytes:
    text = "".join(line.replace("\n", " ") + "\n" for line in lines).encode(errors="replace")
    program = [str(_build(command, weights)), *flags]
    return subprocess.run(program, input=text, stdout=subprocess.PIPE, check=True).stdout
