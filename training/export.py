"""Write the trained networks in the form that the Go code reads in place.

internal/model/weights.go describes the files. Everything that can be worked out ahead is worked
out here (the tokenizer's trie, folded norms, packed int8 matrices), so the server starts at once.
"""

from __future__ import annotations

import json
import math
import struct
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray
from torch import Tensor, nn

from training.batches import Packed, Passages
from training.networks import CODE_LIMIT, HEAD_WIDTH, WIDTH, Encoder, Head, Layer, Skimmer
from training.pieces import MAX_TOKENS, SPECIALS, UNKNOWN, Vocab, tokenizer

Floats: TypeAlias = NDArray[np.float64]

MAGIC = b"PSE2"
MAX_PIECE_BYTES = 64
PANEL = 64  # output channels stored together
BLOCK = 16  # output channels interleaved within a panel
ALIGN = 64
UNKNOWN_PENALTY = 10.0  # below the rarest piece, as in SentencePiece


def write_sections(path: Path, sections: Iterable[bytes]) -> None:
    """Write a weight file."""
    path.write_bytes(b"".join(s + bytes(-len(s) % ALIGN) for s in sections))


@torch.no_grad()
def export(
    directory: Path, vocab: Vocab, encoder: Encoder, margins: Sequence[float], skimmer: Skimmer
) -> None:
    """Write encoder.bin and skimmer.bin, and refresh testdata/encoder_parity.json.

    `margins` says, for each early exit, how far the last head may be above it.
    """
    sections = [MAGIC + struct.pack("<I", len(encoder.layers)), *_vocabulary(vocab)]
    sections += _embeddings(encoder)
    exits = dict(zip(encoder.exits, zip(encoder.heads, [*margins, 0], strict=True), strict=True))
    before = encoder.norm
    for depth, layer in enumerate(encoder.layers, 1):
        head, margin = exits.get(depth, (Head(WIDTH), math.inf))
        sections += [*_layer(layer, before), *_head(head), _f32(margin)]
        before = layer.output_norm
    write_sections(directory / "encoder.bin", sections)
    write_sections(directory / "skimmer.bin", _skimmer(skimmer))
    _refresh_parity(directory / "testdata" / "encoder_parity.json", vocab, encoder, skimmer)


def _floats(tensor: Tensor) -> Floats:
    return np.asarray(tensor.double().numpy(force=True))


def _pair(module: nn.Module) -> tuple[Floats, Floats]:
    return _floats(module.weight), _floats(module.bias)


def _f32(values: ArrayLike) -> bytes:
    return np.asarray(values, dtype="<f4").tobytes()


def _vocabulary(vocab: Vocab) -> list[bytes]:
    edges, ids = _trie(vocab)
    scores = [score for _, score in vocab]
    scores[UNKNOWN] = min(scores) - UNKNOWN_PENALTY
    return [
        struct.pack("<II", len(vocab), len(edges)),
        struct.pack(f"<{len(edges)}I", *edges),
        struct.pack(f"<{len(ids)}H", *ids),
        _f32(scores),
    ]


def _trie(vocab: Vocab) -> tuple[list[int], list[int]]:
    """Lay the pieces out as a double array: see `vocabulary` in tokenizer.go."""
    ids = {piece.encode(): i for i, (piece, _) in enumerate(vocab) if i >= SPECIALS}
    if max(map(len, ids)) > MAX_PIECE_BYTES:
        raise ValueError(f"a piece is longer than {MAX_PIECE_BYTES} bytes")
    children: dict[bytes, set[int]] = {}
    for piece in ids:
        for n, label in enumerate(piece):
            children.setdefault(piece[:n], set()).add(label)

    slots, bases = {b"": 0}, {}
    taken = bytearray(2 * sum(map(len, ids)) + 1024)
    used_bases = {0}  # leaves share base 0
    search_from = 256
    for prefix in sorted(children):
        labels = sorted(children[prefix])
        base = taken.index(0, search_from) - labels[0]
        while base in used_bases or any(taken[base + label] for label in labels):
            base = taken.index(0, base + labels[0] + 1) - labels[0]
        bases[prefix] = base
        used_bases.add(base)
        for label in labels:
            taken[base + label] = 1
            slots[prefix + bytes([label])] = base + label
        search_from = max(search_from, base - 512)  # older gaps rarely fit anything

    size = max(used_bases) + 256
    edges, slot_ids = [0] * size, [0] * size
    for prefix, slot in slots.items():
        edges[slot] = bases.get(prefix, 0) << 8 | (prefix[-1] if prefix else 0)
        slot_ids[slot] = ids.get(prefix, 0)
    return edges, slot_ids


