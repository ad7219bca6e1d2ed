"""The skimmer, the encoder and the reviewer in PyTorch.

All keep the base model's word embeddings frozen, which keeps the languages aligned and carries
what they learn over to unseen words.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.batches import DEVICE, Batch
from training.corpus import GROUP_OF, GROUPS, KINDS
from training.pieces import MAX_TOKENS

# As in internal/model.
WIDTH, HEAD_WIDTH = 384, 32
CODE, CODE_LIMIT, FILTERS, SKIM_HIDDEN = 64, 4.0, 128, 128


class Shape(NamedTuple):
    """A layer's inner widths."""

    attention: int
    hidden: int


class Head(nn.Module):
    """A logit for each kind. Kinds of one group share their weights and differ in bias."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.zeros(len(GROUPS), inputs))
        self.bias = nn.Parameter(torch.zeros(len(KINDS)))
        self.groups = nn.Buffer(torch.tensor(GROUP_OF), persistent=False)

    def forward(self, rows: Tensor) -> Tensor:
        """Return the logits, at full precision."""
        with torch.autocast(DEVICE.type, enabled=False):
            return functional.linear(rows.float(), self.weight[self.groups], self.bias)


class Layer(nn.Module):
    """One of BERT's blocks."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * shape.attention)
        self.merge = nn.Linear(shape.attention, WIDTH)
        self.attention_norm = nn.LayerNorm(WIDTH, 1e-12)
        self.expand = nn.Linear(WIDTH, shape.hidden)
        self.reduce = nn.Linear(shape.hidden, WIDTH)
        self.output_norm = nn.LayerNorm(WIDTH, 1e-12)

    def forward(self, state: Tensor, mask: Tensor) -> Tensor:
        """Return the next state."""
        query, key, value = self.qkv(state).unflatten(2, (3, -1, HEAD_WIDTH)).permute(2, 0, 3, 1, 4)
        # On a CPU, PyTorch's fused attention is slower than this for rows so short.
        mixed = (query @ key.transpose(2, 3) * HEAD_WIDTH**-0.5 + mask).softmax(3) @ value
        delta = self.merge(mixed.transpose(1, 2).flatten(2))
        state = self.attention_norm(delta + state)
        delta = self.reduce(functional.gelu(self.expand(state)))
        return self.output_norm(delta + state)


class Encoder(nn.Module):
    """BERT, with a head on the passage's mean state after each layer in `exits` and the last.

    The reviewer is one too, and differs in being given context.
    """

    def __init__(self, words: Tensor, shapes: Sequence[Shape], exits: Sequence[int] = ()) -> None:
        super().__init__()
        self.words = nn.Buffer(words, persistent=False)
        self.positions = nn.Buffer(torch.zeros(MAX_TOKENS, WIDTH))
        self.norm = nn.LayerNorm(WIDTH, 1e-12).requires_grad_(False)
        self.layers = nn.ModuleList(map(Layer, shapes))
        self.exits = (*exits, len(shapes))
        self.heads = nn.ModuleList(Head(WIDTH) for _ in self.exits)
        self.to(DEVICE)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Return logits by passage, head and kind, and the last mean states."""
        state = self.norm(self.words[batch.ids] + self.positions[batch.positions])
        apart = batch.owners[:, None, :, None] != batch.owners[:, None, None, :]
        mask = (apart * -1e9).bfloat16()
        means = []
        for depth, layer in enumerate(self.layers, 1):
            state = layer(state, mask)
            if depth in self.exits:
                means.append(batch.means(state))
        logits = [head(mean) for head, mean in zip(self.heads, means, strict=True)]
        return torch.stack(logits, 1), means[-1]


class Skimmer(nn.Module):
    """Looks for phrases, as internal/model/skimmer.go describes."""

    def __init__(self, words: Tensor, codes: Tensor) -> None:
        super().__init__()
        standard = functional.layer_norm(words - words.mean(0), [WIDTH])
        self.words = nn.Buffer(standard, persistent=False)
        self.start = nn.Buffer(codes, persistent=False)
        # Codes change only by a function of the embeddings, so that like words move alike.
        self.shift = nn.Sequential(
            nn.Linear(WIDTH, WIDTH), nn.GELU(), nn.Linear(WIDTH, CODE, False)
        )
        nn.init.zeros_(self.shift[2].weight)
        self.filters = nn.Linear(3 * CODE, FILTERS)
        self.hidden = nn.Linear(FILTERS, SKIM_HIDDEN)
        self.heads = nn.ModuleList([Head(SKIM_HIDDEN)])
        self.to(DEVICE)

    def codes(self, ids: Tensor | slice) -> Tensor:
        """Return the codes of some pieces."""
        return (self.start[ids] + self.shift(self.words[ids])).clamp(-CODE_LIMIT, CODE_LIMIT)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Return logits by passage, head and kind, and the hidden layer."""
        ids, where = batch.ids.unique(return_inverse=True)
        codes = functional.embedding(where, self.codes(ids))

        def beside(step: int) -> Tensor:
            same = batch.owners.roll(-step, 1) == batch.owners
            follows = batch.positions.roll(-step, 1) == batch.positions + step
            return codes.roll(-step, 1) * (same & follows)[..., None]

        matches = functional.gelu(self.filters(torch.cat([beside(-1), codes, beside(1)], 2)))
        hidden = functional.gelu(self.hidden(batch.means(matches) * batch.lengths[:, None] ** 0.5))
        return self.heads[0](hidden)[:, None], hidden
