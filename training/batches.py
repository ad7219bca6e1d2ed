"""Pack passages side by side in rows, so that a batch mixes all lengths and wastes few places."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from training.pieces import PAD

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
ROW = 128


class Passages(NamedTuple):
    """Texts, all their ids in one run, and how many ids each has."""

    texts: list[str]
    ids: NDArray[np.int32]
    lengths: NDArray[np.int32]


class Batch(NamedTuple):
    """Rows of tokens. `owners` numbers the passages in `span` from 0; padding comes last."""

    span: slice
    ids: Tensor
    positions: Tensor
    owners: Tensor
    lengths: Tensor

    def means(self, states: Tensor) -> Tensor:
        """Return the mean of each passage's states."""
        flat = states.flatten(0, 1).float()
        sums = flat.new_zeros(len(self.lengths) + 1, flat.shape[1])
        return sums.index_add(0, self.owners.flatten(), flat)[:-1] / self.lengths[:, None]


class Packed:
    """Passages in their order, on the device."""

    def __init__(self, passages: Passages) -> None:
        places, at = [], 0
        for length in passages.lengths.tolist():
            if at % ROW + length > ROW:
                at += -at % ROW
            places.append(at)
            at += length
        self.starts = np.array(places)
        self.lengths = lengths = torch.as_tensor(passages.lengths, device=DEVICE).long()
        owners = torch.repeat_interleave(lengths)
        positions = torch.arange(len(owners), device=DEVICE) - (lengths.cumsum(0) - lengths)[owners]
        slots = torch.as_tensor(self.starts, device=DEVICE)[owners] + positions

        def spread(values: Tensor, blank: int) -> Tensor:
            rows = torch.full((at + -at % ROW,), blank, device=DEVICE)
            return rows.index_copy_(0, slots, values.long()).view(-1, ROW)

        self.ids = spread(torch.as_tensor(passages.ids, device=DEVICE), PAD)
        self.positions, self.owners = spread(positions, 0), spread(owners, len(self))

    def __len__(self) -> int:
        return len(self.starts)

    def batches(self, rows: int) -> Iterator[Batch]:
        """Yield every passage, so many rows at a time."""
        for at in range(0, len(self.ids), rows):
            first, end = self.starts.searchsorted([at * ROW, (at + rows) * ROW]).tolist()
            some, span = slice(at, at + rows), slice(first, end)
            owners = self.owners[some].clamp(max=end) - first
            yield Batch(span, self.ids[some], self.positions[some], owners, self.lengths[span])
