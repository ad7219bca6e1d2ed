"""Run, fit, average and prune the networks."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from itertools import islice

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.batches import DEVICE, Batch, Packed
from training.networks import HEAD_WIDTH, Encoder, Shape, Skimmer

Network = Encoder | Skimmer

SCORING_ROWS = 512 if DEVICE.type == "cuda" else 16
KIND_WEIGHTS = torch.tensor([0.2, 0.2, 0.2, 0.2, 0.2, 0.25], device=DEVICE)
HEAD_RATE = 2e-3
WARM_UP = 0.05


def run(network: Network, batch: Batch) -> tuple[Tensor, Tensor]:
    """Call the network in bfloat16."""
    with torch.autocast(DEVICE.type, torch.bfloat16):
        logits, states = network(batch)
    return logits, states


@torch.no_grad()
def read(network: Network, passages: Packed) -> tuple[Tensor, Tensor]:
    """Return logits by passage, head and kind, and the states that the last head read."""
    network.eval()
    outputs = (run(network, batch) for batch in passages.batches(SCORING_ROWS))
    logits, states = zip(*((logits, state.half()) for logits, state in outputs), strict=True)
    return torch.cat(logits), torch.cat(states)


def score(network: Network, passages: Packed) -> Tensor:
    """Return the last head's logits by passage and kind."""
    return read(network, passages)[0][:, -1]


def misfit(logits: Tensor, targets: Tensor) -> Tensor:
    """Sum the cross-entropy over the kinds whose target is not NaN."""
    return functional.binary_cross_entropy_with_logits(
        logits,
        targets.nan_to_num().expand_as(logits),
        ~targets.isnan() * KIND_WEIGHTS,
        reduction="none",
    ).sum(-1)


class Optimizer:
    """AdamW, at a rate that rises and then falls to nothing over a known number of examples."""

    def __init__(self, network: nn.Module, rate: float, examples: int) -> None:
        self.examples, self.seen = examples, 0
        named = {n: p for n, p in network.named_parameters() if p.requires_grad}
        self.parameters = list(named.values())
        groups = [
            {"params": [p for n, p in named.items() if ("heads" in n) == head], "peak": peak}
            for head, peak in ((True, HEAD_RATE), (False, rate))
        ]
        self.adam = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
        network.train()

    def step(self, losses: Tensor) -> None:
        """Learn from each example's loss."""
        self.seen += len(losses)
        progress = self.seen / self.examples
        for group in self.adam.param_groups:
            group["lr"] = group["peak"] * min(progress / WARM_UP, 1.01 - progress)
        self.adam.zero_grad()
        torch.autograd.backward(losses.mean())
        nn.utils.clip_grad_norm_(self.parameters, 1.0)
        self.adam.step()


def probe(encoder: Encoder, passages: Packed, targets: Tensor) -> None:
    """Fit the last head alone.

    Fine-tuning from a blank head bends the layers before the head can use what they know.
    """
    head, states = encoder.heads[-1], read(encoder, passages)[1].float()
    search = torch.optim.LBFGS(head.parameters(), max_iter=80, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        search.zero_grad()
        value = misfit(head(states), targets).mean() + 6e-4 * head.weight.square().sum()
        torch.autograd.backward(value)
        return value

    search.step(loss)


@torch.no_grad()
def average(encoders: Sequence[Encoder]) -> Encoder:
    """Return an encoder with the mean of these ones' layers, and the first one's heads."""
    result = copy.deepcopy(encoders[0])
    for own, *others in zip(*(e.layers.parameters() for e in (result, *encoders)), strict=True):
        own.copy_(torch.stack(others).mean(0))
    return result


def prune(
    whole: Encoder, shapes: Sequence[Shape], exits: Sequence[int], passages: Packed, states: Tensor
) -> Encoder:
    """Return the first layers of an encoder, with the heads and neurons that count most.

    A part counts by how much scaling it would change the distance from the wanted `states`.
    """
    outlets = [m.weight for layer in whole.layers for m in (layer.merge, layer.reduce)]
    worth = [torch.zeros(w.shape[1], device=DEVICE) for w in outlets]
    for batch in islice(passages.batches(8), SCORING_ROWS // 8):
        distance = (run(whole, batch)[1] - states[batch.span]).square().sum()
        slopes = torch.autograd.grad(distance, outlets)
        for total, weight, slope in zip(worth, outlets, slopes, strict=True):
            total += (weight.detach() * slope).sum(0).abs()

    small = Encoder(whole.words, shapes, exits)
    weights = whole.state_dict()
    for n, shape in enumerate(shapes):
        columns = torch.arange(len(worth[2 * n]), device=DEVICE).view(-1, HEAD_WIDTH)
        best = worth[2 * n][columns].sum(1).topk(shape.attention // HEAD_WIDTH).indices
        attention, hidden = columns[best].flatten(), worth[2 * n + 1].topk(shape.hidden).indices
        qkv = torch.cat([attention + part * columns.numel() for part in range(3)])
        for name, axis, kept in (
            ("qkv.weight", 0, qkv),
            ("qkv.bias", 0, qkv),
            ("merge.weight", 1, attention),
            ("expand.weight", 0, hidden),
            ("expand.bias", 0, hidden),
            ("reduce.weight", 1, hidden),
        ):
            weights[f"layers.{n}.{name}"] = weights[f"layers.{n}.{name}"].index_select(axis, kept)
    blank = small.state_dict()
    small.load_state_dict({n: v if "heads" in n else weights[n] for n, v in blank.items()})
    small.heads[-1].load_state_dict(whole.heads[-1].state_dict())
    return small
