"""Times each client against its bare generated stub, and its streams against Go's client. Prints Markdown."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from scanserver import BINARY, ROOT, Server

PARAGRAPH = "The museum opens at nine, and the cafe on the first floor serves lunch until three. Maps are free.\n\n"
MEASURE = [sys.executable, str(ROOT / "clients/bench/measure.py")]
CLIENTS = {
    "Python": [*MEASURE, "sync"],
    "Python, asyncio": [*MEASURE, "asyncio"],
    "TypeScript": ["node", str(ROOT / "clients/ts/bench/measure.js")],
}
STREAM_MB = (64, 256)
PASSES = 3


def write(path: Path, size: int) -> str:
    block = (PARAGRAPH * 10_000).encode()
    with path.open("wb") as file:
        for start in range(0, size, len(block)):
            file.write(block[: size - start])
    return str(path)


def run(command: list[str], env: dict[str, str]) -> tuple[float, float]:
    """Returns a process's seconds from start to exit, and its peak resident megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def calls(file: str, env: dict[str, str]) -> None:
    print("## A 1 KiB call at `fast`\n\nThe median of 10,000, alternating with the stub, which sets no deadline.\n")
    print("| Client | Bare stub, µs | Wrapper, µs | Added |\n|---|--:|--:|--:|")
    for name, command in CLIENTS.items():
        times = json.loads(subprocess.check_output([*command, "calls", file], env=env))
        bare, wrapped = (1e6 * statistics.median(seconds) for seconds in times)
        print(f"| {name} | {bare:.0f} | {wrapped:.0f} | {wrapped / bare - 1:.0%} |", flush=True)


def streams(small: str, large: str, env: dict[str, str]) -> None:
    go = [str(BINARY), "scan", "--server", env["SCANSERVER_SERVER"], "--depth", "fast"]
    commands = {"Go": go} | {name: [*command, "stream"] for name, command in CLIENTS.items()}
    passes = [{name: run([*command, large], env) for name, command in commands.items()} for _ in range(PASSES)]
    best = {name: min(results[name] for results in passes) for name in commands}
    print(f"\n## A {STREAM_MB[1]} MB stream at `fast`\n\nThe best of {PASSES}, from the process's start to its exit.\n")
    print(f"| Client | MB/s | Of Go's | Peak MB | Peak MB for {STREAM_MB[0]} MB |\n|---|--:|--:|--:|--:|")
    for name, (seconds, peak) in best.items():
        _, small_peak = run([*commands[name], small], env)
        print(
            f"| {name} | {STREAM_MB[1] / seconds:.0f} | {best['Go'][0] / seconds:.0%} | {peak:.0f} | {small_peak:.0f} |"
        )


def main() -> None:
    with Server() as server, tempfile.TemporaryDirectory() as folder:
        calls(write(Path(folder, "call.txt"), 1024), server.environment())
        small, large = (write(Path(folder, f"{size}.txt"), size * 10**6) for size in STREAM_MB)
        streams(small, large, server.environment())


if __name__ == "__main__":
    main()
