"""The blocking client."""

from __future__ import annotations

import contextlib
import contextvars
import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, TypeVar

import grpc

from . import _chat, _requests, _responses, _settings, _text
from ._channel import Replica
from ._chat import Record
from ._connection import STREAM_SECONDS, Attempts, BaseClient, is_outage
from ._private import PrivateServer, find_binary
from ._requests import Batcher, Depth, Field, GateOptions, Item, Options, RuleFiles, ScanOptions, StreamOptions
from ._settings import FilePath
from ._text import Content, Source
from .calls import CallResults
from .errors import LimitError
from .quarantine import Admission, Decision
from .results import Reload, Result, Results, StreamEvent
from .v1.quarantine_pb2 import WatchDecisionsRequest
from .v1.scanner_pb2 import ScanStreamRequest

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

T = TypeVar("T")


class Client(BaseClient):
    """A client of ``scanserver serve``. Threads may share it, and a pickled copy connects by itself.

    A method that cannot get an answer raises a ``PromptsieveError``.
    """

    _api = grpc

    def scan(self, content: Content, *, name: str = "", **options: Unpack[ScanOptions]) -> Result:
        """Judges one text of any size. ``name``, such as a file's, guides the choice of format."""
        checked = self._options(options)
        return self._scan_batch([checked.item(content, name)], checked)[0]

    def scan_fields(self, fields: Mapping[str, Content | Field], **options: Unpack[ScanOptions]) -> Results:
        """Judges each named field by itself."""
        checked = self._options(options)
        batches = Batcher().split([checked.item(content, name) for name, content in fields.items()])
        return _responses.results(fields, [r for batch in batches for r in self._scan_batch(batch, checked)])

    def scan_many(
        self,
        contents: Iterable[Content | Field],
        *,
        batch_size: int = 64,
        concurrency: int = 4,
        **options: Unpack[ScanOptions],
    ) -> Generator[Result, None, None]:
        """Yields a result for each text, in order, reading at most ``concurrency`` batches ahead."""
        _requests.check_many(contents, concurrency)
        checked = self._options(options)
        pool = ThreadPoolExecutor(concurrency, "promptsieve")
        running: deque[Future[list[Result]]] = deque()
        try:
            for batch in Batcher(batch_size).split(map(checked.item, contents)):
                running.append(pool.submit(contextvars.copy_context().run, self._scan_batch, batch, checked))
                if len(running) == concurrency:
                    yield from running.popleft().result()
            while running:
                yield from running.popleft().result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def scan_file(self, path: FilePath, *, source: str = "", **options: Unpack[StreamOptions]) -> Result:
        """Judges a file of any size in constant memory."""
        with open(path, "rb") as file:
            return self.scan_stream(file, name=os.fspath(path), source_name=source, **options)

    def scan_stream(
        self, source: Source, *, name: str = "", source_name: str = "", **options: Unpack[StreamOptions]
    ) -> Result:
        """Judges one document that comes as an open file, or as any iterable of ``str`` or ``bytes``.

        Sanitised bytes, if asked for, are gathered in memory. ``stream`` hands them over as they come.
        """
        checked = self._options(options, source=source_name)
        if isinstance(source, str):
            return self._stream_item(checked.item(source, name), checked, _text.CHUNK_BYTES)
        collector = _responses.Collector(checked, as_text=False)
        for event in self.stream(source, name=name, source_name=source_name, **options):
            collector.add(event)
        return collector.result

    def stream(
        self, source: Source, *, name: str = "", source_name: str = "", **options: Unpack[StreamOptions]
    ) -> Generator[StreamEvent, None, None]:
        """As ``scan_stream``, but yields progress. The last event has the result, and spans are in bytes.

        Another thread reads the source, no faster than the server scans. Closing the generator cancels.
        """
        checked = self._options(options, source=source_name)
        start, chunks = checked.start(checked.item(b"", name)), _text.chunks(_text.pieces(source), _text.CHUNK_BYTES)
        attempts = self._attempts(STREAM_SECONDS if checked.timeout is None else checked.timeout)
        _reach(attempts)
        try:
            yield from _exchange(attempts, start, chunks, None)
        except grpc.RpcError as failure:
            raise attempts.error(failure) from failure

    def check_call(
        self, messages: Iterable[Record], calls: Iterable[Record], *, timeout: float | None = None
    ) -> CallResults:
        """Judges the calls that an agent proposes, by the conversation before them. Both are in OpenAI's chat format.

        A call that is not clean sends something somewhere, or runs something, that a tool's result
        asked for and the user did not. Ask the user before making it.
        """
        request, origins = _chat.request(messages, calls)
        attempts = self._attempts(timeout, request.ByteSize())
        response = _retry(attempts, lambda r: attempts.send(r.scanner.CheckCall, request))
        return _responses.call_check(response, len(request.calls), origins)

    def reload_rules(self, files: RuleFiles | None = None, *, dry_run: bool = False) -> Reload:
        """Has the server read its rules folder again, and needs the admin token.

        ``files``, paths or a mapping from name to YAML, replace all files pushed before. None keeps
        those. A bad set raises ``RulesError``, and the old one goes on serving.
        """
        request, attempts = _requests.reload(files, dry_run), self._attempts(None, admin=True)
        _reach(attempts)
        attempts.repeatable &= dry_run  # A second push could undo another caller's.
        response = _retry(attempts, lambda r: attempts.send(r.scanner.ReloadRules, request))
        if self._settings.private:
            self._settings.private.remember(request)
        return _responses.reload(response)

    def gate(self, source: str, url: str, content: Content, **options: Unpack[GateOptions]) -> Admission:
        """Asks whether a page may be indexed. A blocked one is queued for review. Send it as fetched."""
        checked = self._options(options)
        item = checked.item(content)  # Not named for the URL, or its author could choose the format.
        request, attempts = checked.gate(source, url, item), self._attempts(checked.timeout, len(item.data))
        return _responses.admission(_retry(attempts, lambda r: attempts.send(r.quarantine.Gate, request)), item)

    def watch_decisions(self, source: str, cursor: str = "", *, follow: bool = True) -> Generator[Decision, None, None]:
        """Yields the source's decisions after ``cursor``, in order, none skipped.

        With ``follow`` it waits for more, and rides out an outage as long as the client's timeout.
        Without, it ends once it has caught up.
        """
        request = WatchDecisionsRequest(source=source, cursor=cursor, stop_at_end=not follow)
        attempts = self._attempts(None, patient=follow)
        while True:
            call, before = (
                attempts.replica.quarantine.WatchDecisions(request, metadata=attempts.metadata),
                request.cursor,
            )
            try:
                for response in call:
                    request.cursor = response.cursor
                    yield _responses.decision(response)
                return
            except grpc.RpcError as failure:
                _pause(attempts, attempts.resume_after(failure, request.cursor != before))
            finally:
                call.cancel()

    def close(self) -> None:
        """Closes the connections, and stops the server of ``local()``. A later call starts afresh."""
        for replica in self._release():
            replica.channel.close()
        if self._settings.private:
            self._settings.private.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _owner(self) -> object:
        return os.getpid()

    def _scan_batch(self, items: list[Item], options: Options) -> list[Result]:
        size = sum([len(item.data) for item in items])
        if size > _requests.MESSAGE_BYTES and len(items) == 1:
            return [self._stream_item(items[0], options, _text.CHUNK_BYTES)]
        request, attempts = options.scan(items), self._attempts(options.timeout, size)
        try:
            return _responses.scan(_retry(attempts, lambda r: attempts.send(r.scanner.Scan, request)), items, options)
        except LimitError as error:
            if not _requests.too_large(error):
                raise
        if len(items) == 1:
            return [self._stream_item(items[0], options, _requests.SMALL_CHUNK_BYTES)]
        half = len(items) // 2
        return self._scan_batch(items[:half], options) + self._scan_batch(items[half:], options)

    def _stream_item(self, item: Item, options: Options, chunk_bytes: int) -> Result:
        """Streams content that is in memory, and so can be sent again."""
        attempts = self._attempts(options.timeout, len(item.data))

        def send(_: Replica) -> Result:
            collector = _responses.Collector(options, as_text=item.text is not None)
            for event in _exchange(attempts, options.start(item), _text.chunks([item.data], chunk_bytes), item.text):
                collector.add(event)
            return collector.result

        return _retry(attempts, send)


