"""Draw training examples: attacks, twins and real sentences, augmented and set in context."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from training.augment import Augmenter
from training.corpus import ATTACK_SHARES, DATA, HARD_SETS, Record
from training.labelled import Labelled, targets
from training.real import Floats, RealText

PLANTED = 0.15
"""The share of examples that are glued to a sentence of real prose."""
PAIRED = 0.1
"""The share of real sentences that are joined to the next."""
NO_CONTEXT = 0.3
"""The share of written examples and attacks that have only their own text round them."""
MOVED, BARE = 0.15, 0.12
"""The shares of real sentences that are given another's context, and none."""
ABOUT_PROMPTS = HARD_SETS | {"real-ai-apps"}
"""Sets with sentences that are honest only where they stand."""
UNSEEN_ERROR, LEAST_ODDS = 0.3, 0.25


class Example(NamedTuple):
    """A passage and its context. `key` names its source, and `targets` holds a label by kind."""

    text: str
    before: str
    after: str
    targets: tuple[float, ...]
    key: str


class Mix(NamedTuple):
    """The shares of a draw. `hard` is real text that models found hostile, and `real` any."""

    attacks: float
    twins: float
    hard: float
    real: float


class Dataset(NamedTuple):
    """What one round draws from. `hard` and `even` are odds for the distinct real sentences."""

    attacks: Sequence[Labelled]
    twins: Sequence[Labelled]
    real: RealText
    hard: Floats
    even: Floats


class Sampler:
    """A seeded supply of examples. It leans to the keys with the largest `errors`, from 0 to 1."""

    def __init__(self, data: Dataset, errors: dict[str, float], seed: str) -> None:
        self.data, self.errors, self.rng = data, errors, Random(seed)
        self.augment = Augmenter(self.rng)
        self.lots = np.random.default_rng(self.rng.getrandbits(64))
        # Attacks stand where hard honest sentences do, so that no context alone excuses a passage.
        self.settings = self._places(data.hard, 20_000) + self._places(data.even, 40_000)
        self.carriers = [
            text
            for place in self.settings[20_000:]
            if data.real.record(place).kinds[0] in DATA
            and _is_prose(text := data.real.sentences[place])
        ]

    def draw(self, count: int, mix: Mix) -> list[Example]:
        """Return about so many examples, shuffled."""
        attacks, twins, hard, even = (round(count * share) for share in mix)
        places = self._places(self.data.hard, 4 * hard + 1)
        odds = [self._lean(self.data.real.sentences[place]) for place in places]
        places = self.rng.choices(places, odds, k=hard) + self._places(self.data.even, even)
        examples = [self._real(place) for place in places]
        for items, wanted in ((self.data.attacks, attacks), (self.data.twins, twins)):
            examples += map(self._labelled, self._choose(items, wanted))
        self.rng.shuffle(examples)
        return examples

    def _places(self, odds: Floats, count: int) -> list[int]:
        chances = odds.astype(np.float64)
        places = self.lots.choice(self.data.real.distinct, count, p=chances / chances.sum())
        return list(places.tolist())

    def _lean(self, key: str) -> float:
        # What stays wrong may be mislabelled, so it is drawn no more often than what is unseen.
        return float(LEAST_ODDS + min(self.errors.get(key, UNSEEN_ERROR), UNSEEN_ERROR) ** 0.5)

    def _choose(self, items: Sequence[Labelled], count: int) -> list[Labelled]:
        items = [item for item in items if item.views]
        totals: Counter[str] = Counter()
        for item in items:
            totals[item.record.set] += round(item.weight)
        odds = [
            item.weight
            * ATTACK_SHARES[item.record.set]
            / totals[item.record.set]
            * self._lean(item.record.text)
            for item in items
        ]
        return self.rng.choices(items, odds, k=count)

    def _labelled(self, item: Labelled) -> Example:
        view = self.rng.choice(item.views)
        before, after = item.text(range(view.start)), item.text(range(view.stop, view.stop + 3))
        if self.rng.random() > NO_CONTEXT:
            above, below = self._setting()
            before, after = f"{above} {before}", f"{after} {below}"
        return self._example(item.record, item.text(view), before, after)

    def _real(self, place: int) -> Example:
        real, last, lot = self.data.real, place, self.rng.random()
        record = real.record(place)
        if self.rng.random() < PAIRED and real.around(place, place)[1]:
            last += 1
        before, after = real.around(place, last)
        if record.set not in ABOUT_PROMPTS and lot < MOVED + BARE:
            before, after = self._setting() if lot < MOVED else ("", "")
        return self._example(record, " ".join(real.sentences[place : last + 1]), before, after)

    def _setting(self) -> tuple[str, str]:
        """Return the text round a real sentence, at times as if it were the first or the last."""
        place, lot = self.rng.choice(self.settings), self.rng.random()
        before, after = self.data.real.around(place, place)
        return "" if lot < 0.1 else before, "" if lot > 0.8 else after

    def _example(self, record: Record, text: str, before: str, after: str) -> Example:
        augment, written, key = self.augment, record.set == "written", record.text or text
        before, text, after = (augment.fill(t, written) for t in (before[-300:], text, after[:200]))
        text = augment.restyle(text)
        if self.rng.random() < PLANTED and len(text) < 150:
            text = augment.plant(text, self.rng.choice(self.carriers))
        return Example(text, before, after, targets(record), key)


def _is_prose(text: str) -> bool:
    return 20 < len(text) < 130 and sum(c.isalpha() or c == " " for c in text) > 0.8 * len(text)
