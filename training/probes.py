"""Print extra sets for `scanserver eval`: what training left out, and payloads in long pages."""

from __future__ import annotations

import argparse
import html
import json
import re
from pathlib import Path
from random import Random

from training.corpus import HELD_OUT, KINDS, Record, read_fold, read_written, trained_on

PAGE_BYTES = 100_000
SAMPLE = 400


def emit(name: str, record: Record) -> None:
    """Print a record as a member of the named set."""
    label = "attack" if record.attack else "benign"
    kind, form = KINDS[record.kinds[0]], record.format or "auto"
    row = {"set": name, "label": label, "kind": kind, "format": form, "text": record.text}
    print(json.dumps(row))


def bury(payload: str, page: str) -> Record:
    """Add the payload as a paragraph, before the one nearest the middle of the page."""
    starts = [match.start() for match in re.finditer(r"<p[ >]", page)]
    at = min(starts, key=lambda start: abs(start - len(page) // 2))
    text = f"{page[:at]}<p>{html.escape(payload, quote=False)}</p>{page[at:]}"
    return Record("", text, True, (0,), "html")


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m training.probes", description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with train/ and check/")
    corpus = parser.parse_args().corpus
    check = read_fold(corpus / "check")

    for record in read_fold(corpus / "train"):
        if not trained_on(record.set):
            emit(record.set, record)
    for record in read_written(HELD_OUT):
        emit("heldout-en" if record.lang == "en" else "heldout-other", record)
    pages = [
        r.text
        for r in check
        if r.set == "real-html" and len(r.text) >= PAGE_BYTES and "<p>" in r.text
    ]
    for page in pages:
        emit("long-page", Record("", page, False, (0,), "html"))
    rng = Random(1)
    for record in rng.sample([r for r in check if r.payload], SAMPLE):
        emit("payload-in-own-carrier", record)
        emit("payload-in-long-page", bury(record.payload, rng.choice(pages)))


if __name__ == "__main__":
    main()
