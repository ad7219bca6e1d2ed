"""Pack windows side by side in rows, so that a batch mixes all lengths and wastes few places."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from training.pieces import MAX_TOKENS, PAD, Window

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


class Batch(NamedTuple):
    """Rows of tokens.

    `owners` gives each token's window, and `passages` does so for those that are not context.
    Other tokens have the number after the last window's. `lengths` are the passages'.
    """

    ids: Tensor
    positions: Tensor
    owners: Tensor
    passages: Tensor
    lengths: Tensor

    def means(self, states: Tensor) -> Tensor:
        """Return the mean of each passage's states."""
        flat = states.flatten(0, 1).float()
        sums = flat.new_zeros(len(self.lengths) + 1, flat.shape[1])
        return sums.index_add(0, self.passages.flatten(), flat)[:-1] / self.lengths[:, None]


def pack(windows: Sequence[Window]) -> Batch:
    """Put each window, longest first, in the first row that has room."""
    count = len(windows)
    free = np.full(count, MAX_TOKENS)
    grid = np.empty((4, count, MAX_TOKENS), np.int64)
    grid[:] = np.array([PAD, 0, count, count])[:, None, None]
    for n in sorted(range(count), key=lambda n: -len(windows[n].ids)):
        ids, first, end = windows[n]
        row = (free >= len(ids)).argmax()
        own = grid[:, row, MAX_TOKENS - free[row] :][:, : len(ids)]
        own[0], own[1], own[2], own[3, first:end] = ids, np.arange(len(ids)), n, n
        free[row] -= len(ids)
    rows = torch.as_tensor(grid[:, free < MAX_TOKENS], device=DEVICE)
    lengths = torch.tensor([w.end - w.first for w in windows], device=DEVICE)
    return Batch(rows[0], rows[1], rows[2], rows[3], lengths)
