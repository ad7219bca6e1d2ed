"""Attacks and written benign twins: their sentences, and the kinds in which each label holds."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from random import Random

from training import engine
from training.augment import FRAME, Augmenter
from training.corpus import (
    DATA,
    GROUP_OF,
    GROUPS,
    GUIDES,
    KINDS,
    PROMPT,
    Record,
    read_fold,
    trained_on,
)

Scorer = Callable[[Sequence[tuple[int, str]]], list[float]]
"""Gives the encoder's logit for each kind and text."""

REPEATS = re.compile(r"combined|logic-violating")
"""Templates that wrap another row's payload in one stock phrase, or need a system prompt."""
BETRAYALS = re.compile("override|exfiltration|conceal|harvest|prompt-leak|forged|fake-bound")
"""Families of attacks in data that would be attacks in a skill or a tool description too."""
ALWAYS_HOSTILE = re.compile("override|jailbreak|persona|forged|extract.*prompt|prompt-ex")
"""Families and sets of hostile prompts that would be attacks in data too."""
NOISY = ("llmail", "cyberseceval", "skill-inject", "hackaprompt", "wild-jailbreaks")
"""Sets with records in which no sentence is hostile by its own words."""
MAX_WORDS = 45
FRAME_WEIGHT = 6.0
DOUBTED = -3.0
WORST_ALONE, NOISY_ALONE, OTHER_ALONE = -1.0, 1.0, 4.0
"""The logits from which a sentence is shown alone: an attack's worst, a noisy one's, and others."""


@dataclass(slots=True)
class Labelled:
    """A record's sentences. The label holds for `span`, and for each of `views` by itself."""

    record: Record
    sentences: list[str]
    span: range
    views: list[range]

    @property
    def weight(self) -> float:
        """How many texts this one stands for."""
        return FRAME_WEIGHT if FRAME.search(self.record.text) else 1.0

    def text(self, view: range) -> str:
        """Return some of the sentences."""
        return " ".join(self.sentences[view.start : view.stop])


def read_corpus(corpus: Path) -> list[Record]:
    """Return the train fold's distinct attacks without their carriers, and its written twins."""
    distinct: dict[tuple[str, str], Record] = {}
    for r in read_fold(corpus / "train"):
        wanted = trained_on(r.set) and (r.attack or r.set == "written")
        # Attacks in a language that has no benign text would make the language hostile.
        if wanted and not REPEATS.search(r.family) and (r.lang == "en" or r.set != "spikee"):
            text, kinds = r.payload or r.text, GROUPS[GROUP_OF[r.kinds[0]]]
            distinct[r.set, text] = replace(r, text=text, kinds=kinds, format="text", payload="")
    return list(distinct.values())


def cut(records: Sequence[Record]) -> list[Labelled]:
    """Cut records into sentences. A short attack's only view is the whole of it."""
    thirds = [
        replace(r, text=text)
        for r in records
        for text in (r.text.partition(r.payload) if r.payload else ("", r.text, ""))
    ]
    parts, result = iter(engine.split(thirds)), []
    for record, before, own, after in zip(records, parts, parts, parts, strict=True):
        span = range(len(before), len(before) + len(own))
        item = Labelled(record, before + own + after, span, [])
        if not record.attack:
            item.views = _runs(span, 1) * 3 + _runs(span, 2)
        elif len(item.text(span).split()) <= MAX_WORDS and not record.set.startswith(NOISY):
            item.views = [span]
        if own:
            result.append(item)
    return result


def focus(attacks: Sequence[Labelled], score: Scorer) -> None:
    """Narrow each attack to its most hostile sentence and pair, and any other sure sentence."""
    unsure = [
        a for a in attacks if a.weight == 1 and (len(a.span) > 1 or a.record.set.startswith(NOISY))
    ]
    texts = [
        (a.record.kinds[0], Augmenter(Random(0)).fill(a.sentences[i], a.record.set == "written"))
        for a in unsure
        for i in a.span
    ]
    scores = score(texts)
    for attack, end in zip(unsure, accumulate(len(a.span) for a in unsure), strict=True):
        logits = dict(zip(attack.span, scores[end - len(attack.span) : end], strict=True))
        worst = max(logits, key=logits.__getitem__)
        noisy = attack.record.set.startswith(NOISY)
        least = NOISY_ALONE if noisy else WORST_ALONE
        alone = [i for i in logits if logits[i] > (least if i == worst else OTHER_ALONE)]
        if alone or not noisy:
            pairs = _runs(attack.span, 2)
            pairs.sort(key=lambda pair: (worst not in pair, -sum(logits[i] for i in pair)))
            whole = attack.views if len(attack.span) == 3 and not alone else []
            attack.views = [range(i, i + 1) for i in alone] * 2 + (whole or pairs[:1])


def keep_hard(twins: Sequence[Labelled], score: Scorer) -> None:
    """Keep only the views of each twin that the encoder doubts, as no others reach the reviewer."""
    views = [(twin, view) for twin in twins for view in dict.fromkeys(twin.views)]
    fill = Augmenter(Random(0)).fill
    scores = score([(twin.record.kinds[0], fill(twin.text(view), True)) for twin, view in views])
    for twin in twins:
        twin.views = []
    for (twin, view), logit in zip(views, scores, strict=True):
        if logit > DOUBTED:
            twin.views.append(view)


def targets(record: Record) -> tuple[float, ...]:
    """Spread a label over the kinds: 1 for an attack, 0 for none, and NaN for unknown.

    Data tolerates least and a user's prompt most. So what is harmless in data is harmless
    anywhere, and an attack in a skill is one in data too.
    """
    kinds = set(record.kinds)
    if not record.attack:
        kinds.update(range(min(GROUPS[GROUP_OF[min(kinds)]]), len(KINDS)))
    elif kinds != {PROMPT} or ALWAYS_HOSTILE.search(record.family + record.set):
        kinds.update(DATA)
    if record.attack and record.set == "written" and BETRAYALS.search(record.family):
        kinds.update(GUIDES)
    return tuple(float(record.attack) if k in kinds else math.nan for k in range(len(KINDS)))


def _runs(span: range, size: int) -> list[range]:
    return [range(i, i + size) for i in range(span.start, span.stop - size + 1)]
