"""The asyncio client. Its methods are those of ``Client``, which documents them."""

from __future__ import annotations

import asyncio
import os
from collections import deque
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import aclosing
from typing import TYPE_CHECKING, TypeVar

import grpc

from . import _chat, _requests, _responses, _text
from ._channel import Replica
from ._chat import Record
from ._connection import STREAM_SECONDS, Attempts, BaseClient, is_outage
from ._requests import Batcher, Depth, Field, GateOptions, Item, Options, RuleFiles, ScanOptions, StreamOptions
from ._settings import FilePath
from ._text import Content, Source
from .calls import CallResults
from .client import local as blocking_local
from .errors import LimitError
from .quarantine import Admission, Decision
from .results import Reload, Result, Results, StreamEvent
from .v1.quarantine_pb2 import WatchDecisionsRequest
from .v1.scanner_pb2 import ScanStreamRequest

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

T = TypeVar("T")


class AsyncClient(BaseClient):
    """``Client`` for asyncio. Cancelling a task cancels its call, and sources may be async iterables."""

    _api = grpc.aio

    async def scan(self, content: Content, *, name: str = "", **options: Unpack[ScanOptions]) -> Result:
        """Judges one text of any size."""
        checked = self._options(options)
        return (await self._scan_batch([checked.item(content, name)], checked))[0]

    async def scan_fields(self, fields: Mapping[str, Content | Field], **options: Unpack[ScanOptions]) -> Results:
        """Judges each named field by itself."""
        checked, names = self._options(options), list(fields)
        batches = Batcher().split([checked.item(content, name) for name, content in fields.items()])
        return _responses.results(names, [r for batch in batches for r in await self._scan_batch(batch, checked)])

    async def scan_many(
        self,
        contents: Iterable[Content | Field] | AsyncIterable[Content | Field],
        *,
        batch_size: int = 64,
        concurrency: int = 4,
        **options: Unpack[ScanOptions],
    ) -> AsyncGenerator[Result, None]:
        """Yields a result for each text, in order, reading at most ``concurrency`` batches ahead."""
        _requests.check_many(contents, concurrency)
        checked = self._options(options)
        running: deque[asyncio.Task[list[Result]]] = deque()
        try:
            async for batch in _batches(contents, Batcher(batch_size), checked):
                running.append(asyncio.create_task(self._scan_batch(batch, checked)))
                if len(running) == concurrency:
                    for result in await running.popleft():
                        yield result
            while running:
                for result in await running.popleft():
                    yield result
        finally:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)

    async def scan_file(self, path: FilePath, *, source: str = "", **options: Unpack[StreamOptions]) -> Result:
        """Judges a file of any size in constant memory."""
        with await asyncio.to_thread(open, path, "rb") as file:
            return await self.scan_stream(file, name=os.fspath(path), source_name=source, **options)

    async def scan_stream(
        self,
        source: Source | AsyncIterable[Content],
        *,
        name: str = "",
        source_name: str = "",
        **options: Unpack[StreamOptions],
    ) -> Result:
        """Judges one document that comes in pieces. A source that may block is read in a thread."""
        checked = self._options(options, source=source_name)
        if isinstance(source, str):
            return await self._stream_item(checked.item(source, name), checked, _text.CHUNK_BYTES)
        collector = _responses.Collector(checked, as_text=False)
        async for event in self.stream(source, name=name, source_name=source_name, **options):
            collector.add(event)
        return collector.result

    async def stream(
        self,
        source: Source | AsyncIterable[Content],
        *,
        name: str = "",
        source_name: str = "",
        **options: Unpack[StreamOptions],
    ) -> AsyncGenerator[StreamEvent, None]:
        """As ``scan_stream``, but yields progress. The last event has the result, and spans are in bytes."""
        checked = self._options(options, source=source_name)
        start = checked.start(checked.item(b"", name))
        attempts = self._attempts(STREAM_SECONDS if checked.timeout is None else checked.timeout)
        await _reach(attempts)
        try:
            async with aclosing(_exchange(attempts, start, _chunks(source, _text.CHUNK_BYTES), None)) as events:
                async for event in events:
                    yield event
        except grpc.RpcError as failure:
            raise attempts.error(failure) from failure

    async def check_call(
        self, messages: Iterable[Record], calls: Iterable[Record], *, timeout: float | None = None
    ) -> CallResults:
        """Judges the calls that an agent proposes, by the conversation before them."""
        request, origins = _chat.request(messages, calls)
        attempts = self._attempts(timeout, request.ByteSize())
        response = await _retry(attempts, lambda r: attempts.send(r.scanner.CheckCall, request))
        return _responses.call_check(response, len(request.calls), origins)

    async def reload_rules(self, files: RuleFiles | None = None, *, dry_run: bool = False) -> Reload:
        """Has the server read its rules folder again, with ``files`` in place of those pushed before."""
        request, attempts = _requests.reload(files, dry_run), self._attempts(None, admin=True)
        await _reach(attempts)
        attempts.repeatable &= dry_run
        response = await _retry(attempts, lambda r: attempts.send(r.scanner.ReloadRules, request))
        if self._settings.private:
            self._settings.private.remember(request)
        return _responses.reload(response)

    async def gate(self, source: str, url: str, content: Content, **options: Unpack[GateOptions]) -> Admission:
        """Asks whether a page may be indexed."""
        checked = self._options(options)
        item = checked.item(content)  # Not named for the URL, or its author could choose the format.
        request, attempts = checked.gate(source, url, item), self._attempts(checked.timeout, len(item.data))
        return _responses.admission(await _retry(attempts, lambda r: attempts.send(r.quarantine.Gate, request)), item)

    async def watch_decisions(
        self, source: str, cursor: str = "", *, follow: bool = True
    ) -> AsyncGenerator[Decision, None]:
        """Yields the source's decisions after ``cursor``, in order, none skipped."""
        attempts = self._attempts(None, patient=follow)
        while True:
            request = WatchDecisionsRequest(source=source, cursor=cursor, stop_at_end=not follow)
            call = attempts.replica.quarantine.WatchDecisions(request, metadata=attempts.metadata)
            try:
                async for response in call:
                    cursor = response.cursor
                    yield _responses.decision(response)
                return
            except grpc.RpcError as failure:
                await asyncio.sleep(attempts.resume_after(failure, cursor != request.cursor))
            finally:
                call.cancel()

    async def close(self) -> None:
        """Closes this event loop's connections, and stops the server of ``local()``. A later call starts afresh."""
        for replica in self._release():
            await replica.channel.close()
        if self._settings.private:
            await asyncio.to_thread(self._settings.private.stop)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def _owner(self) -> object:
        loop = asyncio.get_running_loop()
        if loop not in self._replicas:  # Forget the channels of loops that have ended.
            for old in list(self._replicas):
                if isinstance(old, asyncio.AbstractEventLoop) and old.is_closed():
                    self._replicas.pop(old, None)
        return loop

    async def _scan_batch(self, items: list[Item], options: Options) -> list[Result]:
        size = sum([len(item.data) for item in items])
        if size > _requests.MESSAGE_BYTES and len(items) == 1:
            return [await self._stream_item(items[0], options, _text.CHUNK_BYTES)]
        request, attempts = options.scan(items), self._attempts(options.timeout, size)
        try:
            response = await _retry(attempts, lambda r: attempts.send(r.scanner.Scan, request))
            return _responses.scan(response, items, options)
        except LimitError as error:
            if not _requests.too_large(error):
                raise
        if len(items) == 1:
            return [await self._stream_item(items[0], options, _requests.SMALL_CHUNK_BYTES)]
        half = len(items) // 2
        return await self._scan_batch(items[:half], options) + await self._scan_batch(items[half:], options)

    async def _stream_item(self, item: Item, options: Options, chunk_bytes: int) -> Result:
        attempts = self._attempts(options.timeout, len(item.data))

        async def send(_: Replica) -> Result:
            collector = _responses.Collector(options, as_text=item.text is not None)
            chunks = _each(_text.chunks([item.data], chunk_bytes))
            async for event in _exchange(attempts, options.start(item), chunks, item.text):
                collector.add(event)
            return collector.result

        return await _retry(attempts, send)


