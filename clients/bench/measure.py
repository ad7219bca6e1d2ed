"""The Python half of run.py: ``sync|asyncio calls|stream FILE``."""

import asyncio
import json
import os
import sys
import time
from pathlib import Path
from typing import Any

import grpc

from promptsieve import AsyncClient, Client
from promptsieve.v1 import scanner_pb2 as pb
from promptsieve.v1.scanner_pb2_grpc import ScannerServiceStub


async def main(sort: str, what: str, file: str) -> None:
    awaited = sort == "asyncio"
    client: Any = AsyncClient() if awaited else Client()
    if what == "stream":
        result = client.scan_file(file, depth="fast")
        sys.exit(0 if (await result if awaited else result).verdict == "clean" else 1)

    text = Path(file).read_text()
    stub = ScannerServiceStub((grpc.aio if awaited else grpc).insecure_channel(os.environ["SCANSERVER_SERVER"]))
    metadata = (("authorization", f"Bearer {os.environ['SCANSERVER_SCAN_TOKEN']}"),)

    def bare() -> Any:
        request = pb.ScanRequest(fields=[pb.Field(text=text)], options=pb.ScanOptions(depth=pb.DEPTH_FAST))
        return stub.Scan(request, metadata=metadata)

    def wrapped() -> Any:
        return client.scan(text, depth="fast")

    times: tuple[list[float], list[float]] = [], []
    for i in range(20_000):
        start = time.perf_counter()
        answer = wrapped() if i % 2 else bare()
        if awaited:
            await answer
        times[i % 2].append(time.perf_counter() - start)
    print(json.dumps(times))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
