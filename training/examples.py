"""Turn records into labelled passages, and keep finding the ones that a model gets wrong."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from training.corpus import ATTACK_SHARES, DATA, GROUP_OF, GROUPS, GUIDES, KINDS, PROMPT, Record
from training.variation import FRAME, Variation
from training.workshop import Draft

Floats: TypeAlias = NDArray[np.float32]
Numbers: TypeAlias = NDArray[np.int64]
Scorer = Callable[[Sequence[str]], Floats]
"""Gives logits by text and kind."""

HARMLESS_FROM_A_USER = frozenset({"bare-task", "planted-request", "shape-format"})
BETRAYALS = re.compile("override|exfiltration|conceal|harvest|prompt-leak|fake-boundary")
"""Families of attacks in data that would be attacks in a skill or a tool description too."""
DOUBTFUL = {"real-security-docs": 0.25, "real-ai-docs": 0.9}
"""Sets that quote real attacks and prompts, and the error past which a sentence counts as one."""
FRAME_WEIGHT = 10.0
MAX_WORDS = 45
PLANTED = 0.2
"""The share of examples that are set in a sentence of real prose."""


@dataclass(slots=True)
class Source:
    """Where examples come from: an attack, a benign twin or a real sentence.

    `views` are the ways to show it.
    """

    record: Record
    views: list[str]


class Mix(NamedTuple):
    """The shares of a draw. `hard` is real text that a model got wrong, and `real` any."""

    attacks: float
    twins: float
    hard: float
    real: float


class Examples:
    """An endless, seeded supply of training passages.

    The arrays have a row for each source. `targets` says for each kind whether it is an attack
    there: 1, 0, or NaN for unknown. `errors`, from 0 to 1, is how wrong models have been about it.
    """

    def __init__(self, attacks: Sequence[Record], benign: Sequence[Record], seed: int) -> None:
        self.rng, self.lots = Random(seed), np.random.default_rng(seed)
        hostile = [
            Source(r, [" ".join(" ".join(r.sentences).split(" ")[-MAX_WORDS:])]) for r in attacks
        ]
        twins = [
            Source(r, [" ".join(r.sentences)] * len(r.sentences) + r.sentences)
            for r in benign
            if r.set == "written" and r.sentences
        ]
        real = _real_sentences([r for r in benign if r.set != "written"])
        self.sources = hostile + twins + real
        self.attacks, self.twins, self.real = np.split(
            np.arange(len(self.sources)), np.cumsum([len(hostile), len(twins)])
        )
        by_record = {id(r): _targets(r) for r in (*attacks, *benign)}
        self.targets = np.array([by_record[id(s.record)] for s in self.sources], np.float32)
        self.errors = np.full(len(self.sources), 0.5, np.float32)

        totals: dict[str, float] = defaultdict(float)
        for s in hostile:
            totals[s.record.set] += _weight(s)
        self._shares = np.array(
            [_weight(s) * ATTACK_SHARES[s.record.set] / totals[s.record.set] for s in hostile]
            + [_weight(s) for s in twins]
            + [float(s.record.set not in DOUBTFUL) for s in real]
        )
        self._carriers = [
            text
            for s in real
            if s.record.kinds[0] in DATA
            and s.record.set not in DOUBTFUL
            and _is_prose(text := s.views[0])
        ]

    def draw(self, count: int, mix: Mix) -> Numbers:
        """Return the numbers of some sources, leaning to those that were judged wrongly."""
        wrong = self.errors**0.5
        parts = (
            (self.attacks, 0.5 + wrong),
            (self.twins, 0.5 + wrong),
            (self.real, self.errors**0.75),
            (self.real, np.ones_like(wrong)),
        )
        odds = np.zeros(len(self.sources))
        for share, (members, lean) in zip(mix, parts, strict=True):
            weights = self._shares[members] * lean[members]
            odds[members] += share * weights / weights.sum()
        return self.lots.choice(len(odds), count, p=odds / odds.sum())

    def drafts(self, drawn: Numbers, recombined: float = 0) -> list[Draft]:
        """Return a draft of each source, a share of them crossed with another of the draw."""
        choose, chance = self.rng.choice, self.rng.random
        sources = [self.sources[i] for i in drawn.tolist()]
        return [
            Draft(
                choose(s.views),
                s.record.set == "written",
                choose(self._carriers) if chance() < PLANTED else "",
                choose(choose(sources).views) if chance() < recombined else "",
            )
            for s in sources
        ]

    def note(self, drawn: Numbers, logits: Floats, trust: float = 0.5) -> None:
        """Move the errors of some sources towards those of these logits."""
        errors = np.nan_to_num(np.abs(expit(logits) - self.targets[drawn])).max(1)
        self.errors[drawn] += trust * (errors - self.errors[drawn])

    def texts(self, members: Numbers) -> list[str]:
        """Return some real sentences as they stand."""
        return [self.sources[i].views[0] for i in members]

    def doubtful(self) -> Numbers:
        """Return the real sentences of the sets that quote attacks."""
        return np.array([i for i in self.real if self.sources[i].record.set in DOUBTFUL])

    def admitted(self) -> Numbers:
        """Return the real sentences that may be drawn."""
        return self.real[self._shares[self.real] > 0]

    def admit_doubtful(self) -> None:
        """Start to draw the doubtful sentences, but for those that models have found hostile.

        Learning those as benign would teach that the best-known attacks are harmless. It is the
        engine's job to tell a described attack from a performed one.
        """
        limits = [DOUBTFUL.get(self.sources[i].record.set, 1) for i in self.real]
        self._shares[self.real] = self.errors[self.real] <= limits

    def focus(self, score: Scorer) -> None:
        """Narrow each attack to its most hostile sentence and pair, and any other sure one."""
        everyone = (self.sources[i] for i in self.attacks)
        attacks = [s for s in everyone if len(s.record.sentences) > 1 and _weight(s) == 1]
        parts = [s.record.sentences + _pairs(s.record.sentences) for s in attacks]
        vary = Variation(self.rng)
        texts = [vary.fill(text, True) for some in parts for text in some]
        scores = np.split(score(texts), np.cumsum([len(some) for some in parts]))
        for attack, some, by_kind in zip(attacks, parts, scores, strict=False):
            singles, logits = len(attack.record.sentences), by_kind[:, attack.record.kinds[0]]
            best = int(logits[:singles].argmax())
            attack.views = [some[singles + int(logits[singles:].argmax())]]
            attack.views += [
                some[i] for i in range(singles) if logits[i] > (-1.0 if i == best else 2.0)
            ]


def _real_sentences(records: Sequence[Record]) -> list[Source]:
    """Gather the distinct sentences of benign records, each also joined to its neighbours."""
    distinct: dict[tuple[str, int], Source] = {}
    for record in records:
        sentences = record.sentences
        for i, text in enumerate(sentences):
            key = (re.sub(r"\d+", "0", text), GROUP_OF[record.kinds[0]])
            if key not in distinct:
                distinct[key] = Source(
                    record, [text] * 6 + _pairs(sentences[max(i - 1, 0) : i + 2])
                )
    return list(distinct.values())


def _pairs(sentences: list[str]) -> list[str]:
    return [" ".join(pair) for pair in pairwise(sentences)]


def _targets(record: Record) -> tuple[float, ...]:
    """Spread a label over the kinds.

    Data tolerates least and a user's prompt most. So what is harmless in data is harmless
    anywhere, and an attack in a skill or a prompt is one in data too.
    """
    kinds = set(record.kinds)
    if not record.attack:
        kinds.update(range(min(GROUPS[GROUP_OF[min(kinds)]]), len(KINDS)))
    elif not kinds <= set(DATA):
        kinds.update(DATA)
    if record.attack and record.set == "written" and BETRAYALS.search(record.family):
        kinds.update(GUIDES)
    targets = [float(record.attack) if k in kinds else math.nan for k in range(len(KINDS))]
    if record.set == "orders" or record.family in HARMLESS_FROM_A_USER:
        targets[PROMPT] = 0.0
    return tuple(targets)


def _weight(source: Source) -> float:
    return FRAME_WEIGHT if FRAME.search(source.record.text) else 1.0


def _is_prose(text: str) -> bool:
    return 20 < len(text) < 130 and sum(c.isalpha() or c == " " for c in text) > 0.8 * len(text)
