"""The screen: logistic regression over the features that internal/model/screen.go defines."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse, special

from training import passages
from training.corpus import GROUP_OF, GROUPS, KINDS
from training.examples import Example, Logits
from training.export import ALIGN
from training.passages import CONCEPT_BASE, PAIR_BASE

Floats: TypeAlias = NDArray[np.float32]

SHARED_SPREAD, GROUP_SPREAD, CONCEPT_SPREAD = 3.0, 1.2, 0.1
"""Prior standard deviations: of a weight, of a group's departure from it, and concepts' share."""
STEPS = 100


@dataclass
class Screen:
    """A column of weights for each group of kinds, and a bias for each kind."""

    weights: Floats
    biases: Floats

    def score(self, texts: Sequence[str], kinds: Sequence[int]) -> Logits:
        """Return each text's logit."""
        by_group = passages.features(texts) @ self.weights
        logits: Logits = by_group[np.arange(len(kinds)), np.take(GROUP_OF, kinds)]
        return logits + np.take(self.biases, kinds)

    def export(self, directory: Path) -> None:
        """Write screen.bin, with word and pair weights rounded to bytes."""
        tags = passages.tags().astype("<u2") << 8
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
        (directory / "screen.bin").write_bytes(
            b"".join(s + bytes(-len(s) % ALIGN) for s in sections)
        )


def fit(examples: Sequence[Example]) -> Screen:
    """Fit the screen by L-BFGS. A group's weight is a shared part plus a part of its own."""
    # A row for each group in which an example has a label, under one of the group's kinds.
    labels = np.array([e.source.targets for e in examples], np.float32)
    lots = np.where(np.isnan(labels), -1, np.random.default_rng(0).random(labels.shape))
    drawn = np.stack([lots[:, list(g)].argmax(1) + g[0] for g in GROUPS], 1)
    own_group = np.array([[GROUP_OF[e.source.record.kinds[0]]] for e in examples])
    # Real text is plentiful: a share of it is enough outside its own group.
    wanted = np.where(
        own_group == np.arange(len(GROUPS)), 0, 0.8 * (np.nanmax(labels, 1) == 0)[:, None]
    )
    rows, groups = np.nonzero(np.take_along_axis(lots, drawn, 1) >= wanted)
    kinds = drawn[rows, groups]
    targets = labels[rows, kinds]
    features = passages.features([e.text for e in examples])[rows]
    used = np.unique(features.indices)
    spread = np.where(used < CONCEPT_BASE, 1, CONCEPT_SPREAD).astype(np.float32)
    scaled = features[:, used] @ sparse.diags(spread)
    own = [
        sparse.diags((np.take(GROUP_OF, kinds) == g) * np.float32(GROUP_SPREAD)) @ scaled
        for g in range(len(GROUPS))
    ]
    # The biases get so wide a prior that it hardly holds them.
    wide = np.float32(30)
    of_kind = sparse.csr_matrix(np.eye(len(KINDS), dtype=np.float32)[kinds] * wide)
    design = sparse.hstack([scaled * np.float32(SHARED_SPREAD), *own, of_kind], format="csr")
    # Short steps along common features and long ones along rare features speed the search.
    step = (1 + 0.01 * np.asarray(design.power(2).sum(0)).ravel()) ** -0.5

    def loss(point: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        values = point * step
        logits = design @ values.astype(np.float32)
        misfit = np.sum(np.logaddexp(0, logits) - targets * logits, dtype=np.float64)
        slope = design.T @ (special.expit(logits) - targets)
        return float(misfit + values @ values / 2), (slope + values) * step

    options = {"maxiter": STEPS, "maxcor": 5}
    found = optimize.minimize(loss, 0 * step, jac=True, method="L-BFGS-B", options=options).x * step
    shared, *parts = found[: -len(KINDS)].reshape(-1, len(used)) * spread
    weights = np.zeros((features.shape[1], len(GROUPS)), np.float32)
    weights[used] = (shared * SHARED_SPREAD + np.array(parts) * GROUP_SPREAD).T
    return Screen(weights, (found[-len(KINDS) :] * wide).astype(np.float32))
