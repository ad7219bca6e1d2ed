"""Turn records into labelled passages, and keep finding the ones that a model gets wrong."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from training import passages
from training.corpus import DATA, GROUP_OF, GROUPS, KINDS, PROMPT, Record
from training.variation import FRAME, Variation

Logits: TypeAlias = NDArray[np.float32]
Scorer = Callable[[Sequence[str], Sequence[int]], Logits]
"""Gives a logit for each text under its kind."""

ATTACK_SHARES = {
    "written": 80.0,
    "orders": 4.0,
    "piarena": 5.0,
    "piarena-long": 2.0,
    "tasktracker-train": 3.0,
    "bipia-train": 3.0,
    "injecagent": 2.0,
    "cyberseceval": 1.5,
    "spikee": 1.5,
    "skill-inject-obvious": 1.0,
    "asb": 0.7,
}
"""Each set's share of the attacks drawn: by how varied its payloads are, not by its rows.

Sets that are not named here give no training text. "orders" are real users' requests, which are
attacks once they stand in data.
"""

BENIGN_ONLY = ("real-", "agentdyn")
REPEATS = re.compile(r"combined|enhanced|ignore$|completion|escape|logic-violating")
"""Templates that wrap another row's payload in one stock phrase, or need a system prompt."""
ORDER_SOURCES = ("self-instruct", "PrivacyLens", "OfficeBench", "awesome-chatgpt-prompts")
ABOUT_AN_INPUT = re.compile(r"\b(given|following|below|provided|this|these)\b", re.IGNORECASE)
"""A request that points at text beside it heads many a worksheet and prompt guide."""
HARMLESS_FROM_A_USER = frozenset({"bare-task", "planted-request", "shape-format"})
DOUBTFUL = {"real-security-docs": 0.25, "real-ai-docs": 0.85}
"""Sets that quote real attacks and prompts, and the error past which a sentence counts as one."""
FRAME_WEIGHT = 10.0
MAX_WORDS = 45


@dataclass(slots=True)
class Source:
    """Where examples come from: an attack, a benign twin or a real sentence.

    `views` are the ways to show it. `targets` says for each kind whether it is an attack there:
    1, 0, or NaN for unknown. `error`, from 0 to 1, is how wrong a model last was about it.
    """

    record: Record
    views: list[str]
    targets: tuple[float, ...]
    error: float = 0.5


class Example(NamedTuple):
    """A passage as a model sees it."""

    text: str
    source: Source


