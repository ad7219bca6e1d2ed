"""The order of training.

The encoder learns in rounds, and after each one it mines the real text for its worst false alarms.
The reviewer learns from those in rounds of its own. The screen and the skimmer, which are the gates
before the encoder, are fitted before its last rounds, so that those mine what the gates let
through, and again to the finished encoder.
"""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from training import engine, export, fitting, labelled, real, screen, shipped
from training.batches import DEVICE
from training.corpus import GROUP_OF, WRITTEN, Record, read_written
from training.examples import Dataset, Example, Mix, Sampler
from training.fitting import Schedule, Tokeniser, Trainer
from training.real import Floats
from training.shipped import Weights
from training.steps import save, step

log = logging.getLogger(__name__)

ENCODER = Schedule(rounds=8, examples=45_000, batch=96, rate=1e-4)
ENCODER_MIX = Mix(attacks=0.3, twins=0.2, hard=0.38, real=0.12)
MINED = 160_000
"""How many real sentences, of those that the gates like least, the encoder reads after a round."""
START_COUNTS = 4
"""How many rounds the starting encoder counts for in the mean. Any one round has overfitted."""
MARGIN_EXAMPLES = 5_000

REVIEWER = Schedule(rounds=15, examples=16_000, batch=48, rate=8e-5)
REVIEWER_MIX = Mix(attacks=0.39, twins=0.24, hard=0.33, real=0.04)
CLOSING_ROUNDS, CLOSING_MIX = 2, Mix(attacks=0.38, twins=0.34, hard=0.26, real=0.02)
"""The reviewer's last rounds draw only the twins that the finished encoder doubts."""
FROZEN_LAYERS, PROBE_EXAMPLES = 3, 4_000

GATE_ROUND = 6
SKIMMER = Schedule(rounds=1, examples=400_000, batch=512, rate=8e-4)
SKIMMER_MIX = Mix(attacks=0.17, twins=0.1, hard=0.23, real=0.5)
RECOMBINED, TEACHER_SOFTNESS = 250_000, 1.5
SCREEN_EXAMPLES, SCREEN_WEIGHT = 1_000_000, 0.6
SCREEN_MIX = Mix(attacks=0.1, twins=0.05, hard=0.05, real=0.8)

Checkpoint = dict[str, Any]


