"""Turns the caller's strings into UTF-8, and the server's byte offsets back into indices."""

from __future__ import annotations

import re
import time
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Protocol, TypeAlias

Content: TypeAlias = str | bytes | bytearray | memoryview


class Readable(Protocol):
    """An open file, binary or text."""

    def read(self, size: int, /) -> str | bytes: ...


Source: TypeAlias = Content | Readable | Iterable[Content]

CHUNK_BYTES = 256 << 10
# A slow source's chunk is sent part full after this long, so the server does not find the stream idle.
_FLUSH_SECONDS = 1.0
_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))
_SURROGATE_PAIR = re.compile("[\ud800-\udbff][\udc00-\udfff]")


def encode(content: Content) -> bytes:
    """Returns content as bytes.

    A lone surrogate becomes U+FFFD. A pair of them becomes the character that it spells,
    because that is what a model would read after a trip through JSON.
    """
    if isinstance(content, str):
        try:
            return content.encode()
        except UnicodeEncodeError:
            return content.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace").encode()
    if isinstance(content, bytes | bytearray | memoryview):
        return bytes(content)
    raise TypeError(f"content must be str or bytes, not {type(content).__name__}")


def indices(text: str, offsets: Iterable[int]) -> dict[int, int]:
    """Maps offsets into ``encode(text)`` to indices into ``text``, in one pass."""
    data = encode(text)
    pairs = (match.start() for match in _SURROGATE_PAIR.finditer(text))
    pair = next(pairs, None)
    found, done, index = {}, 0, 0
    for offset in sorted(offsets):
        index += len(data[done:offset].translate(None, _CONTINUATION_BYTES))
        while pair is not None and pair < index:  # One character to the server, and two in text.
            index, pair = index + 1, next(pairs, None)
        found[offset], done = index, offset
    return found


def pieces(source: Source) -> Iterator[Content]:
    """Iterates over any source. A file is read in blocks, because one line may be huge."""
    if isinstance(source, str | bytes | bytearray | memoryview):
        return iter((source,))
    if isinstance(source, Mapping):
        raise TypeError("a mapping would be read as its keys alone: use scan_fields")
    if hasattr(source, "read"):
        return iter(partial(source.read, CHUNK_BYTES), source.read(0))
    return iter(source)


class Chunker:
    """Regroups pieces of any size into chunks of at most ``size`` bytes."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._buffer = bytearray()
        self._surrogate = ""  # Held back in case the next piece completes its pair.
        self._sent_at = time.monotonic()

    def add(self, piece: Content) -> Iterator[bytes]:
        """Yields the chunks that ``piece`` fills."""
        if isinstance(piece, str):
            for start in range(0, len(piece), self._size):
                text = self._surrogate + piece[start : start + self._size]
                self._surrogate = text[-1] if "\ud800" <= text[-1] <= "\udbff" else ""
                yield from self._fill(encode(text.removesuffix(self._surrogate)))
        else:
            yield from self._fill(self._take_surrogate() + encode(piece))

    def finish(self) -> Iterator[bytes]:
        """Yields what is left."""
        yield from self._fill(self._take_surrogate())
        if self._buffer:
            yield self._take_buffer()

    def _fill(self, data: bytes) -> Iterator[bytes]:
        for start in range(0, len(data), self._size):
            part = data[start : start + self._size]
            if len(self._buffer) + len(part) > self._size:
                yield self._take_buffer()
            if len(part) == self._size:
                yield part
            else:
                self._buffer += part
        if self._buffer and time.monotonic() - self._sent_at > _FLUSH_SECONDS:
            yield self._take_buffer()

    def _take_buffer(self) -> bytes:
        chunk, self._sent_at = bytes(self._buffer), time.monotonic()
        self._buffer.clear()
        return chunk

    def _take_surrogate(self) -> bytes:
        held, self._surrogate = self._surrogate, ""
        return encode(held)


def chunks(source: Iterable[Content], size: int) -> Iterator[bytes]:
    """Yields the bytes of ``source`` in chunks of at most ``size``."""
    chunker = Chunker(size)
    for piece in source:
        yield from chunker.add(piece)
    yield from chunker.finish()
