"""The ways to train a network: from the labels, or from what other networks say."""

from __future__ import annotations

import copy
import logging
from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from training import fitting
from training.batches import DEVICE, Packed, Passages
from training.examples import Examples, Mix, Numbers, Scorer
from training.fitting import Network, Optimizer, misfit
from training.materials import Materials
from training.networks import Encoder
from training.pieces import SPECIALS, UNKNOWN, WORD_MARK
from training.workshop import Workshop

log = logging.getLogger(__name__)

NEIGHBOURS, CLOSE_NEIGHBOURS = 12, 4
PROBE = 60_000
ROUND = 100_000
"""Examples between two looks at which ones are hard."""
TEACHER_ROWS = 128
TRANSFER = Mix(attacks=0.33, twins=0.15, hard=0.27, real=0.25)
RECOMBINED = 0.5
EXIT_SHARE = 0.1


class Teaching(NamedTuple):
    """How to fine-tune the base model. Some pieces are `masked`, and some `swapped` for others."""

    rounds: int
    mix: Mix
    rate: float
    masked: float
    swapped: float = 0
    dropout: float = 0


class Study(NamedTuple):
    """How to learn from lessons.

    Logits are divided by `soften`, so that the loss minds how sure the teachers are. `likeness`
    weighs the distance from the teachers' last state.
    """

    rate: float
    passes: int
    rows: int
    soften: float
    likeness: float = 0


class Lessons(NamedTuple):
    """Passages, with the teachers' mean logits and last states."""

    texts: list[str]
    passages: Packed
    logits: Tensor
    states: Tensor


class School:
    """Holds the base model and the examples. `scale` multiplies each draw's and batch's size."""

    def __init__(self, materials: Materials, seed: int, scale: float) -> None:
        torch.manual_seed(seed)
        torch.backends.cuda.enable_cudnn_sdp(False)  # It compiles again for each size of batch.
        self.scale = scale
        self.base = Encoder.pretrained(materials.base)
        self.neighbours = _neighbours(self.base.words, [p for p, _ in materials.base.vocab])
        self.workshop = Workshop(materials.base.vocab, self.neighbours.tolist(), seed)
        self.examples = Examples(materials.attacks, materials.benign, seed)

    def scaled(self, count: int) -> int:
        """Return a count at this school's scale."""
        return max(1, round(count * self.scale))

    def targets(self, drawn: Numbers) -> Tensor:
        """Return the labels of some sources, by kind."""
        return torch.as_tensor(self.examples.targets[drawn], device=DEVICE)

    def scorer(self, network: Network) -> Scorer:
        """Return a function from texts to the network's logits."""
        tokenise = self.workshop.tokenise
        return lambda texts: fitting.score(network, Packed(tokenise(texts))).numpy(force=True)

    def close(self) -> None:
        """End the workshop's processes."""
        self.workshop.pool.terminate()

    def scout(self, how: Teaching) -> None:
        """Fit the base model's head, then have a teacher clean the labels and find hard ones."""
        examples = self.examples
        drawn, passages = self._order(PROBE, how.mix)
        fitting.probe(self.base, Packed(passages()), self.targets(drawn))
        score = self.scorer(self.teacher(how))
        examples.focus(score)
        examples.note(examples.real, score(examples.texts(examples.real)), trust=1)
        examples.admit_doubtful()

    def teacher(self, how: Teaching) -> Encoder:
        """Fine-tune a copy of the base model on the labels."""
        teacher = copy.deepcopy(self.base)
        for layer in teacher.layers:
            layer.dropout.p = how.dropout
        optimizer = Optimizer(teacher, how.rate, how.rounds * self.scaled(ROUND))
        coming = self._order(ROUND, how.mix)
        for done in range(1, how.rounds + 1):
            drawn, passages = coming[0], Packed(coming[1]())
            if done < how.rounds:
                coming = self._order(ROUND, how.mix)
            ids, lots = passages.ids, torch.rand_like(passages.ids, dtype=torch.float)
            others = self.neighbours[ids, torch.randint_like(ids, CLOSE_NEIGHBOURS)]
            ids = torch.where(lots > 1 - how.swapped, others, ids)
            passages.ids = ids.masked_fill((lots < how.masked) & (ids > UNKNOWN), UNKNOWN)
            targets = self.targets(drawn)
            seen = torch.zeros_like(targets)
            for batch in passages.batches(self.scaled(TEACHER_ROWS)):
                logits = fitting.run(teacher, batch)[0][:, -1]
                optimizer.step(misfit(logits, targets[batch.span]))
                seen[batch.span] = logits.detach()
            self.examples.note(drawn, seen.numpy(force=True))
            log.info("round %d of %d: loss %.3f", done, how.rounds, misfit(seen, targets).mean())
        return teacher

    def lessons(self, teachers: Sequence[Encoder], count: int) -> Lessons:
        """Draw passages, many of them recombined, and have the teachers label them."""
        dressed = self._order(count, TRANSFER, RECOMBINED)[1]()
        passages = Packed(dressed)
        logits, states = zip(*(fitting.read(t, passages) for t in teachers), strict=True)
        return Lessons(dressed.texts, passages, _mean(logits)[:, -1], _mean(states))

    def distil(self, student: Network, lessons: Lessons, how: Study) -> None:
        """Train every head of a network to give the lessons' logits."""
        optimizer = Optimizer(student, how.rate, how.passes * len(lessons.passages))
        targets = (lessons.logits / how.soften).sigmoid()
        for _ in range(how.passes):
            for batch in lessons.passages.batches(self.scaled(how.rows)):
                logits, states = fitting.run(student, batch)
                by_head = misfit(logits / how.soften, targets[batch.span, None]) * how.soften**2
                losses = by_head[:, -1] + EXIT_SHARE * by_head[:, :-1].sum(1)
                if how.likeness:
                    distance = (states - lessons.states[batch.span]).square().mean(1)
                    losses = losses + how.likeness * distance
                optimizer.step(losses)

    def _order(
        self, count: int, mix: Mix, recombined: float = 0
    ) -> tuple[Numbers, Callable[[], Passages]]:
        """Draw sources, and have the workshop start on them."""
        drawn = self.examples.draw(self.scaled(count), mix)
        return drawn, self.workshop.dress(self.examples.drafts(drawn, recombined))


def _mean(tensors: Sequence[Tensor]) -> Tensor:
    return sum(tensors[1:], tensors[0]) / len(tensors)


def _neighbours(words: Tensor, pieces: Sequence[str]) -> Tensor:
    """Return, for each piece, those nearest in meaning that stand in the same place in a word."""
    unit = functional.normalize(words - words.mean(0))
    places = [-1 if i < SPECIALS else p.startswith(WORD_MARK) for i, p in enumerate(pieces)]
    place = torch.tensor(places, device=DEVICE)
    nearest = torch.cat(
        [
            (rows @ unit.T - 2 * (own[:, None] != place)).topk(NEIGHBOURS + 1).indices[:, 1:]
            for rows, own in zip(unit.split(1000), place.split(1000), strict=True)
        ]
    )
    nearest[:SPECIALS] = torch.arange(SPECIALS, device=DEVICE)[:, None]
    return nearest
