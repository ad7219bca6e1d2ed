import asyncio
import io
import itertools
import threading

import grpc
import pytest
from harness import ATTACK, CLEAN
from scanserver import SCAN_TOKEN

from promptsieve import AsyncClient, Client, DeadlineError, UnavailableError

BLOCK = f"{CLEAN}\n".encode() * 3000
DOCUMENT = f"{CLEAN} 😀\n\n{ATTACK}"


def test_every_source_gives_the_result_of_one_scan(client, tmp_path):
    data = DOCUMENT.encode()
    path = tmp_path / "page.txt"
    path.write_bytes(data)
    expected = client.scan(data, name=str(path), sanitize=True)
    assert client.scan_file(path, sanitize=True) == expected
    for source in (data, io.BytesIO(data), io.StringIO(DOCUMENT), list(DOCUMENT), (bytes([b]) for b in data)):
        assert client.scan_stream(source, name=str(path), sanitize=True) == expected
    assert client.scan_stream([]).verdict == "clean"


def test_both_directions_flow_at_once(client):
    events = list(client.stream(itertools.repeat(BLOCK, 100), depth="fast", sanitize=True))
    assert sum(len(event.sanitized_data) for event in events) == 100 * len(BLOCK)
    assert [event.result is not None for event in events] == [False] * (len(events) - 1) + [True]


def test_an_endless_source_is_read_as_fast_as_it_is_scanned(client):
    count = itertools.count()
    events = client.stream((BLOCK for _ in count), depth="fast", sanitize=True)
    received = sum(len(event.sanitized_data) for event in itertools.islice(events, 20))
    events.close()
    assert next(count) * len(BLOCK) < received + (32 << 20)
    assert client.scan(CLEAN).safe


def test_a_failing_source_raises_its_own_error(client):
    def source():
        yield BLOCK * 2
        raise OSError("the disk is gone")

    with pytest.raises(OSError, match="the disk is gone"):
        client.scan_stream(source())
    with pytest.raises(TypeError, match="not int"):
        client.scan_stream([CLEAN, 7])
    with pytest.raises(TypeError, match="use scan_fields"):
        client.scan_stream({"body": ATTACK})


@pytest.mark.parametrize(("timeout", "late"), [(0, True), (60, False)])
def test_a_reset_after_the_deadline_is_a_deadline(timeout, late):
    class Reset(grpc.RpcError):
        def code(self):
            return grpc.StatusCode.CANCELLED

        def details(self):
            return "RST_STREAM"

        def trailing_metadata(self):
            return ()

    with Client("127.0.0.1:1") as client:
        assert isinstance(client._attempts(timeout).error(Reset()), DeadlineError) == late


def test_a_stalled_source_meets_the_deadline(client):
    release = threading.Event()
    with pytest.raises(DeadlineError):
        client.scan_stream(iter(lambda: release.wait() and b"", b""), timeout=0.2)
    release.set()


def test_a_killed_server_is_a_typed_error_and_a_restart_is_found(connect, serve):
    server = serve()
    client = connect(server.address)
    for next_call in (lambda: client.scan(ATTACK), lambda: client.scan_stream([ATTACK])):
        events = client.stream(itertools.repeat(BLOCK), depth="fast", sanitize=True)
        next(events)
        server.kill()
        with pytest.raises(UnavailableError, match=server.address):
            for event in events:
                assert event.result is None
        with pytest.raises((UnavailableError, DeadlineError)):
            client.scan(CLEAN, timeout=0.09)  # Leaves the channel waiting to reconnect.
        server.start()
        assert next_call().verdict == "block"


def test_async_sources_cancellation_and_a_second_loop(server):
    client = AsyncClient(server.address, token=SCAN_TOKEN)

    async def texts():
        yield f"{CLEAN}\n\n"
        yield ATTACK

    async def main():
        reading = asyncio.Event()

        async def stalled():
            reading.set()
            yield await asyncio.Future()

        task = asyncio.create_task(client.scan_stream(stalled()))
        await reading.wait()
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        assert (await client.scan_stream(texts())).verdict == "block"
        assert [r.safe async for r in client.scan_many(texts())] == [True, False]

    asyncio.run(main())
    asyncio.run(main())
