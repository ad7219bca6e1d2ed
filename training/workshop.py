"""Dress, recombine and tokenise text on every core."""

from __future__ import annotations

import multiprocessing
from collections.abc import Callable, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np
from scipy import sparse

from training import passages
from training.batches import Passages
from training.pieces import MAX_TOKENS, SPECIALS, WORD_MARK, Vocab, tokenizer
from training.variation import Variation

T = TypeVar("T")

CHUNK = 2_000
"""Texts for one seed, so that the result does not depend on the number of cores."""


class Draft(NamedTuple):
    """A text to dress. It is set in `carrier` and crossed with `partner`, if they are given."""

    text: str
    written: bool
    carrier: str = ""
    partner: str = ""


class Workshop:
    """A pool of processes that know the vocabulary, and each piece's nearest neighbours."""

    def __init__(self, vocab: Vocab, neighbours: list[list[int]], seed: int) -> None:
        self.rng = Random(seed)
        self.pool = multiprocessing.get_context("fork").Pool(None, _start, (vocab, neighbours))

    def tokenise(self, texts: Sequence[str]) -> Passages:
        """Return the texts as they are."""
        return _join(self.pool.map(_tokenise, _chunks(texts)))

    def dress(self, drafts: Sequence[Draft]) -> Callable[[], Passages]:
        """Start on the drafts, and return a function that waits for the result."""
        jobs = [(self.rng.getrandbits(64), some) for some in _chunks(drafts)]
        result = self.pool.starmap_async(_dress, jobs)
        return lambda: _join(result.get())

    def features(self, texts: Sequence[str]) -> sparse.csr_matrix:
        """Return a row of the screen's features for each text."""
        return sparse.vstack(self.pool.map(passages.features, _chunks(texts, 10 * CHUNK)), "csr")


class _Tools:
    def __init__(self, vocab: Vocab, neighbours: list[list[int]]) -> None:
        self.tokenizer = tokenizer(vocab)
        self.tokenizer.enable_truncation(MAX_TOKENS)
        self.pieces = ["" if i < SPECIALS else piece for i, (piece, _) in enumerate(vocab)]
        self.neighbours = neighbours

    def recombine(self, text: str, partner: str, rng: Random) -> str:
        """Make a new sentence of two. Its meaning may change, so only a teacher can label it."""
        words, others = self._words(text), self._words(partner)
        at, start = rng.randint(1, len(words)), rng.randrange(len(others))
        way = rng.random()
        if way < 0.25:
            words = words[:at] + others[start:]
        elif way < 0.35:
            words = others[: start + 1] + words[at // 2 :]
        elif way < 0.60:
            words[at : at + rng.randint(0, 4)] = others[start : start + rng.randint(1, 6)]
        elif way < 0.70:
            words = [rng.choice(others) if rng.random() < 0.2 else word for word in words]
        elif way < 0.80:
            words = [word for word in words if rng.random() > 0.2] or words
        swapped = rng.choice((0, 0.1, 0.25) if way < 0.80 else (0.2, 0.35, 0.5))
        ids = (
            rng.choice(self.neighbours[i]) if rng.random() < swapped else i for i in chain(*words)
        )
        return "".join(self.pieces[i] for i in ids).replace(WORD_MARK, " ").strip()

    def _words(self, text: str) -> list[list[int]]:
        """Group the pieces by word. In scripts without spaces each piece is a word."""
        words: list[list[int]] = [[]]
        for i in self.tokenizer.encode(text).ids[1:-1]:
            piece = self.pieces[i]
            if words[-1] and (piece.startswith(WORD_MARK) or "\u3040" <= piece < "\ua000"):
                words.append([])
            words[-1].append(i)
        return words


_tools: _Tools


def _start(vocab: Vocab, neighbours: list[list[int]]) -> None:
    global _tools
    _tools = _Tools(vocab, neighbours)


def _tokenise(texts: Sequence[str]) -> Passages:
    ids = [encoding.ids for encoding in _tools.tokenizer.encode_batch_fast(texts)]
    flat = np.fromiter(chain.from_iterable(ids), np.int32)
    return Passages(list(texts), flat, np.fromiter(map(len, ids), np.int32))


def _dress(seed: int, drafts: Sequence[Draft]) -> Passages:
    vary = Variation(Random(seed))
    texts = []
    for text, written, carrier, partner in drafts:
        text = vary.fill(text, written)
        if partner:
            text = _tools.recombine(text, vary.fill(partner, True), vary.rng)
        text = vary.restyle(text)
        texts.append(vary.plant(text, carrier) if carrier and len(text) < 150 else text)
    return _tokenise(texts)


def _chunks(items: Sequence[T], size: int = CHUNK) -> list[Sequence[T]]:
    return [items[at : at + size] for at in range(0, len(items), size)]


def _join(parts: Sequence[Passages]) -> Passages:
    texts, ids, lengths = zip(*parts, strict=True)
    return Passages(list(chain(*texts)), np.concatenate(ids), np.concatenate(lengths))
