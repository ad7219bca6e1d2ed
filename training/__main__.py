"""Train both models from a corpus folder and write their weights."""

from __future__ import annotations

import argparse
from pathlib import Path

import torch

from training import recipe
from training.encoder import Encoder
from training.export import export
from training.passages import ROOT


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with train/*.jsonl.gz")
    parser.add_argument("--out", type=Path, default=ROOT / "internal" / "model")
    parser.add_argument("--checkpoint", type=Path, default=ROOT / "bin" / "encoder.pt")
    parser.add_argument("--resume", action="store_true", help="take the encoder from --checkpoint")
    parser.add_argument("--rounds", type=int, default=32, help=f"of {recipe.ROUND} examples each")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    recipe.start(args.seed)
    records = recipe.read_training(args.corpus)
    if not args.resume:
        examples = recipe.prepare(records, args.seed)
        encoder = recipe.train_encoder(
            examples, recipe.train_screen(examples), args.rounds, args.seed
        )
        args.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        torch.save({"vocab": encoder.vocab, "weights": encoder.state_dict()}, args.checkpoint)

    saved = torch.load(args.checkpoint)
    encoder = Encoder(saved["vocab"], range(len(saved["vocab"])), recipe.LAYERS)
    encoder.load_state_dict(saved["weights"])
    # The shipped screen learns from the parts of each attack that the encoder finds hostile.
    examples = recipe.prepare(records, args.seed)
    examples.focus(encoder.score)
    gate = recipe.train_screen(examples)
    gate.export(args.out)
    recipe.settle(encoder, examples, gate, args.seed)
    exits = recipe.place_exits(encoder, examples)
    export(args.out, encoder.bert, encoder.vocab, encoder.heads[-1].linear(), exits)


main()
