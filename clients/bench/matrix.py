"""The Python client's rows of the speed matrix. bench/speed/driver.go gives the protocol."""

import json
import os
import sys
import time
from pathlib import Path

from promptsieve import Client, local


def main() -> None:
    """Answers each cell on standard input with the mean seconds of a call."""
    private = sys.argv[1:] == ["local"]
    with local() if private else Client(os.environ["BENCH_ADDR"], token=os.environ["BENCH_TOKEN"]) as client:
        for line in sys.stdin:
            cell = json.loads(line)
            texts = [Path(file).read_bytes().decode() for file in cell["files"]]
            calls, took, start = 0, 0.0, time.perf_counter()
            while calls == 0 or took < cell["budget"]:
                client.scan(texts[calls % len(texts)], depth=cell["depth"])
                calls, took = calls + 1, time.perf_counter() - start
            print(took / calls, flush=True)


if __name__ == "__main__":
    main()
