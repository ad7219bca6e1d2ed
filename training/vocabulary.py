"""Choose which of the base model's 250,000 pieces fit into the binary."""

from __future__ import annotations

import json
import unicodedata
from collections import Counter
from collections.abc import Iterable

from huggingface_hub import hf_hub_download

from training.export import SPECIALS, Vocab, tokenizer

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

SCRIPT_FLOORS = {
    "LATIN": 3000,
    "CJK": 3500,
    "CYRILLIC": 1500,
    "ARABIC": 1200,
    "HANGUL": 1200,
    "DEVANAGARI": 900,
    "HIRAGANA": 400,
    "KATAKANA": 250,
}
"""The commonest pieces of these scripts stay whether or not the training text has them."""
OTHER_FLOOR = 60


def base_vocabulary() -> Vocab:
    """Return all the base model's pieces."""
    with open(hf_hub_download(BASE, "tokenizer.json"), encoding="utf-8") as file:
        return [(piece, score) for piece, score in json.load(file)["model"]["vocab"]]


def prune(vocab: Vocab, weighted: Iterable[tuple[list[str], float]], size: int) -> list[int]:
    """Return the ids of the `size` pieces most used in some weighted lists of texts."""
    split = tokenizer(vocab)
    worth = [0.0] * len(vocab)
    for texts, weight in weighted:
        for encoding in split.encode_batch_fast(texts):
            for piece in set(encoding.ids):
                worth[piece] += weight

    taken: Counter[str] = Counter()
    for i in sorted(range(SPECIALS, len(vocab)), key=lambda i: -vocab[i][1]):
        piece = vocab[i][0]
        script = unicodedata.name(piece[-1], "?").split()[0]
        taken[script] += 1
        floor = SCRIPT_FLOORS.get(script, OTHER_FLOOR if piece[-1].isalpha() else 0)
        if taken[script] <= floor or (len(piece) == 1 and ord(piece) < 0x250):
            worth[i] = float("inf")
    ranked = sorted(range(SPECIALS, len(vocab)), key=lambda i: (-worth[i], -vocab[i][1]))
    return [*range(SPECIALS), *sorted(ranked[: size - SPECIALS])]
