"""Train the models, starting from the shipped weights, and write the new ones in their place."""

from __future__ import annotations

import argparse
import logging
from pathlib import Path

from training import engine, export, manifest, shipped
from training.recipe import Run
from training.steps import save


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    add = parser.add_argument
    add("corpus", type=Path, help="a folder with train/*.jsonl.gz")
    add("--extra", type=Path, nargs="*", default=[], help="folders of honest text and HTML files")
    add("--work", type=Path, default=engine.ROOT / "bin" / "training", help="keeps the steps")
    add("--out", type=Path, default=engine.SHIPPED, help="gets the weights")
    add("--scale", type=float, default=1, help="the share of the examples to draw")
    add("--fresh-reviewer", action="store_true", help="start the reviewer from the base model")
    add("--only", choices=("encoder", "reviewer"), help="do only these steps, and write nothing")
    args = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    logging.getLogger("training").setLevel(logging.INFO)

    inputs = manifest.describe(args.corpus, args.extra, args.scale, args.fresh_reviewer)
    manifest.claim(args.work, inputs)
    run = Run(args.corpus, args.extra, args.work, args.scale, args.fresh_reviewer)
    files = [] if args.only == "reviewer" else run.encoder() + run.gates()
    files += [] if args.only == "encoder" else run.reviewer()
    if args.only:
        return
    for path in files:
        save(args.out / path.name, path.read_bytes())
    export.refresh_parity(args.out, shipped.load(args.out))
    manifest.write(args.out, inputs, args.work / "start", files)


if __name__ == "__main__":
    main()
