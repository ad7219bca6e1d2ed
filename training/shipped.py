"""Read weight files back into PyTorch, to start training from them. This undoes export.py."""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from training import base
from training.corpus import GROUPS, KINDS
from training.networks import (
    CODE,
    CODE_LIMIT,
    FILTERS,
    HEAD_WIDTH,
    SKIM_HIDDEN,
    WIDTH,
    Encoder,
    Shape,
    Skimmer,
)
from training.pieces import MAX_TOKENS, SPECIALS, Vocab

MAGIC = b"PSE2"
PANEL = 64  # output channels stored together
BLOCK = 16  # output channels interleaved within a panel
ALIGN = 64
QUERY_FACTOR = math.log2(math.e) / math.sqrt(HEAD_WIDTH)
"""With this factor in the queries, softmax is a plain power of two."""

Weights = dict[str, Tensor]


@dataclass
class Shipped:
    """The networks. `embeddings` holds the sections of encoder.bin that training never changes."""

    vocab: Vocab
    embeddings: bytes
    skimmer: Skimmer
    encoder: Encoder
    reviewer: Encoder


class _Reader:
    def __init__(self, path: Path) -> None:
        self.content, self.at = path.read_bytes(), 0

    def section(self, kind: str, *shape: int) -> NDArray[Any]:
        values = np.frombuffer(self.content, kind, math.prod(shape), self.at)
        self.at += values.nbytes + -values.nbytes % ALIGN
        return values.reshape(shape)

    def header(self) -> list[int]:
        return list(map(int, self.section("<u4", 2)))

    def floats(self, *shape: int, kind: str = "<f4") -> Tensor:
        return torch.from_numpy(self.section(kind, *shape).astype(np.float32))

    def matrix(self, inputs: int, outputs: int) -> tuple[Tensor, Tensor]:
        weights, biases = [], []
        for _ in range(outputs // PANEL):
            scales, _, bias = self.floats(3, PANEL)
            rounded = self.floats(PANEL // BLOCK, inputs // 4, BLOCK, 4, kind="i1")
            weights.append(rounded.transpose(1, 2).reshape(PANEL, inputs) * scales[:, None])
            biases.append(bias)
        return torch.cat(weights), torch.cat(biases)

    def head(self, inputs: int) -> tuple[Tensor, Tensor]:
        rows = self.floats(len(KINDS), inputs)
        return rows[[kinds[0] for kinds in GROUPS]], self.floats(len(KINDS))


def load(folder: Path, fresh_reviewer: bool = False) -> Shipped:
    """Read a folder's networks. A fresh reviewer is the base model with a blank head."""
    r = _Reader(folder / "encoder.bin")
    depth, start = r.header()[1], r.at
    pieces, slots = r.header()
    vocab = _vocabulary(r.section("<u4", slots), r.section("<u2", slots), r.floats(pieces))
    words = r.floats(pieces, WIDTH, kind="i1") * r.floats(pieces, 1)
    shared = {"positions": r.floats(MAX_TOKENS, WIDTH), **_named("norm", *r.floats(2, WIDTH))}
    embeddings = r.content[start : r.at]
    encoder = _encoder(r, depth, words, shared)
    if fresh_reviewer:
        reviewer = Encoder(words, [Shape(WIDTH, 4 * WIDTH)] * base.LAYERS)
        reviewer.load_state_dict(reviewer.state_dict() | shared | base.layers())
    else:
        r = _Reader(folder / "reviewer.bin")
        reviewer = _encoder(r, r.header()[1], words, shared)

    r = _Reader(folder / "skimmer.bin")
    skimmer = Skimmer(words, (r.floats(pieces, CODE, kind="u1") - 128) * CODE_LIMIT / 127)
    skimmer.load_state_dict(
        skimmer.state_dict()
        | _named("filters", *r.matrix(3 * CODE, FILTERS))
        | _named("hidden", *r.matrix(FILTERS, SKIM_HIDDEN))
        | _named("heads.0", *r.head(SKIM_HIDDEN))
    )
    return Shipped(vocab, embeddings, skimmer, encoder, reviewer)


def _named(name: str, weight: Tensor, bias: Tensor) -> Weights:
    return {f"{name}.weight": weight, f"{name}.bias": bias}


def _vocabulary(edges: NDArray[Any], ids: NDArray[Any], scores: Tensor) -> Vocab:
    """Spell out each piece of the trie: see `vocabulary` in tokenizer.go."""
    owner = {edge >> 8: slot for slot, edge in enumerate(edges.tolist()) if edge >> 8}

    def spell(slot: int) -> bytes:
        label = int(edges[slot]) & 0xFF
        return spell(owner[slot - label]) + bytes([label]) if slot else b""

    pieces = {int(ids[slot]): spell(slot).decode() for slot in np.flatnonzero(ids).tolist()}
    own = [(pieces[i], float(scores[i])) for i in range(SPECIALS, len(scores))]
    return [(f"<{i}>", 0.0) for i in range(SPECIALS)] + own


def _encoder(r: _Reader, depth: int, words: Tensor, shared: Weights) -> Encoder:
    weights, shapes, exits = dict(shared), [], list[int]()
    before = torch.stack([shared["norm.weight"], shared["norm.bias"]])
    for n in range(depth):
        attention, hidden = r.header()
        qkv, bias = _unfold(*r.matrix(WIDTH, 3 * attention), before)
        qkv[:attention] /= QUERY_FACTOR
        bias[:attention] /= QUERY_FACTOR
        layer = _named("qkv", qkv, bias) | _named("merge", *r.matrix(attention, WIDTH))
        layer |= _named("attention_norm", *(middle := r.floats(2, WIDTH)))
        layer |= _named("expand", *_unfold(*r.matrix(WIDTH, hidden), middle))
        layer |= _named("reduce", *r.matrix(hidden, WIDTH))
        layer |= _named("output_norm", *(before := r.floats(2, WIDTH)))
        weights |= {f"layers.{n}.{name}": value for name, value in layer.items()}
        shapes.append(Shape(attention, hidden))
        head = r.head(WIDTH)
        if r.floats(1).isfinite():
            weights |= _named(f"heads.{len(exits)}", *head)
            exits.append(n + 1)
    encoder = Encoder(words, shapes, exits[:-1])
    encoder.load_state_dict(weights)
    return encoder


def _unfold(weight: Tensor, bias: Tensor, norm: Tensor) -> tuple[Tensor, Tensor]:
    gain, shift = norm
    return weight / gain, bias - (weight / gain) @ shift
