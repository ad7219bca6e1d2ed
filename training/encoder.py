"""The encoder in PyTorch: the first layers of the base model, with a head after each."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import BertModel

from training.corpus import GROUP_OF, GROUPS, KINDS
from training.examples import Example, Logits
from training.export import HEAD_WIDTH, MAX_TOKENS, WIDTH, Vocab, tokenizer
from training.vocabulary import BASE

PAD, UNKNOWN = 1, 3
BATCH_TOKENS = 1024
MASKED = 0.04
PROBE_DECAY = 6e-4
EXIT_LOSS = 0.1
KIND_WEIGHTS = torch.tensor([0.2, 0.2, 0.2, 0.2, 0.2, 0.25])


class Head(nn.Module):
    """A logit for each kind. Kinds of one group share their weights and differ in bias."""

    def __init__(self) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.zeros(len(GROUPS), WIDTH))
        self.bias = nn.Parameter(torch.zeros(len(KINDS)))
        self.centre = nn.Buffer(torch.zeros(WIDTH))

    def forward(self, means: Tensor) -> Tensor:
        """Return the logits for rows of mean token states."""
        return functional.linear(means - self.centre, self.weight[list(GROUP_OF)], self.bias)

    def probe(self, means: Tensor, targets: Tensor) -> None:
        """Fit the head alone, to states that are held still."""
        self.centre.copy_(means.mean(0))
        search = torch.optim.LBFGS(self.parameters(), max_iter=60, line_search_fn="strong_wolfe")

        def loss() -> Tensor:
            search.zero_grad()
            value = _loss(self(means), targets).mean() + PROBE_DECAY * self.weight.square().sum()
            torch.autograd.backward(value)
            return value

        search.step(loss)

    def linear(self) -> nn.Linear:
        """Return the same map as a plain layer."""
        layer = nn.Linear(WIDTH, len(KINDS))
        weight = self.weight[list(GROUP_OF)]
        layer.load_state_dict({"weight": weight, "bias": self.bias - weight @ self.centre})
        return layer


class Encoder(nn.Module):
    """Scores passages. Word embeddings stay frozen, which keeps the languages aligned."""

    def __init__(self, vocab: Vocab, pieces: Sequence[int], layers: int) -> None:
        super().__init__()
        self.vocab = [vocab[i] for i in pieces]
        self.tokenizer = tokenizer(self.vocab)
        self.tokenizer.enable_truncation(MAX_TOKENS)
        self.bert = BertModel.from_pretrained(
            BASE, num_hidden_layers=layers, add_pooling_layer=False
        )
        table = self.bert.embeddings
        table.word_embeddings = _embedding(table.word_embeddings.weight[list(pieces)])
        table.position_embeddings = _embedding(table.position_embeddings.weight[:MAX_TOKENS])
        table.requires_grad_(False)
        self.heads = nn.ModuleList(Head() for _ in range(layers))

    def forward(self, ids: Tensor) -> Tensor:
        """Return logits by passage, layer and kind."""
        states = self.means(ids).unbind(1)
        return torch.stack([head(mean) for head, mean in zip(self.heads, states, strict=True)], 1)

    def means(self, ids: Tensor) -> Tensor:
        """Return the mean token state by passage and layer.

        This is BertModel's own sum, written out because its fused attention and dropout take
        nearly twice as long to train in bfloat16 on a CPU.
        """
        rows, length = ids.shape
        real = ids != PAD
        mask = torch.where(real, 0.0, -math.inf).bfloat16()[:, None, None, :]
        share = (real / real.sum(1, keepdim=True))[:, :, None]
        table = self.bert.embeddings
        state = table.LayerNorm(
            table.word_embeddings(ids)
            + table.position_embeddings.weight[:length]
            + table.token_type_embeddings.weight[0]
        ).bfloat16()
        means = []
        for layer in self.bert.encoder.layer:
            attention, merge = layer.attention.self, layer.attention.output
            with torch.autocast("cpu", torch.bfloat16):
                query, key, value = (
                    project(state).view(rows, length, -1, HEAD_WIDTH).transpose(1, 2)
                    for project in (attention.query, attention.key, attention.value)
                )
                weights = (query @ key.transpose(2, 3) * HEAD_WIDTH**-0.5 + mask).softmax(-1)
                mixed = (weights @ value).transpose(1, 2).flatten(2)
                state = merge.LayerNorm(merge.dense(mixed) + state)
                hidden = functional.gelu(layer.intermediate.dense(state))
                state = layer.output.LayerNorm(layer.output.dense(hidden) + state)
            means.append((state * share).sum(1))
        return torch.stack(means, 1)

    def probe(self, examples: Sequence[Example]) -> None:
        """Fit the heads to the pretrained layers.

        Fine-tuning from random heads bends the layers before the heads can use what they know,
        and needs several times the examples to get as far.
        """
        means = torch.zeros(len(examples), len(self.heads), WIDTH)
        with torch.no_grad():
            for rows, ids in self.batches([e.text for e in examples]):
                means[rows] = self.means(ids)
        targets = torch.tensor([e.source.targets for e in examples])
        for head, states in zip(self.heads, means.unbind(1), strict=True):
            head.probe(states.contiguous(), targets)

    def score_all(self, texts: Sequence[str]) -> Logits:
        """Return logits by text, layer and kind."""
        logits = np.zeros((len(texts), len(self.heads), len(KINDS)), np.float32)
        with torch.no_grad():
            for rows, ids in self.batches(texts):
                logits[rows] = self(ids).numpy()
        return logits

    def score(self, texts: Sequence[str], kinds: Sequence[int]) -> Logits:
        """Return each text's final logit under its kind."""
        return self.score_all(texts)[np.arange(len(texts)), -1, kinds]

    def batches(self, texts: Sequence[str]) -> Iterator[tuple[list[int], Tensor]]:
        """Yield row numbers and padded ids, in batches of like length and few distinct shapes."""
        ids = [encoding.ids for encoding in self.tokenizer.encode_batch_fast(list(texts))]
        order = sorted(range(len(ids)), key=lambda i: -len(ids[i]))
        at = 0
        while at < len(order):
            length = len(ids[order[at]])
            length += length % 2
            rows = order[at : at + BATCH_TOKENS // length]
            at += len(rows)
            yield rows, torch.tensor([ids[i] + [PAD] * (length - len(ids[i])) for i in rows])


class Trainer:
    """Fits an encoder over a known number of examples, given to it in any number of parts."""

    def __init__(self, encoder: Encoder, total: int, rate: float, seed: int) -> None:
        self.encoder, self.total, self.seen = encoder, total, 0
        self.rng = Random(seed)
        groups = [
            {"params": list(encoder.heads.parameters()), "peak": 8 * rate},
            {"params": list(encoder.bert.encoder.parameters()), "peak": rate},
        ]
        self.optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.01, fused=True)

    def fit(self, examples: Sequence[Example]) -> float:
        """Make one pass, note each error on its source, and return the last head's mean loss."""
        encoder = self.encoder
        batches = list(encoder.batches([e.text for e in examples]))
        self.rng.shuffle(batches)
        mean_rows = len(examples) / len(batches)
        total_loss = 0.0
        for rows, ids in batches:
            self.seen += len(rows)
            progress = self.seen / self.total
            for group in self.optimizer.param_groups:
                group["lr"] = group["peak"] * max(0.0, min(progress / 0.04, 1.02 - progress))
            # Hiding a few pieces stands in for dropout, and for words outside the vocabulary.
            ids = ids.masked_fill((torch.rand(ids.shape) < MASKED) & (ids > UNKNOWN), UNKNOWN)
            logits = encoder(ids)
            targets = torch.tensor([examples[i].source.targets for i in rows])
            losses = _loss(logits, targets[:, None]).sum(0)
            loss = (losses[-1] + EXIT_LOSS * losses[:-2].sum()) / mean_rows
            self.optimizer.zero_grad()
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(encoder.parameters(), 2.0)
            self.optimizer.step()
            errors = (logits[:, -1].sigmoid() - targets).abs().nan_to_num().amax(1)
            for i, error in zip(rows, errors.tolist(), strict=True):
                examples[i].source.error = error
            total_loss += losses[-1].item()
        return total_loss / len(examples)


def _loss(logits: Tensor, targets: Tensor) -> Tensor:
    """Sum the cross-entropy over the kinds that have a label."""
    return functional.binary_cross_entropy_with_logits(
        logits,
        targets.nan_to_num().expand_as(logits),
        ~targets.isnan() * KIND_WEIGHTS,
        reduction="none",
    ).sum(-1)


def _embedding(weight: Tensor) -> nn.Embedding:
    return nn.Embedding(len(weight), WIDTH, _weight=weight.detach().clone())
