"""Cut text into the pieces that the networks read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from tokenizers import Regex, Tokenizer, models, pre_tokenizers

Vocab = list[tuple[str, float]]
"""Pieces with their log-probabilities. The first four are <s>, <pad>, </s> and <unk>."""

SPECIALS = 4
START, PAD, END, UNKNOWN = range(SPECIALS)
MAX_TOKENS = 96
BEFORE, AFTER = 20, 12
"""How many pieces of context the reviewer reads, as in internal/model/reviewer.go."""
WORD_MARK = "▁"
SEPARATORS = (
    r"[\x{0}-\x{20}\x{7f}-\x{a0}\x{1680}\x{2000}-\x{200a}"
    r"\x{2028}\x{2029}\x{202f}\x{205f}\x{2581}\x{3000}]+"
)


class Window(NamedTuple):
    """Token ids. Those from `first` to `end` are the passage, and the rest its context."""

    ids: list[int]
    first: int
    end: int


def window(passage: Sequence[int], before: Sequence[int] = (), after: Sequence[int] = ()) -> Window:
    """Set a passage between its marks, with as much context outside them as fits."""
    own = [START, *passage[: MAX_TOKENS - 2], END]
    room = MAX_TOKENS - len(own)
    lead = min(len(before), BEFORE, room)
    ids = [*before[len(before) - lead :], *own, *after[: min(AFTER, room - lead)]]
    return Window(ids, lead, lead + len(own))


def tokenizer(vocab: Vocab) -> Tokenizer:
    """Return the tokenizer that gives the same ids as the Go one, without the marks."""
    # A name with a space in it can never match, so "<s>" in a passage is plain text.
    pieces = [
        (f"{piece} " if i < SPECIALS else piece, float(np.float32(score)))
        for i, (piece, score) in enumerate(vocab)
    ]
    result = Tokenizer(models.Unigram(pieces, UNKNOWN, False))
    result.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Split(Regex(SEPARATORS), "removed"), pre_tokenizers.Metaspace()]
    )
    return result
