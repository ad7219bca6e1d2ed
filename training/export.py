"""Write a trained encoder in the form that the Go code reads in place.

internal/model/weights.go describes the file. Everything that can be worked out ahead is worked
out here (the tokenizer's trie, folded norms, packed int8 matrices), so the server starts at once.
"""

from __future__ import annotations

import json
import math
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray
from tokenizers import Regex, Tokenizer, models, pre_tokenizers, processors

if TYPE_CHECKING:
    from transformers import BertModel

Vocab = list[tuple[str, float]]
"""Pieces with their log-probabilities. The first four are <s>, <pad>, </s> and <unk>."""

Floats: TypeAlias = NDArray[np.float64]

MAGIC = b"PSE1"
WIDTH = 384
HEAD_WIDTH = 32
MAX_TOKENS = 96
KINDS = 6
MAX_PIECE_BYTES = 64
PANEL = 64  # output channels stored together
BLOCK = 16  # output channels interleaved within a panel
ALIGN = 64
SPECIALS = 4
START, END, UNKNOWN = 0, 2, 3
UNKNOWN_PENALTY = 10.0  # below the rarest piece, as in SentencePiece
SEPARATORS = (
    r"[\x{0}-\x{20}\x{7f}-\x{a0}\x{1680}\x{2000}-\x{200a}"
    r"\x{2028}\x{2029}\x{202f}\x{205f}\x{2581}\x{3000}]+"
)


@dataclass
class Exit:
    """A head on the mean output of the first `layer` layers, with one logit for each kind.

    A logit under its kind's entry in `below` is final.
    """

    layer: int
    head: torch.nn.Linear
    below: Sequence[float]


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


def export(
    directory: Path,
    bert: BertModel,
    vocab: Vocab,
    head: torch.nn.Linear,
    exits: Sequence[Exit] = (),
) -> None:
    """Write encoder.bin, and refresh the ids and logits in testdata/encoder_parity.json."""
    depth = len(bert.encoder.layer)
    if bert.config.hidden_size != WIDTH or bert.config.hidden_act != "gelu":
        raise ValueError(f"the encoder must be {WIDTH} wide and use GELU")
    if not all(0 < e.layer < depth for e in exits):
        raise ValueError(f"an exit must follow one of layers 1 to {depth - 1}")
    heads = {e.layer: e for e in [*exits, Exit(depth, head, [math.inf] * KINDS)]}
    if not all(e.head.out_features == len(e.below) == KINDS for e in heads.values()):
        raise ValueError(f"a head needs a row and a threshold for each of {KINDS} kinds")
    weights = {name: _floats(tensor) for name, tensor in bert.state_dict().items()}

    sections = [MAGIC + struct.pack("<I", depth), *_vocabulary(vocab)]
    sections += _embeddings(weights, len(vocab))
    for index in range(depth):
        sections += _layer(weights, index, heads.get(index + 1))
    (directory / "encoder.bin").write_bytes(b"".join(s + bytes(-len(s) % ALIGN) for s in sections))
    _refresh_parity(directory / "testdata" / "encoder_parity.json", bert, vocab, heads)


def _floats(tensor: torch.Tensor) -> Floats:
    return np.asarray(tensor.detach().cpu().double().numpy())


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


def _embeddings(weights: dict[str, Floats], pieces: int) -> list[bytes]:
    words, positions, types = (
        weights[f"embeddings.{name}_embeddings.weight"]
        for name in ("word", "position", "token_type")
    )
    if len(words) != pieces:
        raise ValueError(f"the embeddings need a row for each of {pieces} pieces")
    scales = np.maximum(np.abs(words).max(axis=1), 1e-12) / 127
    return [
        np.rint(words / scales[:, None]).astype(np.int8).tobytes(),
        _f32(scales),
        _f32(positions[:MAX_TOKENS] + types[0]),
        _f32(_pair(weights, "embeddings.LayerNorm")),
    ]


def _pair(weights: dict[str, Floats], name: str) -> tuple[Floats, Floats]:
    return weights[f"{name}.weight"], weights[f"{name}.bias"]


def _layer(weights: dict[str, Floats], index: int, head: Exit | None) -> list[bytes]:
    def part(name: str) -> tuple[Floats, Floats]:
        return _pair(weights, f"encoder.layer.{index}.{name}")

    before = f"encoder.layer.{index - 1}.output" if index else "embeddings"
    query, key, value = (part(f"attention.self.{name}") for name in ("query", "key", "value"))
    # With this factor in the queries, softmax is a plain power of two.
    factor = math.log2(math.e) / math.sqrt(HEAD_WIDTH)
    qkv = (
        np.concatenate([query[0] * factor, key[0], value[0]]),
        np.concatenate([query[1] * factor, key[1], value[1]]),
    )
    expand = part("intermediate.dense")
    attention, hidden = len(query[1]), len(expand[1])
    if attention % PANEL or hidden % PANEL:
        raise ValueError(f"layer {index}: widths must be multiples of {PANEL}")
    return [
        struct.pack("<II", attention, hidden),
        _matrix(*_fold(qkv, _pair(weights, f"{before}.LayerNorm"))),
        _matrix(*part("attention.output.dense")),
        _f32(part("attention.output.LayerNorm")),
        _matrix(*_fold(expand, part("attention.output.LayerNorm"))),
        _matrix(*part("output.dense")),
        _f32(part("output.LayerNorm")),
        _f32(_floats(head.head.weight) if head else np.zeros((KINDS, WIDTH))),
        _f32(_floats(head.head.bias) if head else np.zeros(KINDS)),
        _f32(head.below if head else [-math.inf] * KINDS),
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


def _refresh_parity(path: Path, bert: BertModel, vocab: Vocab, heads: dict[int, Exit]) -> None:
    """Record each case's ids and, if it fits one window, PyTorch's logit at every head."""
    cases: list[dict[str, Any]] = json.loads(path.read_text(encoding="utf-8"))
    split = tokenizer(vocab)
    was_training = bert.training
    bert.train(False)
    for case in cases:
        case["ids"], case["logits"] = split.encode(case["text"]).ids, []
        if len(case["ids"]) > MAX_TOKENS:
            continue
        ids = torch.tensor([case["ids"]], device=bert.device)
        with torch.no_grad():
            output = bert(ids, token_type_ids=torch.zeros_like(ids), output_hidden_states=True)
            means = [state[0].mean(dim=0) for state in output.hidden_states]
            case["logits"] = [
                round(heads[layer].head(means[layer])[case["kind"]].item(), 4)
                for layer in sorted(heads)
            ]
    bert.train(was_training)
    lines = ",\n".join(json.dumps(c, ensure_ascii=False, separators=(",", ":")) for c in cases)
    path.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
