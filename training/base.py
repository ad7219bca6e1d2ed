"""The pretrained model from which a fresh reviewer starts."""

from __future__ import annotations

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
LAYERS = 12

PARTS = {
    "qkv": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "merge": ("attention.output.dense",),
    "attention_norm": ("attention.output.LayerNorm",),
    "expand": ("intermediate.dense",),
    "reduce": ("output.dense",),
    "output_norm": ("output.LayerNorm",),
}
"""The parts of a `networks.Layer`, and BERT's names for what each is made of."""


def layers() -> dict[str, Tensor]:
    """Download the model, and return its layers under the names of `networks.Encoder`."""
    bert = load_file(hf_hub_download(NAME, "model.safetensors", revision=REVISION))
    return {
        f"layers.{n}.{part}.{end}": torch.cat([bert[f"encoder.layer.{n}.{x}.{end}"] for x in names])
        for n in range(LAYERS)
        for part, names in PARTS.items()
        for end in ("weight", "bias")
    }
