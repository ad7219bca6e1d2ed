"""Say what a run was trained on, and keep one run's steps from being taken for another's."""

from __future__ import annotations

import hashlib
import json
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from training import base
from training.corpus import WRITTEN, trained_on
from training.real import text_files
from training.steps import save


def describe(corpus: Path, extra: Sequence[Path], scale: float, fresh: bool) -> dict[str, Any]:
    """Return the inputs that must stay the same throughout a run."""
    sets = {p.name.removesuffix(".jsonl.gz"): p for p in sorted(corpus.glob("train/*.jsonl.gz"))}
    if not sets:
        raise SystemExit(f"{corpus / 'train'} holds no *.jsonl.gz files")
    return {
        "base_model": f"{base.NAME}@{base.REVISION}",
        "fresh_reviewer": fresh,
        "scale": scale,
        "corpus": {name: _digest([path]) for name, path in sets.items() if trained_on(name)},
        "left_out": [name for name in sets if not trained_on(name)],
        "extra": {folder.name: _digest(text_files(folder)) for folder in extra},
        "go_comments": subprocess.check_output(["go", "env", "GOVERSION"], text=True).strip(),
    }


def claim(work: Path, inputs: dict[str, Any]) -> None:
    """Stop if the folder holds the steps of a run with other inputs."""
    path = work / "inputs.json"
    if not path.exists():
        save(path, json.dumps(inputs).encode())
    kept = json.loads(path.read_bytes())
    if changed := [name for name in inputs if kept.get(name) != inputs[name]]:
        raise SystemExit(f"{work} holds a run that differs in {', '.join(changed)}: delete it")


def write(out: Path, inputs: dict[str, Any], start: Path, weights: Sequence[Path]) -> None:
    """Write manifest.json. Each round reads the written text afresh, so it has the last state."""
    manifest = inputs | {
        "written": _digest(sorted(WRITTEN.iterdir())),
        "started_from": {path.name: _digest([path]) for path in sorted(start.glob("*.bin"))},
        "weights": {path.name: _digest([path]) for path in sorted(weights, key=lambda p: p.name)},
    }
    save(out / "manifest.json", json.dumps(manifest, indent=2).encode() + b"\n")


def _digest(paths: Iterable[Path]) -> str:
    """Return the SHA-256 of some files, end to end."""
    digest = hashlib.sha256()
    for path in paths:
        digest.update(path.read_bytes())
    return digest.hexdigest()
