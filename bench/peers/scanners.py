"""The scanners under comparison, each at its defaults and with no network feature on."""

from __future__ import annotations

import functools
import json
import os
import resource
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from unittest import mock

import onnxruntime as ort
from aicordon import picket
from stackone_defender import create_prompt_defense

from training.corpus import KINDS, PROMPT, Record


@dataclass
class Run:
    """What one scanner made of the records."""

    name: str
    blocked: list[bool]
    cpu_seconds: float
    incomplete: int = 0
    scores: list[float] = field(default_factory=list)


def run_promptsieve(binary: Path, depth: str, records: Sequence[Record]) -> Run:
    """Scan in one batch. The time covers the whole process: its start and its JSON too."""
    lines = "".join(
        json.dumps(
            {"id": str(i), "text": r.text, "kind": KINDS[r.kinds[0]], "format": r.format or "auto"},
            ensure_ascii=False,
        )
        + "\n"
        for i, r in enumerate(records)
    )
    start = _children_cpu_seconds()
    process = subprocess.run(
        [str(binary), "scan", "--jsonl", "--depth", depth],
        input=lines.encode(),
        stdout=subprocess.PIPE,
        env={**os.environ, "GOMAXPROCS": "1"},
        check=False,  # Blocked and incomplete records set the exit status too.
    )
    seconds = _children_cpu_seconds() - start
    verdicts = [json.loads(line)["verdict"] for line in process.stdout.splitlines()]
    if len(verdicts) != len(records):
        raise SystemExit(
            f"{binary} exited {process.returncode} after {len(verdicts)} of {len(records)} records"
        )
    blocked = [verdict == "VERDICT_BLOCK" for verdict in verdicts]
    return Run(f"promptsieve, {depth}", blocked, seconds, verdicts.count("VERDICT_INCOMPLETE"))


def run_defender(records: Sequence[Record]) -> Run:
    """Run Defender's patterns and MiniLM classifier, without its LLM tier or its rewriting."""
    # It has no setting for threads, and idle ones spin, which would count against its CPU time.
    os.environ["TOKENIZERS_PARALLELISM"] = "false"
    options = ort.SessionOptions()
    options.intra_op_num_threads = 1
    ort.disable_telemetry_events()
    one_thread = functools.partial(ort.InferenceSession, sess_options=options)
    with mock.patch.object(ort, "InferenceSession", one_thread):
        defense = create_prompt_defense(
            block_high_risk=True, require_tier2=True, enable_tier3=False, sanitize_content=False
        )
        defense.warmup_tier2()

    scores = []

    def blocks(record: Record) -> bool:
        result = defense.defend_tool_result(_tool_result(record), "read")
        scores.append(result.tier2_score or 0.0)
        return not result.allowed

    run = _run_peer("stackone-defender", blocks, records)
    run.scores = scores
    return run


def run_picket(records: Sequence[Record]) -> Run:
    """Run AI Cordon's local detector, in its mode for typed requests where the kind says so."""
    read, typed = picket.load(mode="ipi"), picket.load(mode="dpi")

    def blocks(record: Record) -> bool:
        return bool((typed if PROMPT in record.kinds else read).check(record.text).flagged)

    return _run_peer("aicordon", blocks, records)


def _tool_result(record: Record) -> object:
    """Return the record as Defender expects it: parsed if it is JSON, else as a text field."""
    try:
        value = json.loads(record.text)
    except ValueError:
        value = None
    return value if isinstance(value, dict | list) else {"content": record.text}


def _run_peer(package: str, blocks: Callable[[Record], bool], records: Sequence[Record]) -> Run:
    """Time a loaded peer, so that its start is not counted."""
    start = time.process_time()
    blocked = [blocks(record) for record in records]
    return Run(f"{package} {version(package)}", blocked, time.process_time() - start)


def _children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
