"""Train the three models from what training.materials gathered, and write their weights."""

from __future__ import annotations

import argparse
import logging
from contextlib import closing
from pathlib import Path

from training import materials, recipe
from training.export import export
from training.passages import ROOT
from training.school import School


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "internal" / "model")
    parser.add_argument("--scale", type=float, default=1, help="the share of the examples to draw")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    logging.getLogger("training").setLevel(logging.INFO)

    gathered = materials.load()
    # Each model starts afresh: what one has learnt is still hard for the next.
    with closing(School(gathered, args.seed, args.scale)) as school:
        encoder, margins = recipe.train_encoder(school)
    with closing(School(gathered, args.seed, args.scale)) as school:
        skimmer = recipe.train_skimmer(school, encoder)
    with closing(School(gathered, args.seed, args.scale)) as school:
        screen = recipe.train_screen(school, skimmer)
    export(args.out, gathered.base.vocab, encoder, margins, skimmer)
    screen.export(args.out)


if __name__ == "__main__":
    main()
