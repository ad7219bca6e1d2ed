"""Keep each step's result in a folder, so that a run that stops goes on where it was."""

from __future__ import annotations

import fcntl
import logging
import os
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
log = logging.getLogger(__name__)


def step(path: Path, work: Callable[[], T]) -> T:
    """Return the result that is kept at `path`, doing the work first if there is none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_name(path.name + ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Another process may be at this step.
        if not path.exists():
            save(path, pickle.dumps(work()))
            log.info("made %s", path)
    kept: T = pickle.loads(path.read_bytes())
    return kept


def save(path: Path, content: bytes) -> None:
    """Write a file whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    partial.write_bytes(content)
    partial.replace(path)
