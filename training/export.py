"""Write the trained networks in the form that the Go code reads in place.

internal/model/weights.go describes the files. Everything that can be worked out ahead is worked
out here (folded norms, packed int8 matrices), so the server starts at once.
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

from training.batches import pack
from training.engine import SHIPPED
from training.networks import CODE_LIMIT, WIDTH, Encoder, Head, Layer, Skimmer
from training.pieces import END, MAX_TOKENS, START, tokenizer, window
from training.shipped import ALIGN, BLOCK, MAGIC, PANEL, QUERY_FACTOR, Shipped
from training.steps import save

Floats: TypeAlias = NDArray[np.float64]

PARITY = "testdata/encoder_parity.json"


def join(sections: Iterable[bytes]) -> bytes:
    """Return a weight file."""
    return b"".join(s + bytes(-len(s) % ALIGN) for s in sections)


def encoder_file(encoder: Encoder, margins: Sequence[float], embeddings: bytes) -> bytes:
    """Return a file of layers, which is encoder.bin with `embeddings` and reviewer.bin without.

    `margins` says, for each early exit, how far the last head may be above it.
    """
    sections = [MAGIC + struct.pack("<I", len(encoder.layers)), embeddings]
    exits = dict(zip(encoder.exits, zip(encoder.heads, [*margins, 0], strict=True), strict=True))
    before = encoder.norm
    for depth, layer in enumerate(encoder.layers, 1):
        head, margin = exits.get(depth, (Head(WIDTH), math.inf))
        sections += [*_layer(layer, before), *_head(head), _f32(margin)]
        before = layer.output_norm
    return join(sections)


@torch.no_grad()
def skimmer_file(skimmer: Skimmer) -> bytes:
    """Return skimmer.bin."""
    codes = np.rint(_floats(skimmer.codes(slice(None))) * 127 / CODE_LIMIT + 128)
    matrices = [_matrix(*_pair(skimmer.filters)), _matrix(*_pair(skimmer.hidden))]
    return join([codes.astype(np.uint8).tobytes(), *matrices, *_head(skimmer.heads[0])])


@torch.no_grad()
def refresh_parity(out: Path, models: Shipped) -> None:
    """Record each case's ids and, if it fits one window, PyTorch's logit at every head.

    The reviewer has the texts of the neighbouring cases for context.
    """
    cases: list[dict[str, Any]] = json.loads((SHIPPED / PARITY).read_bytes())
    split = tokenizer(models.vocab)
    pieces: list[list[int]] = [[], *(split.encode(case["text"]).ids for case in cases), []]
    for case, before, own, after in zip(cases, pieces, pieces[1:], pieces[2:], strict=False):
        case |= {"ids": [START, *own, END], "logits": [], "skim": [], "review": []}
        if len(own) + 2 > MAX_TOKENS:
            continue
        for name, network, shown in (
            ("logits", models.encoder, window(own)),
            ("skim", models.skimmer, window(own)),
            ("review", models.reviewer, window(own, before, after)),
        ):
            logits = network(pack([shown]))[0][0, :, case["kind"]]
            case[name] = _floats(logits).round(4).tolist()
    lines = ",\n".join(json.dumps(c, ensure_ascii=False, separators=(",", ":")) for c in cases)
    save(out / PARITY, f"[\n{lines}\n]\n".encode())


def _floats(tensor: Tensor) -> Floats:
    return np.asarray(tensor.double().numpy(force=True))


def _pair(module: nn.Module) -> tuple[Floats, Floats]:
    return _floats(module.weight), _floats(module.bias)


def _f32(values: ArrayLike) -> bytes:
    return np.asarray(values, dtype="<f4").tobytes()


def _layer(layer: Layer, before: nn.LayerNorm) -> list[bytes]:
    attention, hidden = layer.merge.in_features, layer.reduce.in_features
    if attention % PANEL or hidden % PANEL:
        raise ValueError(f"a layer's widths must be multiples of {PANEL}")
    weight, bias = _pair(layer.qkv)
    factors = np.repeat([QUERY_FACTOR, 1, 1], attention)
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
