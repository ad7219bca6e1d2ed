"""The screen: logistic regression over the features that internal/model/screen.go defines."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import torch
from scipy import sparse
from torch import Tensor

from training import engine
from training.batches import DEVICE
from training.corpus import GROUP_OF, GROUPS, KINDS
from training.engine import CONCEPT_BASE, PAIR_BASE
from training.export import join
from training.fitting import cross_entropy
from training.real import Floats

SHARED_SPREAD, GROUP_SPREAD, CONCEPT_SPREAD = 3.0, 1.2, 0.1
"""Prior standard deviations: of a weight, of a group's departure from it, and concepts' share."""
STEPS = 150


@dataclass
class Screen:
    """A column of weights for each group of kinds, and a bias for each kind."""

    weights: Floats
    biases: Floats

    def score(self, features: sparse.csr_matrix) -> Floats:
        """Return logits by row and kind."""
        logits: Floats = (features @ self.weights)[:, GROUP_OF] + self.biases
        return logits

    def file(self) -> bytes:
        """Return screen.bin, with word and pair weights rounded to bytes."""
        tags = engine.tags().astype("<u2") << 8
        sections = []
        for weights in self.weights.T:
            unit = np.abs(weights[:CONCEPT_BASE]).max() / 127
            rounded = np.rint(weights[:CONCEPT_BASE] / unit).astype(np.int8)
            sections += [
                (tags | rounded[:PAIR_BASE].view(np.uint8)).tobytes(),
                rounded[PAIR_BASE:].tobytes(),
                weights[CONCEPT_BASE:].astype("<f4").tobytes(),
                np.array(unit, "<f4").tobytes(),
            ]
        sections.append(self.biases.astype("<f4").tobytes())
        return join(sections)


def fit(features: sparse.csr_matrix, targets: Tensor, weight: float) -> Screen:
    """Fit the screen by L-BFGS to chances by row and kind, where each row counts for `weight`.

    A group's weight is a shared part plus a part of its own.
    """
    rows, columns = _on_device(features), _on_device(features.T.tocsr())
    is_concept = torch.arange(features.shape[1], device=DEVICE) >= CONCEPT_BASE
    spread = torch.where(is_concept, CONCEPT_SPREAD, 1.0)[:, None] * torch.tensor(
        [SHARED_SPREAD] + [GROUP_SPREAD] * len(GROUPS), device=DEVICE
    )
    # Short steps along common features and long ones along rare features speed the search.
    squares = torch.as_tensor(np.bincount(features.indices, features.data**2, features.shape[1]))
    step = (1 + 0.01 * weight * squares.to(spread)[:, None] * spread**2) ** -0.5
    bias_step = (0.01 * weight * len(targets)) ** -0.5
    point = torch.zeros_like(spread, requires_grad=True)
    biases = torch.zeros(len(KINDS), device=DEVICE, requires_grad=True)
    search = torch.optim.LBFGS(
        [point, biases], max_iter=STEPS, history_size=8, line_search_fn="strong_wolfe"
    )

    def weights() -> Tensor:
        parts = point * step * spread
        return parts[:, :1] + parts[:, 1:]

    def loss() -> Tensor:
        search.zero_grad()
        table = weights()
        sums = _times(rows, table.detach()).requires_grad_()
        logits = sums[:, GROUP_OF] + biases * bias_step
        value = weight * cross_entropy(logits, targets).double().sum()
        value = value + (point * step).double().square().sum() / 2
        torch.autograd.backward(value)
        torch.autograd.backward(table, _times(columns, sums.grad))
        return value

    search.step(loss)
    return Screen(weights().numpy(force=True), (biases * bias_step).numpy(force=True))


def _on_device(m: sparse.csr_matrix) -> Tensor:
    parts = (m.indptr, m.indices, m.data)
    return torch.sparse_csr_tensor(*parts, m.shape, device=DEVICE, check_invariants=False)


def _times(matrix: Tensor, dense: Tensor) -> Tensor:
    return torch.stack([matrix @ column.contiguous() for column in dense.T], 1)
