"""The pretrained model, cut down to the pieces that fit into the binary."""

from __future__ import annotations

import json
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.numpy import load_file

from training.pieces import MAX_TOKENS, SPECIALS, Vocab, tokenizer

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LAYERS = 12
PIECES = 33_000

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

PARTS = {
    "qkv": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "merge": ("attention.output.dense",),
    "attention_norm": ("attention.output.LayerNorm",),
    "expand": ("intermediate.dense",),
    "reduce": ("output.dense",),
    "output_norm": ("output.LayerNorm",),
}
"""The parts of a `networks.Layer`, and BERT's names for what each is made of."""


@dataclass
class Base:
    """Pieces, and weights under the names of `networks.Encoder`.

    Matrices are kept as integers with a scale for each row, which makes them easy to move about:
    8 bits for the words, as they are shipped, and 7 for the layers, which training changes anyway.
    """

    vocab: Vocab
    values: dict[str, NDArray[Any]]
    scales: dict[str, NDArray[np.float32]]

    def weights(self) -> dict[str, NDArray[np.float32]]:
        """Return every weight in floats."""
        return {name: v * self.scales.get(name, np.float32(1)) for name, v in self.values.items()}


def fetch(weighted: Iterable[tuple[list[str], float]]) -> Base:
    """Download the model, and keep the pieces most used in some weighted lists of texts."""
    model = json.loads(Path(hf_hub_download(NAME, "tokenizer.json")).read_bytes())["model"]
    vocab = [(piece, score) for piece, score in model["vocab"]]
    pieces = _most_used(vocab, weighted)
    bert = load_file(hf_hub_download(NAME, "model.safetensors"))
    words, positions, types = (
        bert[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
    )
    values = {"words": words[pieces], "positions": positions[:MAX_TOKENS] + types[0]}
    for end in ("weight", "bias"):
        values[f"norm.{end}"] = bert[f"embeddings.LayerNorm.{end}"]
        for n in range(LAYERS):
            for part, names in PARTS.items():
                stack = [bert[f"encoder.layer.{n}.{name}.{end}"] for name in names]
                values[f"layers.{n}.{part}.{end}"] = np.concatenate(stack)
    scales = {
        name: np.maximum(np.abs(v).max(1, keepdims=True), 1e-12) / (127 if name == "words" else 63)
        for name, v in values.items()
        if v.ndim == 2 and name != "positions"
    }
    values |= {name: np.rint(values[name] / s).astype(np.int8) for name, s in scales.items()}
    return Base([vocab[i] for i in pieces], values, scales)


def _most_used(vocab: Vocab, weighted: Iterable[tuple[list[str], float]]) -> list[int]:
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
    return [*range(SPECIALS), *sorted(ranked[: PIECES - SPECIALS])]
