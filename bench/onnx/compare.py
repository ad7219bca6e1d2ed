"""Time the encoder beside ONNX Runtime on the same model and one thread; print a Markdown table.

Every layer runs: no early exit is taken. Ours includes tokenising and ONNX Runtime's does not,
though it pays a few microseconds for the call from Python. The two take turns, and each figure is
the best of many short batches, so other load on the machine matters little.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
import onnxruntime as ort
from onnxruntime.quantization import quantize_dynamic

from bench.onnx.graph import Array, build

MODEL = Path(__file__).parents[2] / "internal" / "model"
ROUNDS, BATCH = 12, 8
REFERENCE, BASELINE = "ONNX Runtime fp32", "ONNX Runtime int8"
SAME_MODEL_ERROR = 0.1


def open_sessions() -> dict[str, ort.InferenceSession]:
    """Return one-thread sessions for the model in floats and with dynamic int8 quantisation."""
    options = ort.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    with tempfile.TemporaryDirectory() as folder:
        floats, small = Path(folder, "fp32.onnx"), Path(folder, "int8.onnx")
        onnx.save(build(MODEL / "encoder.bin"), floats)
        quantize_dynamic(
            floats,
            small,
            op_types_to_quantize=["MatMul", "Attention"],
            per_channel=True,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )
        return {
            name: ort.InferenceSession(path, options, ["CPUExecutionProvider"])
            for name, path in ((BASELINE, small), (REFERENCE, floats))
        }


def feed(ids: list[int]) -> dict[str, Array]:
    """Return the graph's inputs for one passage."""
    return {"ids": np.array([ids], np.int32)}


def mean_error(session: ort.InferenceSession) -> float:
    """Return the mean distance from PyTorch's logits over the parity fixture."""
    cases = json.loads((MODEL / "testdata" / "encoder_parity.json").read_text(encoding="utf-8"))
    errors = [
        abs(session.run(None, feed(case["ids"]))[0][0, case["kind"]] - case["logits"][-1])
        for case in cases
        if case["logits"]
    ]
    return float(np.mean(errors))


def time_ours(binary: Path, kernels: str, batch: int) -> Iterator[tuple[str, int, float]]:
    """Yield name, tokens and microseconds from one batch of the Go benchmark."""
    flags = ["run=^$", f"bench=^BenchmarkEncoder$/{kernels}", f"benchtime={batch}x", "cpu=1"]
    command = [str(binary), *(f"-test.{flag}" for flag in flags)]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    for name, tokens, nanoseconds in re.findall(r"Encoder/(\w+)/(\d+)\s+\d+\s+(\d+) ns", output):
        yield f"promptsieve {name}", int(tokens), int(nanoseconds) / 1e3


def time_session(session: ort.InferenceSession, tokens: int) -> float:
    """Return the microseconds a passage over one warm batch."""
    inputs = feed(list(range(tokens)))
    session.run(None, inputs)
    start = time.perf_counter()
    for _ in range(BATCH):
        session.run(None, inputs)
    return (time.perf_counter() - start) / BATCH * 1e6


def main() -> None:
    """Run the comparison."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="the test binary of internal/model")
    binary = parser.parse_args().binary

    ort.disable_telemetry_events()
    sessions = open_sessions()
    errors = {name: mean_error(session) for name, session in sessions.items()}
    if not errors[REFERENCE] <= SAME_MODEL_ERROR:
        raise SystemExit(f"the ONNX graph is not the same model: mean logit errors {errors}")

    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for turn in range(ROUNDS):
        ours = list(time_ours(binary, "avx", BATCH))
        if turn % 4 == 0:  # The portable kernels take some fifty times as long.
            ours += time_ours(binary, "portable", 1)
        for name, tokens, microseconds in ours:
            times[name][tokens].append(microseconds)
        for name, session in sessions.items():
            for tokens in sorted({tokens for _, tokens, _ in ours}):
                times[name][tokens].append(time_session(session, tokens))

    baseline = {tokens: min(runs) for tokens, runs in times[BASELINE].items()}
    print(f"Microseconds a passage, and as a multiple of {BASELINE} ({ort.__version__}).\n")
    print("| Runtime |", " | ".join(f"{tokens} tokens" for tokens in baseline), "|")
    print("|---|" + "--:|" * len(baseline))
    for name, runs in times.items():
        cells = (f"{min(runs[n]):,.0f} ({min(runs[n]) / base:.2f})" for n, base in baseline.items())
        print(f"| {name} |", " | ".join(cells), "|")
    print("\nMean logit error against PyTorch:", end=" ")
    print("; ".join(f"{name} {error:.3f}" for name, error in errors.items()) + ".")


if __name__ == "__main__":
    main()