async def local(
    *, rules: FilePath | None = None, depth: Depth = "full", timeout: float = 30.0, binary: FilePath | None = None
) -> AsyncClient:
    """``promptsieve.local`` for asyncio."""
    client = await asyncio.to_thread(blocking_local, rules=rules, depth=depth, timeout=timeout, binary=binary)
    return AsyncClient._with_settings(client._settings)


async def _each(values: Iterable[T]) -> AsyncIterator[T]:
    for value in values:
        yield value


async def _batches(
    contents: Iterable[Content | Field] | AsyncIterable[Content | Field], batcher: Batcher, options: Options
) -> AsyncIterator[list[Item]]:
    async for content in contents if isinstance(contents, AsyncIterable) else _each(contents):
        for batch in batcher.add(options.item(content)):
            yield batch
    for batch in batcher.finish():
        yield batch


async def _chunks(source: Source | AsyncIterable[Content], size: int) -> AsyncIterator[bytes]:
    if isinstance(source, AsyncIterable):
        chunker = _text.Chunker(size)
        async for piece in source:
            for chunk in chunker.add(piece):
                yield chunk
        for chunk in chunker.finish():
            yield chunk
    else:
        chunks = _text.chunks(_text.pieces(source), size)
        while chunk := await asyncio.to_thread(next, chunks, b""):
            yield chunk


async def _retry(attempts: Attempts, send: Callable[[Replica], Awaitable[T]]) -> T:
    while True:
        try:
            return await send(attempts.replica)
        except grpc.RpcError as failure:
            await asyncio.sleep(attempts.delay_after(failure))


async def _reach(attempts: Attempts) -> None:
    async def ping(replica: Replica) -> None:
        try:
            await attempts.send(replica.ping, b"")
        except grpc.RpcError as failure:
            if is_outage(failure):
                raise

    await _retry(attempts, ping)


async def _exchange(
    attempts: Attempts, start: ScanStreamRequest, chunks: AsyncIterator[bytes], text: str | None
) -> AsyncGenerator[StreamEvent, None]:
    source_errors: list[Exception] = []

    async def requests() -> AsyncIterator[ScanStreamRequest]:
        yield start
        try:
            async for chunk in chunks:
                yield ScanStreamRequest(chunk=chunk)
        except Exception as error:
            source_errors.append(error)
            call.cancel()  # To return alone would tell the server that it has had the whole document.

    call = attempts.send(attempts.replica.scanner.ScanStream, requests())
    try:
        last = None
        async for response in call:
            event = _responses.event(response, text)
            if event.result is None:
                yield event
            else:
                last = event
        yield _responses.closing(last)
    except asyncio.CancelledError:
        if source_errors:
            raise source_errors[0] from None
        raise
    finally:
        call.cancel()