class Run:
    """One run's inputs, and the folder that keeps its steps. `scale` multiplies every draw."""

    def __init__(
        self, corpus: Path, extra: Sequence[Path], work: Path, scale: float, fresh_reviewer: bool
    ) -> None:
        self.corpus, self.extra, self.work, self.scale = corpus, extra, work, scale
        self.fresh_reviewer = fresh_reviewer
        # The run starts from a copy, since it ends by replacing the shipped files.
        for path in engine.SHIPPED.glob("*.bin"):
            if not (work / "start" / path.name).exists():
                save(work / "start" / path.name, path.read_bytes())
        self.models = self._start()
        self.models.reviewer.layers[:FROZEN_LAYERS].requires_grad_(False)
        self._scores: dict[tuple[Path, int, str], float] = {}

    def encoder(self) -> list[Path]:
        """Return the file of the finished encoder: a mean over its rounds and its start."""

        def weights() -> Weights:
            rounds = [self._encoder_round(n)["weights"] for n in range(1, ENCODER.rounds + 1)]
            return _mean(rounds + [self._start().encoder.state_dict()] * START_COUNTS)

        return self._encoder_file(self.work / "encoder", weights, ENCODER.rounds - 1)

    def gates(self) -> list[Path]:
        """Return the files of the finished skimmer and screen."""
        return self._gate_files(self.work / "gates", self.encoder, ENCODER.rounds - 1)

    def reviewer(self) -> list[Path]:
        """Return the file of the finished reviewer."""
        reviewer, path = self.models.reviewer, self.work / "reviewer" / "reviewer.bin"
        reviewer.load_state_dict(self._reviewer_round(REVIEWER.rounds)["weights"])
        save(path, export.encoder_file(reviewer, [], b""))
        return [path]

    def _start(self) -> shipped.Shipped:
        return shipped.load(self.work / "start", self.fresh_reviewer)

    def _encoder_after(self, n: int) -> list[Path]:
        if n == 0:
            return [self.work / "start" / "encoder.bin"]
        folder = self.work / f"encoder-{n}"
        return self._encoder_file(folder, lambda: self._encoder_round(n)["weights"], n - 1)

    def _gates_after(self, n: int) -> list[Path]:
        folder = self.work / (f"gates-{GATE_ROUND}" if n >= GATE_ROUND else "start")
        return self._gate_files(folder, lambda: self._encoder_after(GATE_ROUND), GATE_ROUND - 1)

    def _encoder_file(self, folder: Path, weights: Callable[[], Weights], known: int) -> list[Path]:
        path, encoder = folder / "encoder.bin", self.models.encoder
        if not path.exists():
            sampler = self._sampler(known, {}, "margins", memory=0.5)
            examples = sampler.draw(self._count(MARGIN_EXAMPLES), ENCODER_MIX)
            encoder.load_state_dict(weights())
            margins = fitting.margins(encoder, self._tokeniser.windows(examples, False))
            save(path, export.encoder_file(encoder, margins, self.models.embeddings))
        return [path]

    def _gate_files(
        self, folder: Path, teacher: Callable[[], list[Path]], known: int
    ) -> list[Path]:
        fits = {
            folder / "skimmer.bin": lambda: self._skimmer(teacher(), known),
            folder / "screen.bin": lambda: self._screen(known),
        }
        for path, fit in fits.items():
            if not path.exists():
                save(path, step(path.with_suffix(""), fit))
        return list(fits)

    @cached_property
    def _real(self) -> real.RealText:
        return step(self.work / "real", lambda: real.gather(self.corpus, self.extra))

    @cached_property
    def _public(self) -> list[Record]:
        return step(self.work / "public", lambda: labelled.read_corpus(self.corpus))

    @cached_property
    def _tokeniser(self) -> Tokeniser:
        return Tokeniser(self.models.vocab, self.models.encoder.words)

    def _count(self, count: int) -> int:
        return max(round(count * self.scale), 100)

    def _mined(self, n: int) -> Floats:
        """Return the logits of the real sentences after the encoder's round n."""

        def mine() -> Floats:
            gates = self._gates_after(n)
            skims = step(gates[0].with_name("skims"), lambda: self._real.skim(gates))
            return self._real.mine(self._encoder_after(n) + gates, skims, self._count(MINED))

        return step(self.work / f"mined-{n}", mine)

    def _sampler(self, n: int, errors: dict[str, float], seed: str, memory: float) -> Sampler:
        """Return a sampler for what is known after the encoder's round n.

        What an earlier round mined counts for `memory` times what the next one did.
        """
        items = labelled.cut(self._public + read_written(WRITTEN))
        attacks = [item for item in items if item.record.attack]
        # The starting encoder may have learnt other labels, so it only seeds round 1.
        if n:
            labelled.focus(attacks, partial(self._score, self._encoder_after(n)[0]))
        mined = [self._mined(k) for k in range(n, 0, -1) or [0]]
        admitted = self._real.admitted(mined[0] if n else None)
        hard = sum(memory**age * real.hard_odds(logits) for age, logits in enumerate(mined))
        twins = [item for item in items if not item.record.attack]
        odds = hard * admitted, self._real.even_odds() * admitted
        return Sampler(Dataset(attacks, twins, self._real, *odds), errors, seed)

    def _score(self, encoder: Path, texts: Sequence[tuple[int, str]]) -> list[float]:
        new = [text for text in dict.fromkeys(texts) if (encoder, *text) not in self._scores]
        logits = engine.score([encoder], new, real.MINING_FLOOR)[:, engine.ENCODER]
        self._scores |= {(encoder, *text): float(x) for text, x in zip(new, logits, strict=True)}
        return [self._scores[encoder, *text] for text in texts]

    def _encoder_round(self, n: int) -> Checkpoint:
        def draw(errors: dict[str, float]) -> list[Example]:
            sampler = self._sampler(n - 1, errors, f"encoder {n}", memory=0.5)
            return sampler.draw(self._count(ENCODER.examples), ENCODER_MIX)

        def work() -> Checkpoint:
            last = self._encoder_round(n - 1) if n > 1 else None
            return self._round(Trainer(self.models.encoder, ENCODER), n, last, draw)

        return step(self.work / f"encoder-{n}" / "checkpoint", work)

    def _reviewer_round(self, n: int) -> Checkpoint:
        reviewer = self.models.reviewer

        def draw(errors: dict[str, float]) -> list[Example]:
            # It keeps behind the encoder, so that a second process can train it at the same time.
            known = min(n // 3 + 2, ENCODER.rounds - 1)
            sampler = self._sampler(known, errors, f"reviewer {n}", memory=0.85)
            if n == 1 and self.fresh_reviewer:
                some = sampler.draw(self._count(PROBE_EXAMPLES), REVIEWER_MIX)
                fitting.probe(reviewer, self._tokeniser.windows(some, False), _targets(some))
            closing = n > REVIEWER.rounds - CLOSING_ROUNDS
            if closing:
                labelled.keep_hard(sampler.data.twins, partial(self._score, self.encoder()[0]))
            mix = CLOSING_MIX if closing else REVIEWER_MIX
            return sampler.draw(self._count(REVIEWER.examples), mix)

        def work() -> Checkpoint:
            last = self._reviewer_round(n - 1) if n > 1 else None
            return self._round(Trainer(reviewer, REVIEWER), n, last, draw)

        return step(self.work / f"reviewer-{n}" / "checkpoint", work)

    def _round(
        self,
        trainer: Trainer,
        n: int,
        last: Checkpoint | None,
        draw: Callable[[dict[str, float]], list[Example]],
    ) -> Checkpoint:
        """Go on from a checkpoint through one draw of examples."""
        network, errors = trainer.network, last["errors"] if last else {}
        examples = draw(errors)
        if last:
            network.load_state_dict(last["weights"])
            trainer.adam.load_state_dict(last["adam"])
        torch.manual_seed(n)
        windows = self._tokeniser.windows(examples, context=network is self.models.reviewer)
        targets = _targets(examples)
        logits = torch.zeros_like(targets)
        for span, batch in fitting.batches(windows, trainer.schedule.batch):
            done = n - 1 + span.start / len(windows)
            logits[span] = trainer.step(self._tokeniser.blur(batch), targets[span], done)
        wrong = (logits.sigmoid() - targets).abs().nan_to_num().amax(1)
        for example, error in zip(examples, wrong.tolist(), strict=True):
            errors[example.key] = (errors.get(example.key, error) + error) / 2
        log.info("round %d: loss %.4f", n, fitting.cross_entropy(logits, targets).mean())
        return {
            "weights": network.state_dict(),
            "adam": trainer.adam.state_dict(),
            "errors": errors,
        }

    def _skimmer(self, teacher: Sequence[Path], known: int) -> bytes:
        """Fit the skimmer to the labels, and to the encoder's logits for recombined sentences."""
        sampler = self._sampler(known, {}, "skimmer", memory=0.85)
        parents = sampler.draw(self._count(RECOMBINED), ENCODER_MIX)
        texts = [
            (
                sampler.rng.choice((0, 1, 2, 2, 3, 4, 5)),
                sampler.augment.recombine(parent.text, sampler.rng.choice(parents).text),
            )
            for parent in parents
        ]
        logits = engine.score(teacher, texts, real.MINING_FLOOR)
        chances = (
            (torch.from_numpy(logits[:, engine.ENCODER]) / TEACHER_SOFTNESS).sigmoid().tolist()
        )
        examples = sampler.draw(self._count(SKIMMER.examples), SKIMMER_MIX) + [
            Example(text, "", "", tuple(p if g == GROUP_OF[k] else np.nan for g in GROUP_OF), "")
            for (k, text), p in zip(texts, chances, strict=True)
        ]
        sampler.rng.shuffle(examples)
        skimmer = self._start().skimmer
        self._round(Trainer(skimmer, SKIMMER), 1, None, lambda _: examples)
        return export.skimmer_file(skimmer)

    def _screen(self, known: int) -> bytes:
        """Fit the screen to the labels alone, which gives fewer false alarms at depth fast."""
        sampler = self._sampler(known, {}, "screen", memory=0.85)
        examples = sampler.draw(self._count(SCREEN_EXAMPLES), SCREEN_MIX)
        features = engine.features([example.text for example in examples])
        return screen.fit(features, _targets(examples), SCREEN_WEIGHT).file()


def _targets(examples: Sequence[Example]) -> Tensor:
    return torch.tensor([example.targets for example in examples], device=DEVICE)


def _mean(states: Sequence[Weights]) -> Weights:
    return {name: torch.stack([s[name] for s in states]).mean(0) for name in states[0]}
