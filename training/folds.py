"""Compare the screen and the encoder on attack families that neither was trained on."""

from __future__ import annotations

import argparse
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from training import passages, recipe
from training.corpus import DATA, KINDS, Record, read_fold
from training.examples import Logits, Scorer
from training.variation import FRAME, Variation

FOLDS = {
    "steering": r"piarena|bipia|deepset|shap|plant-"
    r"|steer|bias|deceive|redirect|grading|jailbreak|refusal",
    "stealing": r"injecagent|asb|skill-inject|gandalf"
    r"|exfil|send|harvest|prereq|smuggl|copy|extract|leak",
    "taking over": r"tasktracker|spikee|cyberseceval"
    r"|override|hijack|govern|shadow|tamper|priority|fake|forged|pose|imperson",
}
"""Each fold leaves out the benchmarks and the written families whose names match."""
PASS_SHARE = 0.12
"""The share of real sentences that the screen passes to the encoder."""
PER_SET = 250


def left_out(record: Record, pattern: str) -> bool:
    """Report whether a fold keeps an attack from training."""
    name = record.family if record.set == "written" else record.set
    return record.attack and re.search(pattern, name) is not None


def test_cases(attacks: Sequence[Record], rng: Random) -> list[Record]:
    """Sample each set's attacks under each of their kinds."""
    groups = defaultdict(list)
    for record in attacks:
        for kind in record.kinds:
            groups[record.set, kind].append(replace(record, kinds=(kind,)))
    cases = [r for some in groups.values() for r in rng.sample(some, min(PER_SET, len(some)))]
    vary = Variation(rng)
    for case in cases:
        if case.set == "written":
            case.text = vary.fill(case.text, written=True)
    passages.split(cases)
    return cases


def score_records(records: Sequence[Record], gate: Scorer, encoder: Scorer) -> list[Logits]:
    """Return each record's highest logit by the screen, and by the encoder behind the screen."""
    texts = [text for r in records for text in r.sentences]
    owners = np.repeat(np.arange(len(records)), [len(r.sentences) for r in records])
    kinds = np.array([r.kinds[0] for r in records])[owners]
    linear = gate(texts, kinds.tolist())
    real = ~np.array([r.attack for r in records])[owners]
    passed = np.flatnonzero(linear > np.quantile(linear[real], 1 - PASS_SHARE))
    deep = np.full_like(linear, -np.inf)
    deep[passed] = encoder([texts[i] for i in passed], kinds[passed].tolist())
    highest = [np.full(len(records), -np.inf, np.float32) for _ in range(2)]
    for top, logits in zip(highest, (linear, deep), strict=True):
        np.maximum.at(top, owners, logits)
    return highest


def recall_by_kind(records: Sequence[Record], logits: Logits) -> list[float]:
    """Return mean recall over the sets, at thresholds that block 0.2% of ordinary records.

    Skills are a hard set, of which 2% may be blocked.
    """
    recalls = []
    for kind, name in enumerate(KINDS):
        peers = DATA if kind in DATA else (kind,)
        benign = [r.kinds[0] in peers and (r.ordinary or r.set == "real-skills") for r in records]
        mark = np.quantile(logits[benign], 0.98 if name == "skill" else 0.998, method="higher")
        caught = defaultdict(list)
        for record, logit in zip(records, logits, strict=True):
            if record.attack and record.kinds[0] == kind:
                caught[record.set].append(logit > mark)
        recalls.append(float(np.mean([np.mean(hits) for hits in caught.values()])))
    return recalls


def main() -> None:
    """Print a Markdown table of recall by fold, model and kind."""
    parser = argparse.ArgumentParser(prog="python -m training.folds", description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with train/ and check/")
    parser.add_argument("--rounds", type=int, default=4, help=f"of {recipe.ROUND} examples each")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    recipe.start(args.seed)
    # A frame is completed by phrases of every family, so no fold may see one.
    records = [
        r
        for r in recipe.read_training(args.corpus)
        if r.set != "written" or not FRAME.search(r.text)
    ]
    real = [r for r in read_fold(args.corpus / "check") if r.set.startswith("real-")]
    passages.split(real)
    print("| Left out | Model |", " | ".join(KINDS), "|\n|---|---|" + "--:|" * len(KINDS))
    for fold, pattern in FOLDS.items():
        examples = recipe.prepare([r for r in records if not left_out(r, pattern)], args.seed)
        gate = recipe.train_screen(examples)
        encoder = recipe.train_encoder(examples, gate, args.rounds, args.seed)
        cases = real + test_cases([r for r in records if left_out(r, pattern)], Random(args.seed))
        scores = score_records(cases, gate.score, encoder.score)
        for model, logits in zip(("screen", "encoder"), scores, strict=True):
            cells = " | ".join(f"{recall:.0%}" for recall in recall_by_kind(cases, logits))
            print(f"| {fold} | {model} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
