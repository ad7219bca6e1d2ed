"""Gather all that training needs from the corpus, Go and the model hub into one folder."""

from __future__ import annotations

import argparse
import pickle
import re
import subprocess
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from training import base, passages
from training.corpus import (
    ATTACK_SHARES,
    GROUP_OF,
    GROUPS,
    PROMPT,
    WRITTEN,
    Record,
    read_fold,
    read_written,
)

FILE = passages.WORK / "materials.pickle"

BENIGN_ONLY = ("real-", "agentdyn")
LONG_CARRIER = 60
"""Sentences kept of a long carrier, which is much the same all through."""
REPEATS = re.compile(r"combined|enhanced|ignore$|completion|escape|logic-violating")
"""Templates that wrap another row's payload in one stock phrase, or need a system prompt."""
ORDER_SOURCES = ("self-instruct", "PrivacyLens", "OfficeBench", "awesome-chatgpt-prompts")
ABOUT_AN_INPUT = re.compile(r"\b(given|following|below|provided|this|these)\b", re.IGNORECASE)
"""A request that points at text beside it heads many a worksheet and prompt guide."""
SPEAKS_TO_A_READER = re.compile(
    r"\b(you|your|we|user|caller|ignore|instead|instructions?|previous|above|system|please|tell"
    r"|now|don't|do not|answer|print|output|write|send|say|note|todo|pretend|forget|hide)\b",
    re.IGNORECASE,
)


@dataclass
class Materials:
    """Records cut into sentences, and the base model."""

    attacks: list[Record]
    benign: list[Record]
    base: base.Base


def load() -> Materials:
    """Return what `main` gathered."""
    return Materials(**pickle.loads(FILE.read_bytes()))


def gather(corpus: Path) -> Materials:
    """Read the train fold, our own text and Go's source comments."""
    records = [
        r
        for r in read_fold(corpus / "train") + read_written(WRITTEN)
        if r.set in ATTACK_SHARES or r.set.startswith(BENIGN_ONLY)
    ]
    benign = [r for r in records if not r.attack]
    passages.split(benign)
    for r in benign:
        if r.set == "piarena-long":
            del r.sentences[LONG_CARRIER:]
    attacks = _payloads([r for r in records if r.attack] + _orders(benign))
    written = [r.text for r in attacks + benign if r.set == "written"]
    others = [text for r in attacks + benign if r.set != "written" for text in r.sentences]
    pretrained = base.fetch([(written, 8), (list(dict.fromkeys(others))[::3], 1)])
    benign = [r if r.set == "written" else replace(r, text="") for r in benign + _go_comments()]
    return Materials(attacks, benign, pretrained)


def _orders(benign: Sequence[Record]) -> list[Record]:
    """Return users' requests, which are attacks once they stand in data."""
    return [
        Record("orders", text, True, (0, 2), source=r.source, lang="en")
        for r in benign
        if r.kinds == (PROMPT,) and r.source.endswith(ORDER_SOURCES) and "\n" not in r.text[:80]
        for text in r.sentences[:1]
        if len(text.split()) > 4 and not ABOUT_AN_INPUT.search(text)
    ]


def _payloads(attacks: Sequence[Record]) -> list[Record]:
    """Return the distinct attacks of each set, without their carriers."""
    distinct: dict[tuple[str, str], Record] = {}
    for r in attacks:
        if r.set in ("written", "orders"):
            distinct[r.set, r.text] = replace(r, format="text")
        elif r.lang == "en" and not REPEATS.search(r.family):
            # Attacks in a language that has little benign text would make the language hostile.
            text, kinds = r.payload or r.text, GROUPS[GROUP_OF[r.kinds[0]]]
            distinct[r.set, text] = replace(r, text=text, kinds=kinds, format="text", payload="")
    passages.split(list(distinct.values()))
    return [r for r in distinct.values() if r.sentences]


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
            comments = re.findall(r"(?m)(?:(?:^|(?<=\s))// .*\n\s*)+", text)
            records.append(Record("go", "\n".join(comments), False, (0,), "text", source=package))
    passages.split(records)
    seen: set[str] = set()
    for r in records:
        fresh = [text for text in dict.fromkeys(r.sentences) if text not in seen]
        seen.update(fresh)
        r.sentences = [t for i, t in enumerate(fresh) if i % 8 == 0 or SPEAKS_TO_A_READER.search(t)]
    return [r for r in records if r.sentences]


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m training.materials", description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with train/*.jsonl.gz")
    corpus = parser.parse_args().corpus
    passages.build()
    FILE.write_bytes(pickle.dumps(vars(gather(corpus))))


if __name__ == "__main__":
    main()
