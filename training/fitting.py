"""Run and fit the networks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from training.batches import DEVICE, Batch, pack
from training.examples import Example
from training.networks import Encoder, Skimmer
from training.pieces import SPECIALS, UNKNOWN, WORD_MARK, Vocab, Window, tokenizer, window

Network = Encoder | Skimmer

KIND_WEIGHTS = torch.tensor([0.2, 0.2, 0.2, 0.22, 0.22, 0.4], device=DEVICE)
HEAD_RATE = 5e-4
WARM_UP, DECAY = 0.03, 0.5
"""The shares of a run over which the rate rises from nothing, and falls to nothing."""
EXIT_SHARE = 0.1
NEIGHBOURS, SWAPPED, MASKED = 4, 0.05, 0.03
SCORING_BATCH = 64
MARGIN_COVERS, NEAR_THE_THRESHOLDS = 0.95, (-3, 5)


class Tokeniser:
    """Turns examples into windows, and knows each piece's nearest neighbours in meaning."""

    def __init__(self, vocab: Vocab, words: Tensor) -> None:
        self.tokenizer = tokenizer(vocab)
        unit = functional.normalize(words - words.mean(0)).bfloat16()
        starts = [-1 if i < SPECIALS else p.startswith(WORD_MARK) for i, (p, _) in enumerate(vocab)]
        place = torch.tensor(starts, device=DEVICE)
        self.neighbours = torch.zeros(len(vocab), NEIGHBOURS, dtype=torch.long, device=DEVICE)
        self.neighbours[:SPECIALS] = torch.arange(SPECIALS, device=DEVICE)[:, None]
        for members in ((place == 0).nonzero()[:, 0], (place == 1).nonzero()[:, 0]):
            for some in members.split(1000):
                nearest = (unit[some] @ unit[members].T).topk(NEIGHBOURS + 1).indices
                self.neighbours[some] = members[nearest[:, 1:]]

    def windows(self, examples: Sequence[Example], context: bool) -> list[Window]:
        """Return each example's window."""
        columns = zip(*(e[: 3 if context else 1] for e in examples), strict=True)
        ids = [[e.ids for e in self.tokenizer.encode_batch_fast(texts)] for texts in columns]
        return [window(*parts) for parts in zip(*ids, strict=True)]

    def blur(self, batch: Batch) -> Batch:
        """Swap a few pieces for their neighbours and mask a few, so that no one word decides."""
        ids, lots = batch.ids, torch.rand_like(batch.ids, dtype=torch.float)
        others = self.neighbours[ids, torch.randint_like(ids, NEIGHBOURS)]
        ids = torch.where(lots > 1 - SWAPPED, others, ids)
        return batch._replace(ids=ids.masked_fill((lots < MASKED) & (ids > UNKNOWN), UNKNOWN))


def run(network: Network, batch: Batch) -> tuple[Tensor, Tensor]:
    """Call the network in bfloat16."""
    with torch.autocast(DEVICE.type, torch.bfloat16):
        logits, states = network(batch)
    return logits, states


def batches(windows: Sequence[Window], size: int) -> Iterator[tuple[slice, Batch]]:
    """Yield the windows in their order."""
    for at in range(0, len(windows), size):
        yield slice(at, at + size), pack(windows[at : at + size])


@torch.no_grad()
def read(network: Network, windows: Sequence[Window]) -> tuple[Tensor, Tensor]:
    """Return logits by window, head and kind, and the states that the last head read."""
    outputs = (run(network, batch) for _, batch in batches(windows, SCORING_BATCH))
    logits, states = zip(*outputs, strict=True)
    return torch.cat(logits), torch.cat(states).float()


def margins(encoder: Encoder, windows: Sequence[Window]) -> list[float]:
    """Return how far the last head may be above each exit, near the thresholds."""
    rows = read(encoder, windows)[0].transpose(1, 2).flatten(0, 1)
    rows = rows[(rows[:, -1] > NEAR_THE_THRESHOLDS[0]) & (rows[:, -1] < NEAR_THE_THRESHOLDS[1])]
    return [float(gap) for gap in (rows[:, -1:] - rows[:, :-1]).quantile(MARGIN_COVERS, 0)]


def cross_entropy(logits: Tensor, targets: Tensor) -> Tensor:
    """Sum the loss over the kinds whose target is not NaN."""
    return functional.binary_cross_entropy_with_logits(
        logits,
        targets.nan_to_num().expand_as(logits),
        ~targets.isnan() * KIND_WEIGHTS,
        reduction="none",
    ).sum(-1)


class Schedule(NamedTuple):
    """How a network is fitted: so many rounds of so many examples."""

    rounds: int
    examples: int
    batch: int
    rate: float


class Trainer:
    """A network and its optimiser."""

    def __init__(self, network: Network, schedule: Schedule) -> None:
        self.network, self.schedule = network, schedule
        named = {n: p for n, p in network.named_parameters() if p.requires_grad}
        groups = [
            {"params": [p for n, p in named.items() if ("heads" in n) == head], "peak": peak}
            for head, peak in ((True, HEAD_RATE), (False, schedule.rate))
        ]
        self.adam = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)

    def step(self, batch: Batch, targets: Tensor, rounds_done: float) -> Tensor:
        """Learn from one batch at every head, and return the last head's logits."""
        progress = rounds_done / self.schedule.rounds
        for group in self.adam.param_groups:
            group["lr"] = group["peak"] * min(progress / WARM_UP, 1, (1 - progress) / DECAY)
        logits = run(self.network, batch)[0]
        by_head = cross_entropy(logits, targets[:, None])
        self.adam.zero_grad()
        torch.autograd.backward((by_head[:, -1] + EXIT_SHARE * by_head[:, :-1].sum(1)).mean())
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        self.adam.step()
        return logits[:, -1].detach()


def probe(encoder: Encoder, windows: Sequence[Window], targets: Tensor) -> None:
    """Fit the last head alone.

    Fine-tuning from a blank head bends the layers before the head can use what they know.
    """
    head, states = encoder.heads[-1], read(encoder, windows)[1]
    search = torch.optim.LBFGS(head.parameters(), max_iter=80, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        search.zero_grad()
        value = cross_entropy(head(states), targets).mean() + 2e-3 * head.weight.square().sum()
        torch.autograd.backward(value)
        return value

    search.step(loss)
