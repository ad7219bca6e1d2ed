"""The order of training: a screen, the encoder on what the screen passes, then early exits."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from training import passages, screen, vocabulary
from training.corpus import GROUPS, WRITTEN, Record, read_fold, read_written
from training.encoder import Encoder, Trainer
from training.examples import Examples, Source, rescore
from training.export import Exit

log = logging.getLogger(__name__)

LAYERS, PIECES = 6, 33_000
"""Together these fill the 25 MB that the encoder may take."""
RATE = 1.6e-4
ROUND = 10_000
"""Examples between two looks at which ones are hard."""
FOCUS_ROUND, MINING_ROUNDS = 6, (8, 18)
PULL_BACK, SETTLE_ROUNDS, SETTLE_RATE = 0.3, 3, 5e-5
SCREEN_ATTACKS = 80_000
CANDIDATES = (70_000, 10_000, 2_500)
"""For each group of kinds, how many of the screen's top real sentences the encoder draws on."""
EXIT_LAYERS = (1, 2, 3, 4)
EXIT_LOSS_SHARE = 0.004
"""The share of the passages that end above zero which one exit may drop."""


def start(seed: int) -> None:
    """Set up logging, and make PyTorch repeatable."""
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    logging.getLogger("training").setLevel(logging.INFO)
    torch.manual_seed(seed)


def read_training(corpus: Path) -> list[Record]:
    """Return the train fold and our own text, cut into sentences."""
    records = read_fold(corpus / "train") + read_written(WRITTEN)
    passages.split(records)
    return records


def prepare(records: Sequence[Record], seed: int) -> Examples:
    """Gather the examples, and clean their labels with a first screen."""
    examples = Examples(records, seed)
    first = screen.fit(examples.for_screen(SCREEN_ATTACKS // 2, doubtful=False))
    examples.drop_quoted_attacks(first.score)
    examples.focus(first.score)
    log.info(
        "%d attacks, %d twins, %d real",
        *map(len, (examples.attacks, examples.twins, examples.real)),
    )
    return examples


def train_screen(examples: Examples) -> screen.Screen:
    """Fit the screen."""
    return screen.fit(examples.for_screen(SCREEN_ATTACKS))


def train_encoder(examples: Examples, gate: screen.Screen, rounds: int, seed: int) -> Encoder:
    """Fine-tune the encoder on `rounds` times ROUND examples."""
    candidates = hardest(examples, gate)
    base = vocabulary.base_vocabulary()
    sample = examples.for_screen(SCREEN_ATTACKS // 2)
    written = [
        s.record.text for s in examples.attacks + examples.twins if s.record.set == "written"
    ]
    pieces = vocabulary.prune(base, [(written, 8), ([e.text for e in sample[::3]], 1)], PIECES)

    encoder = Encoder(base, pieces, LAYERS)
    encoder.probe(examples.for_encoder(ROUND, candidates))
    trainer = Trainer(encoder, rounds * ROUND, RATE, seed)
    for done in range(1, rounds + 1):
        loss = trainer.fit(examples.for_encoder(ROUND, candidates))
        log.info("round %d of %d: loss %.3f", done, rounds, loss)
        if done == FOCUS_ROUND < rounds:
            examples.focus(encoder.score)
        if done in MINING_ROUNDS and done < rounds:
            rescore(candidates, encoder.score)
    return encoder


def settle(encoder: Encoder, examples: Examples, gate: screen.Screen, seed: int) -> None:
    """Pull the layers part of the way back to the base model's, then train them gently again.

    A long run learns its attacks by heart, and loses some of its feel for new ones.
    """
    base = Encoder(encoder.vocab, range(len(encoder.vocab)), LAYERS).bert.encoder
    with torch.no_grad():
        for tuned, first in zip(encoder.bert.encoder.parameters(), base.parameters(), strict=True):
            tuned.lerp_(first, PULL_BACK)
    candidates = hardest(examples, gate)
    trainer = Trainer(encoder, SETTLE_ROUNDS * ROUND, SETTLE_RATE, seed)
    for _ in range(SETTLE_ROUNDS):
        log.info("settling: loss %.3f", trainer.fit(examples.for_encoder(ROUND, candidates)))


def hardest(examples: Examples, gate: screen.Screen) -> list[Source]:
    """Return the real sentences that the screen finds most hostile."""
    rescore(examples.real, gate.score)
    ranked = sorted(examples.real, key=lambda s: -s.error)
    return [
        source
        for group, count in zip(GROUPS, CANDIDATES, strict=True)
        for source in [s for s in ranked if s.record.kinds[0] in group][:count]
    ]


def place_exits(encoder: Encoder, examples: Examples) -> list[Exit]:
    """Set each exit as high as it can go and drop almost nothing that would end above zero."""
    attacks = [e for e in examples.for_screen(ROUND) if e.source.record.attack]
    texts = [e.text for e in attacks]
    logits = encoder.score_all(texts)
    below = np.zeros(logits.shape[1:])
    for group in GROUPS:
        kept = logits[:, -1, group[0]] > 0
        below[:, list(group)] = np.quantile(
            logits[kept][:, :, list(group)], EXIT_LOSS_SHARE, axis=0
        )
    return [Exit(n, encoder.heads[n - 1].linear(), below[n - 1].tolist()) for n in EXIT_LAYERS]
