"""Cut text into the pieces that the networks read."""

from __future__ import annotations

import numpy as np
from tokenizers import Regex, Tokenizer, models, pre_tokenizers, processors

Vocab = list[tuple[str, float]]
"""Pieces with their log-probabilities. The first four are <s>, <pad>, </s> and <unk>."""

SPECIALS = 4
START, PAD, END, UNKNOWN = range(SPECIALS)
MAX_TOKENS = 96
WORD_MARK = "▁"
SEPARATORS = (
    r"[\x{0}-\x{20}\x{7f}-\x{a0}\x{1680}\x{2000}-\x{200a}"
    r"\x{2028}\x{2029}\x{202f}\x{205f}\x{2581}\x{3000}]+"
)


def tokenizer(vocab: Vocab) -> Tokenizer:
    """Return the tokenizer that gives the same ids as the Go one."""
    # A name with a space in it can never match, so "<s>" in a passage is plain text.
    pieces = [
        (f"{piece} " if i < SPECIALS else piece, float(np.float32(score)))
        for i, (piece, score) in enumerate(vocab)
    ]
    result = Tokenizer(models.Unigram(pieces, UNKNOWN, False))
    result.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Split(Regex(SEPARATORS), "removed"), pre_tokenizers.Metaspace()]
    )
    result.post_processor = processors.TemplateProcessing(
        single="<s> $A </s>", special_tokens=[("<s>", START), ("</s>", END)]
    )
    return result
