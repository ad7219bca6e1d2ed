"""Builds requests, and groups fields into calls that the server will take."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypedDict

from ._text import Content, encode
from .errors import LimitError
from .v1 import quarantine_pb2
from .v1 import scanner_pb2 as pb

Kind: TypeAlias = Literal["document", "email", "tool_output", "skill", "tool_description", "user_prompt"]
Format: TypeAlias = Literal["auto", "text", "markdown", "html", "json"]
Depth: TypeAlias = Literal["full", "fast"]
RuleFiles: TypeAlias = Mapping[str, str] | Iterable[str | os.PathLike[str]]

# The server takes 16 MiB and 10,000 fields by default, but proxies often stop at gRPC's own 4 MiB.
MESSAGE_BYTES = 3 << 20
MESSAGE_FIELDS = 1000
# The chunk size for a server that has refused a message as too large.
SMALL_CHUNK_BYTES = 8 << 10


class GateOptions(TypedDict, total=False):
    """The keyword arguments of ``gate``."""

    kind: Kind
    """The role that the text plays. The default is ``document``."""
    format: Format
    """How it is marked up. The default is ``auto``."""
    media_type: str
    """Its ``Content-Type``, if it has one. It gives the charset of bytes that are not UTF-8."""
    depth: Depth
    """``full`` (the default) uses the neural networks. ``fast`` does not, and catches less."""
    timeout: float | None
    """Seconds that each request may take, retries included, in place of the default."""


class StreamOptions(GateOptions, total=False):
    """The keyword arguments of every scanning method."""

    sanitize: bool
    """Also return the text without its smuggling channels."""
    redact: bool
    """As ``sanitize``, and replace hostile passages with a marker."""
    include_weak: bool
    """Report weak rules outside suspicious passages too."""
    include_passages: bool
    """Give each finding the whole text of its sentences."""


class ScanOptions(StreamOptions, total=False):
    """With ``source``, which is ``source_name`` in the methods whose first argument has that name."""

    source: str
    """The crawl, site or server that the text came from, for the allowances that list ``sources``."""


@dataclass(frozen=True, slots=True)
class Field:
    """Content with a kind, format, name or media type of its own, for ``scan_fields`` and ``scan_many``."""

    content: Content
    kind: Kind | None = None
    format: Format | None = None
    name: str = ""
    media_type: str | None = None


class _Names(dict[str, Any]):
    """A proto enum's values, by their short names."""

    def __init__(self, enum: Any) -> None:
        super().__init__((name.partition("_")[2].lower(), number) for name, number in enum.items() if number)
        self._what = enum.DESCRIPTOR.name.lower()

    def __missing__(self, name: str) -> Any:
        raise ValueError(f"{self._what} must be one of {', '.join(self)}, not {name!r}")


_KINDS, _FORMATS, _DEPTHS = _Names(pb.Kind), _Names(pb.Format), _Names(pb.Depth)


class Item:
    """One field on its way to the server."""

    __slots__ = ("data", "format", "kind", "media_type", "name", "text")

    def __init__(self, content: Content, name: str, kind: Kind, format: Format, media_type: str) -> None:
        self.text = content if isinstance(content, str) else None
        self.data = encode(content)
        self.name, self.media_type = encode(name).decode(), encode(media_type).decode()
        self.kind, self.format = _KINDS[kind], _FORMATS[format]

    def field(self) -> pb.Field:
        return pb.Field(name=self.name, data=self.data, kind=self.kind, format=self.format, media_type=self.media_type)


class Options:
    """``ScanOptions``, checked, with their defaults."""

    __slots__ = ("format", "kind", "media_type", "sanitizes", "timeout", "wire")

    def __init__(
        self,
        *,
        kind: Kind = "document",
        format: Format = "auto",
        media_type: str = "",
        depth: Depth = "full",
        sanitize: bool = False,
        redact: bool = False,
        include_weak: bool = False,
        include_passages: bool = False,
        source: str = "",
        timeout: float | None = None,
    ) -> None:
        self.kind, self.format, self.media_type, self.timeout = kind, format, media_type, timeout
        self.sanitizes = sanitize or redact
        self.wire = pb.ScanOptions(
            depth=_DEPTHS[depth],
            sanitize=sanitize,
            redact=redact,
            include_weak=include_weak,
            include_passages=include_passages,
            source=source,
        )

    def item(self, content: Content | Field, name: str = "") -> Item:
        if isinstance(content, Field):
            kind, format = content.kind or self.kind, content.format or self.format
            return Item(content.content, content.name or name, kind, format, content.media_type or self.media_type)
        return Item(content, name, self.kind, self.format, self.media_type)

    def scan(self, items: list[Item]) -> pb.ScanRequest:
        request = pb.ScanRequest(options=self.wire)
        for item in items:
            request.fields.append(item.field())
        return request

    def start(self, item: Item) -> pb.ScanStreamRequest:
        start = pb.StreamStart(
            name=item.name, kind=item.kind, format=item.format, media_type=item.media_type, options=self.wire
        )
        return pb.ScanStreamRequest(start=start)

    def gate(self, source: str, url: str, item: Item) -> quarantine_pb2.GateRequest:
        return quarantine_pb2.GateRequest(source=source, url=url, field=item.field(), depth=self.wire.depth)


class Batcher:
    """Groups items in order. An item over ``MESSAGE_BYTES`` is alone in its batch."""

    def __init__(self, size: int = MESSAGE_FIELDS) -> None:
        if size < 1:
            raise ValueError(f"batch_size must be at least 1, not {size}")
        self._size, self._bytes = size, 0
        self._items: list[Item] = []

    def add(self, item: Item) -> Iterator[list[Item]]:
        """Yields the batches that ``item`` completes."""
        if self._bytes + len(item.data) > MESSAGE_BYTES:
            yield from self.finish()
        self._items.append(item)
        self._bytes += len(item.data)
        if len(self._items) == self._size:
            yield from self.finish()

    def finish(self) -> Iterator[list[Item]]:
        """Yields the batch in hand, if there is one."""
        batch, self._items, self._bytes = self._items, [], 0
        if batch:
            yield batch

    def split(self, items: Iterable[Item]) -> Iterator[list[Item]]:
        """Yields every batch of ``items``."""
        for item in items:
            yield from self.add(item)
        yield from self.finish()


def check_many(contents: object, concurrency: int) -> None:
    """Refuses the arguments of ``scan_many`` that would iterate, but not scan what was meant."""
    if isinstance(contents, str | bytes | bytearray | Mapping):
        raise TypeError("scan_many takes an iterable of texts: use scan for one, or scan_fields for a mapping")
    if concurrency < 1:
        raise ValueError(f"concurrency must be at least 1, not {concurrency}")


def too_large(error: LimitError) -> bool:
    """Reports whether smaller messages would be taken."""
    return error.reason in ("MESSAGE_TOO_LARGE", "TOO_MANY_FIELDS")


def _read_rules(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError(f"{path}: save it as UTF-8") from error


def reload(files: RuleFiles | None, dry_run: bool) -> pb.ReloadRulesRequest:
    if files is None:
        return pb.ReloadRulesRequest(dry_run=dry_run)
    if isinstance(files, str | os.PathLike):
        raise TypeError("files must be a list of paths, or a mapping from name to YAML text")
    if isinstance(files, Mapping):
        pushed = [pb.RuleFile(name=name, content=content) for name, content in files.items()]
    else:
        pushed = [pb.RuleFile(name=path.name, content=_read_rules(path)) for path in map(Path, files)]
    return pb.ReloadRulesRequest(files=pushed, clear_pushed=not pushed, dry_run=dry_run)