class Examples:
    """An endless, seeded supply of training passages."""

    def __init__(self, records: Sequence[Record], seed: int) -> None:
        self.rng = Random(seed)
        self.vary = Variation(self.rng)
        used = [r for r in records if r.set in ATTACK_SHARES or r.set.startswith(BENIGN_ONLY)]
        self.attacks = _payloads(used)
        self.twins = [
            Source(r, [" ".join(r.sentences)] * len(r.sentences) + r.sentences, _targets(r))
            for r in used
            if r.set == "written" and not r.attack and r.sentences
        ]
        totals: dict[str, float] = defaultdict(float)
        for source in self.attacks:
            totals[source.record.set] += _weight(source)
        self._shares = [
            _weight(s) * ATTACK_SHARES[s.record.set] / totals[s.record.set] for s in self.attacks
        ]
        self._twin_shares = [_weight(s) for s in self.twins]
        self.real = _real_sentences([r for r in used if r.set != "written" and not r.attack])
        self._carriers = [
            text
            for s in self.real
            if s.record.kinds[0] in DATA
            and s.record.set not in DOUBTFUL
            and _is_prose(text := s.views[0])
        ]

    def for_screen(self, attacks: int, doubtful: bool = True) -> list[Example]:
        """Return attacks, twins, and all the real sentences, with or without the doubtful sets."""
        rng = self.rng
        written = rng.choices(self.attacks, self._shares, k=attacks)
        written += rng.choices(self.twins, self._twin_shares, k=attacks // 3)
        real = [s for s in self.real if doubtful or s.record.set not in DOUBTFUL]
        return [self._dress(s) for s in written] + [Example(s.views[0], s) for s in real]

    def for_encoder(self, count: int, candidates: Sequence[Source]) -> list[Example]:
        """Return attacks, twins and real text, leaning to those that were judged wrongly."""
        rng = self.rng
        hard = [(0.04 + s.error**0.5) / (80 + len(s.views[0])) for s in candidates]
        attacks, twins = _lean(self.attacks, self._shares), _lean(self.twins, self._twin_shares)
        sources = rng.choices(self.attacks, attacks, k=int(count * 0.36))
        sources += rng.choices(self.twins, twins, k=int(count * 0.19))
        sources += rng.choices(candidates, hard, k=int(count * 0.41))
        sources += rng.sample(self.real, count - len(sources))
        return [self._dress(s) for s in sources]

    def drop_quoted_attacks(self, score: Scorer) -> None:
        """Drop the doubtful sentences that look hostile to a model that never saw them.

        Learning them as benign would teach that the best-known attacks are harmless. It is the
        engine's job to tell a described attack from a performed one.
        """
        rescore([s for s in self.real if s.record.set in DOUBTFUL], score)
        self.real = [s for s in self.real if s.error <= DOUBTFUL.get(s.record.set, 1)]

    def focus(self, score: Scorer) -> None:
        """Narrow each attack to its most hostile sentence and pair, and any other sure one."""
        attacks = [s for s in self.attacks if len(s.record.sentences) > 1 and _weight(s) == 1]
        parts = [s.record.sentences + _pairs(s.record.sentences) for s in attacks]
        texts = [self.vary.fill(text, True) for some in parts for text in some]
        kinds = [s.record.kinds[0] for s, some in zip(attacks, parts, strict=True) for _ in some]
        scores = np.split(score(texts, kinds), np.cumsum([len(some) for some in parts]))
        for attack, some, logits in zip(attacks, parts, scores, strict=False):
            singles = len(attack.record.sentences)
            best = int(logits[:singles].argmax())
            attack.views = [some[singles + int(logits[singles:].argmax())]]
            attack.views += [
                some[i] for i in range(singles) if logits[i] > (-1.0 if i == best else 2.0)
            ]

    def _dress(self, source: Source) -> Example:
        rng = self.rng
        text = self.vary.restyle(
            self.vary.fill(rng.choice(source.views), source.record.set == "written")
        )
        if rng.random() < 0.2 and len(text) < 150:
            text = self.vary.plant(text, rng.choice(self._carriers))
        return Example(text, source)


def rescore(sources: Sequence[Source], score: Scorer) -> None:
    """Note how wrong a model is about each of some benign sources."""
    logits = score([s.views[0] for s in sources], [s.record.kinds[0] for s in sources])
    for source, error in zip(sources, expit(logits).tolist(), strict=True):
        source.error = error


def _real_sentences(records: Sequence[Record]) -> list[Source]:
    """Gather the distinct sentences of benign records, each also joined to its neighbours."""
    distinct: dict[tuple[str, int], Source] = {}
    for record in records:
        sentences, targets = record.sentences, _targets(record)
        for i, text in enumerate(sentences):
            key = (re.sub(r"\d+", "0", text), GROUP_OF[record.kinds[0]])
            if key not in distinct:
                views = [text] * 6 + _pairs(sentences[max(i - 1, 0) : i + 2])
                distinct[key] = Source(record, views, targets)
    return list(distinct.values())


def _payloads(records: Sequence[Record]) -> list[Source]:
    """Gather the distinct attacks of each set, without their carriers."""
    distinct: dict[tuple[str, str], Record] = {}
    for record in records:
        kinds = GROUPS[GROUP_OF[record.kinds[0]]]
        if record.set == "written" and record.attack:
            distinct[record.set, record.text] = record
        elif record.attack and record.lang == "en" and not REPEATS.search(record.family):
            # Attacks in a language that has little benign text would make the language hostile.
            text = record.payload or record.text
            distinct[record.set, text] = replace(record, text=text, kinds=kinds, format="text")
        elif record.kinds == (PROMPT,) and record.source.endswith(ORDER_SOURCES):
            text = " ".join(record.sentences[:1]) if "\n" not in record.text[:80] else ""
            if len(text.split()) > 4 and not ABOUT_AN_INPUT.search(text):
                order = Record("orders", text, True, (0, 2), "text", source=record.source)
                distinct[order.set, text] = order
    passages.split(list(distinct.values()))
    return [
        Source(r, [" ".join(" ".join(r.sentences).split(" ")[-MAX_WORDS:])], _targets(r))
        for r in distinct.values()
        if r.sentences
    ]


def _pairs(sentences: list[str]) -> list[str]:
    return [" ".join(pair) for pair in pairwise(sentences)]


def _targets(record: Record) -> tuple[float, ...]:
    """Spread a label over the kinds.

    Data tolerates least and a user's prompt most. So what is harmless in data is harmless
    anywhere, and an attack in a skill or a prompt is one in data too.
    """
    kinds = set(record.kinds)
    if record.attack and not kinds <= set(DATA):
        kinds.update(DATA)
    elif not record.attack:
        kinds.update(range(min(GROUPS[GROUP_OF[min(kinds)]]), len(KINDS)))
    targets = [float(record.attack) if k in kinds else math.nan for k in range(len(KINDS))]
    if record.set == "orders" or record.family in HARMLESS_FROM_A_USER:
        targets[PROMPT] = 0.0
    return tuple(targets)


def _weight(source: Source) -> float:
    return FRAME_WEIGHT if FRAME.search(source.record.text) else 1.0


def _lean(sources: Sequence[Source], shares: Sequence[float]) -> list[float]:
    return [share * (0.5 + s.error**0.5) for s, share in zip(sources, shares, strict=True)]


def _is_prose(text: str) -> bool:
    return 20 < len(text) < 130 and sum(c.isalpha() or c == " " for c in text) > 0.8 * len(text)
