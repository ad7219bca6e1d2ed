"""The scanners under comparison, each at its defaults and with no network feature on."""

from __future__ import annotations

import dataclasses
import functools
import hashlib
import json
import os
import resource
import subprocess
import time
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from unittest import mock

import onnxruntime as ort
from aicordon import picket
from stackone_defender import create_prompt_defense

from bench.peers.figures import Run
from training.corpus import KINDS, PROMPT, Record

Judge = Callable[[Record], tuple[bool, float]]
"""Returns whether a record is blocked, and its score."""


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
    results = [json.loads(line) for line in process.stdout.splitlines()]
    if len(results) != len(records):
        raise SystemExit(
            f"{binary} exited {process.returncode} after {len(results)} of {len(records)} records"
        )
    verdicts = [result["verdict"] for result in results]
    return Run(
        name=f"promptsieve, {depth}",
        blocked=[verdict == "VERDICT_BLOCK" for verdict in verdicts],
        scores=[result["score"] for result in results],
        cpu_seconds=seconds,
        incomplete=verdicts.count("VERDICT_INCOMPLETE"),
    )


def run_peer(package: str, records: Sequence[Record], cache: Path) -> Run:
    """Run one of PEERS, unless `cache` holds that version's run over the same records.

    Its start is not timed.
    """
    name = f"{package} {version(package)}"
    digest = hashlib.sha256(json.dumps([(r.text, r.kinds) for r in records]).encode()).hexdigest()
    saved = cache / f"{package}-{version(package)}-{digest[:16]}.json"
    if not saved.exists():
        judge = PEERS[package]()
        start = time.process_time()
        blocked, scores = map(list, zip(*map(judge, records), strict=True))
        run = Run(name, blocked, scores, time.process_time() - start)
        cache.mkdir(parents=True, exist_ok=True)
        saved.write_text(json.dumps(dataclasses.asdict(run)))
    return Run(**json.loads(saved.read_text()))


def _load_defender() -> Judge:
    """Load Defender without its LLM tier or its rewriting. The score is its classifier's."""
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

    def judge(record: Record) -> tuple[bool, float]:
        result = defense.defend_tool_result(_tool_result(record), "read")
        return not result.allowed, float(result.tier2_score or 0)

    return judge


def _load_picket() -> Judge:
    """Load AI Cordon's local detector, which has a mode for typed requests.

    It gives no score, so its three severities stand for one.
    """
    read, typed = picket.load(mode="ipi"), picket.load(mode="dpi")

    def judge(record: Record) -> tuple[bool, float]:
        report = (typed if PROMPT in record.kinds else read).check(record.text)
        return report.flagged, (None, "low", "medium", "high").index(report.severity)

    return judge


PEERS = {"stackone-defender": _load_defender, "aicordon": _load_picket}


def _tool_result(record: Record) -> object:
    """Return the record as Defender expects it: parsed if it is JSON, else as a text field."""
    try:
        value = json.loads(record.text)
    except ValueError:
        value = None
    return value if isinstance(value, dict | list) else {"content": record.text}


def _children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