def _embeddings(encoder: Encoder) -> list[bytes]:
    words = _floats(encoder.words)
    scales = np.maximum(np.abs(words).max(axis=1), 1e-12) / 127
    return [
        np.rint(words / scales[:, None]).astype(np.int8).tobytes(),
        _f32(scales),
        _f32(_floats(encoder.positions)),
        _f32(_pair(encoder.norm)),
    ]


def _layer(layer: Layer, before: nn.LayerNorm) -> list[bytes]:
    attention, hidden = layer.merge.in_features, layer.reduce.in_features
    if attention % PANEL or hidden % PANEL:
        raise ValueError(f"a layer's widths must be multiples of {PANEL}")
    weight, bias = _pair(layer.qkv)
    # With this factor in the queries, softmax is a plain power of two.
    factors = np.repeat([math.log2(math.e) / math.sqrt(HEAD_WIDTH), 1, 1], attention)
    return [
        struct.pack("<II", attention, hidden),
        _matrix(*_fold((weight * factors[:, None], bias * factors), _pair(before))),
        _matrix(*_pair(layer.merge)),
        _f32(_pair(layer.attention_norm)),
        _matrix(*_fold(_pair(layer.expand), _pair(layer.attention_norm))),
        _matrix(*_pair(layer.reduce)),
        _f32(_pair(layer.output_norm)),
    ]


def _head(head: Head) -> list[bytes]:
    return [_f32(_floats(head.weight[head.groups])), _f32(_floats(head.bias))]


def _skimmer(skimmer: Skimmer) -> list[bytes]:
    codes = np.rint(_floats(skimmer.shrink(skimmer.words)) * 127 / CODE_LIMIT + 128)
    return [
        codes.astype(np.uint8).tobytes(),
        _matrix(*_pair(skimmer.filters)),
        _matrix(*_pair(skimmer.hidden)),
        *_head(skimmer.heads[0]),
    ]


def _fold(linear: tuple[Floats, Floats], norm: tuple[Floats, Floats]) -> tuple[Floats, Floats]:
    """Move a norm's gain and shift into the matrix after it.

    They are what makes a few dimensions far larger than the rest, so the values before them
    lose much less when rounded to bytes.
    """
    (weight, bias), (gain, shift) = linear, norm
    return weight * gain, bias + weight @ shift


def _matrix(weight: Floats, bias: Floats) -> bytes:
    """Quantise a matrix by output channel and pack it in panels.

    AVX2 adds two neighbouring byte products in 16 bits. Neighbours of one sign are kept to a sum
    of 128 (255 * 128 < 2**15), so it never saturates and all kernels get the same integers.
    """
    outputs, inputs = weight.shape
    pairs = np.abs(weight.reshape(outputs, -1, 2).sum(axis=2))
    peak = np.maximum(np.abs(weight).max(axis=1), pairs.max(axis=1))
    scales = np.maximum(peak, 1e-12) / 127  # rounding adds at most 1 to a pair
    rounded = np.rint(weight / scales[:, None]).astype(np.int8)
    channels = np.stack([scales, rounded.sum(axis=1), bias])
    return b"".join(
        _f32(channels[:, at : at + PANEL])
        + rounded[at : at + PANEL].reshape(-1, BLOCK, inputs // 4, 4).swapaxes(1, 2).tobytes()
        for at in range(0, outputs, PANEL)
    )


def _refresh_parity(path: Path, vocab: Vocab, encoder: Encoder, skimmer: Skimmer) -> None:
    """Record each case's ids and, if it fits one window, PyTorch's logit at every head."""
    cases: list[dict[str, Any]] = json.loads(path.read_text(encoding="utf-8"))
    split = tokenizer(vocab)
    for case in cases:
        ids = split.encode(case["text"]).ids
        case |= {"ids": ids, "logits": [], "skim": []}
        if len(ids) > MAX_TOKENS:
            continue
        passage = Passages([], np.array(ids, np.int32), np.array([len(ids)], np.int32))
        batch = next(Packed(passage).batches(1))
        for name, network in (("logits", encoder), ("skim", skimmer)):
            case[name] = _floats(network.eval()(batch)[0][0, :, case["kind"]]).round(4).tolist()
    lines = ",\n".join(json.dumps(c, ensure_ascii=False, separators=(",", ":")) for c in cases)
    path.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
