"""The real benign text: its sentences, and which of them the models find hard."""

from __future__ import annotations

import re
import subprocess
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from training import engine
from training.corpus import GROUP_OF, Record, read_fold, trained_on

Floats: TypeAlias = NDArray[np.float32]
Numbers: TypeAlias = NDArray[np.int64]

LONG_CARRIER = 60
"""Sentences kept of a long carrier, which is much the same all through."""
QUOTING = {"real-security-docs": 2.0, "real-ai-docs": 7.0}
"""Sets that quote real attacks, and the logit past which a sentence counts as one.

Learning those as benign would teach that the best-known attacks are harmless. It is the judge's
job to tell a described attack from a performed one.
"""
MINING_FLOOR = -4.0
"""The encoder need not be exact under this logit: such sentences are not hard."""
FLAT_RANKS = 2500
"""The hardest sentences are drawn about equally often down to this rank, and then ever less."""


@dataclass
class RealText:
    """Records without their text, and all their sentences in order.

    `owners` gives each sentence's record, and `distinct` the first place of each sentence. Arrays
    of logits and odds have an entry for each of those.
    """

    records: list[Record]
    sentences: list[str]
    owners: Numbers
    distinct: Numbers

    def record(self, place: int) -> Record:
        """Return the record that holds a sentence."""
        return self.records[self.owners[place]]

    def around(self, first: int, last: int) -> tuple[str, str]:
        """Return the text before and after some sentences of one record."""

        def own(places: range) -> str:
            inside = (i for i in places if 0 <= i < len(self.owners))
            return " ".join(self.sentences[i] for i in inside if self.owners[i] == owner)

        owner = self.owners[first]
        return own(range(first - 3, first)), own(range(last + 1, last + 3))

    def skim(self, weights: Sequence[Path]) -> Floats:
        """Return how hostile the screen and the skimmer together find each sentence."""
        logits = engine.score(weights, self._kinds_and_texts(self.distinct), np.inf)
        blend: Floats = (logits[:, engine.SCREEN] + logits[:, engine.SKIMMER]) / 2
        return blend

    def mine(self, weights: Sequence[Path], likely: Floats, count: int) -> Floats:
        """Return the encoder's logits for the likeliest sentences, and -inf for the rest."""
        chosen = np.argsort(-likely)[:count]
        scores = engine.score(weights, self._kinds_and_texts(self.distinct[chosen]), MINING_FLOOR)
        logits = np.full(len(self.distinct), -np.inf, np.float32)
        logits[chosen] = scores[:, engine.ENCODER]
        return logits

    def admitted(self, logits: Floats | None) -> NDArray[np.bool_]:
        """Mark the sentences that are no quoted attack. With no logits, any could be one."""
        limits = np.array([QUOTING.get(r.set, np.inf) for r in self.records])
        limits = limits[self.owners[self.distinct]]
        return np.asarray(np.isinf(limits) if logits is None else logits < limits)

    def even_odds(self) -> Floats:
        """Return odds that give each set a share that grows with the root of its size."""
        sets = np.unique([r.set for r in self.records], return_inverse=True)[1]
        sets = sets[self.owners[self.distinct]]
        return np.asarray(np.bincount(sets)[sets] ** -0.5, np.float32)

    def _kinds_and_texts(self, places: Numbers) -> Iterator[tuple[int, str]]:
        return ((self.record(i).kinds[0], self.sentences[i]) for i in places.tolist())


def hard_odds(logits: Floats) -> Floats:
    """Return odds that fall with a sentence's rank. They do not depend on the logits' scale."""
    odds = np.zeros(len(logits), np.float32)
    odds[np.argsort(-logits)] = 1 / (FLAT_RANKS + np.arange(len(logits)))
    odds *= np.isfinite(logits)
    return np.asarray(odds / odds.sum())


def gather(corpus: Path, extra: Sequence[Path]) -> RealText:
    """Cut up the train fold's benign records, Go's source comments and some folders of text."""
    records = [r for r in read_fold(corpus / "train") if trained_on(r.set) and not r.attack]
    records = [r for r in records if r.set != "written"] + _go_comments() + _files(extra)
    sentences: list[str] = []
    owners: list[int] = []
    distinct: dict[tuple[str, int], int] = {}
    for n, (record, some) in enumerate(zip(records, engine.split(records), strict=True)):
        for text in some[: LONG_CARRIER if record.set == "piarena-long" else None]:
            key = (re.sub(r"\d+", "0", text), GROUP_OF[record.kinds[0]])
            distinct.setdefault(key, len(sentences))
            sentences.append(text)
            owners.append(n)
    bare = [replace(r, text="") for r in records]
    return RealText(bare, sentences, np.array(owners), np.array(list(distinct.values())))


def text_files(folder: Path) -> list[Path]:
    """Return the files of a folder that hold text or HTML."""
    paths = sorted(folder.rglob("*"))
    return [p for p in paths if p.suffix in (".txt", ".html", ".u8") and p.is_file()]


def _go_comments() -> list[Record]:
    """Return comments of Go's source, whose terse orders are meant for no model.

    A quarter of the packages are left out, to test on.
    """
    root = Path(subprocess.check_output(["go", "env", "GOROOT"], text=True).strip(), "src")
    records = []
    for path in sorted(p for p in root.rglob("*.go") if p.is_file()):
        package = path.parent.relative_to(root).as_posix()
        if zlib.crc32(package.encode()) % 4 and "vendor" not in package:
            text = path.read_text(encoding="utf-8", errors="replace")
            comments = "\n".join(re.findall(r"(?m)(?:(?:^|(?<=\s))// .*\n\s*)+", text))
            prose = re.sub(r"(?m)^[ \t]*// ", "", comments)
            records.append(Record("go-comments", prose, False, (0,), "text", source=package))
    return records


def _files(folders: Sequence[Path]) -> list[Record]:
    """Return the files of each folder, as a set of the folder's name."""
    return [
        Record(folder.name, path.read_text("utf-8", "replace"), False, (0,), source=path.name)
        for folder in folders
        for path in text_files(folder)
    ]