def local(
    *, rules: FilePath | None = None, depth: Depth = "full", timeout: float = 30.0, binary: FilePath | None = None
) -> Client:
    """Starts a server that only this process can reach, and returns its client.

    The server stops when the client is closed or collected, or this process ends in any way.

    Args:
        rules: A folder of rule files to lay over the built-in ones. Changes to it are followed.
        depth: The depth of the calls that name none.
        timeout: As for ``Client``.
        binary: The program. Default: SCANSERVER_BINARY, the one in this package, or ``scanserver`` on the path.
    """
    server = PrivateServer(find_binary(binary), _settings.rules_folder(rules))
    client = Client._of_private(server, depth, timeout)
    server.address()
    return client


def _retry(attempts: Attempts, send: Callable[[Replica], T]) -> T:
    while True:
        try:
            return send(attempts.replica)
        except grpc.RpcError as failure:
            _pause(attempts, attempts.delay_after(failure))


def _pause(attempts: Attempts, seconds: float) -> None:
    """Sleeps inside a call, because older versions of gRPC reconnect a blocking channel only while one waits."""
    until = time.monotonic() + seconds
    if seconds:
        with contextlib.suppress(grpc.RpcError):
            attempts.replica.ping(b"", timeout=seconds, wait_for_ready=True)
    time.sleep(max(0, until - time.monotonic()))


def _reach(attempts: Attempts) -> None:
    """Leaves ``attempts`` at a replica that has just answered."""

    def ping(replica: Replica) -> None:
        try:
            attempts.send(replica.ping, b"")
        except grpc.RpcError as failure:
            if is_outage(failure):
                raise

    _retry(attempts, ping)


def _exchange(
    attempts: Attempts, start: ScanStreamRequest, chunks: Iterator[bytes], text: str | None
) -> Iterator[StreamEvent]:
    """Runs one stream. If the source fails, the call is cancelled and the source's own error is raised."""
    source_errors: list[Exception] = []

    def requests() -> Iterator[ScanStreamRequest]:
        yield start
        try:
            for chunk in chunks:
                yield ScanStreamRequest(chunk=chunk)
        except Exception as error:
            source_errors.append(error)
            raise  # To return would tell the server that it has had the whole document.

    call = attempts.send(attempts.replica.scanner.ScanStream, requests())
    try:
        last = None
        for response in call:
            event = _responses.event(response, text)
            if event.result is None:
                yield event
            else:
                last = event
        yield _responses.closing(last)
    except grpc.RpcError:
        if source_errors:
            raise source_errors[0] from None
        raise
    finally:
        call.cancel()
