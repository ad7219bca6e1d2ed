"""Turns any value into the text that a model might be shown of it."""

from __future__ import annotations

import dataclasses
import json
import math
import re
from collections import deque
from collections.abc import AsyncIterable, Awaitable, Collection, Iterator, Mapping, MappingView, Set
from enum import Enum
from pathlib import PurePath
from typing import Any
from uuid import UUID

from ._requests import Field, Kind

# A value that holds the same list many times over can be small in memory and endless as text.
_MOST_CONTAINERS = 1_000_000
# The hosts' own objects, which they pass to a tool beside its arguments, hold the whole conversation.
_HOSTS = ("agents", "fastmcp", "langchain", "langchain_core", "langgraph", "mcp", "pydantic_ai")
# The start of a zip or office file, of gzip, or of a PDF. A host may hand such bytes to the model as a file.
_DOCUMENT = re.compile(rb"PK\x03\x04|\x1f\x8b\x08|.{0,1024}%PDF-", re.DOTALL)


def serialize(value: object, kind: Kind, *, lenient: bool = False, documents: list[bytes] | None = None) -> Field:
    """Returns a value as a field to scan: a string or bytes as they are, and anything else as JSON."""
    if isinstance(value, str | bytes | bytearray | memoryview):
        return Field(value, kind)
    return Field(as_json(value, lenient=lenient, documents=documents), kind, "json")


def as_json(value: object, *, lenient: bool = False, documents: list[bytes] | None = None) -> str:
    """Returns all that can be seen of a value, as JSON, and adds to ``documents`` the files whose text that hides.

    It raises ``TypeError`` for content that cannot be seen, such as a stream's. If ``lenient``, it
    reads only data and errors, and passes over any other object, such as a connection.
    """
    return json.dumps(_Reader(lenient, documents).read(value), ensure_ascii=False)


def is_all_public(value: object) -> bool:
    """Reports whether a model may be given a value's JSON, which otherwise has attributes that it does not show."""
    reader = _Reader(lenient=False)
    reader.read(value)
    return not reader.met_private


class _Reader:
    def __init__(self, lenient: bool, documents: list[bytes] | None = None) -> None:
        self.met_private = False
        self._documents = documents
        self._lenient, self._left = lenient, _MOST_CONTAINERS
        self._ancestors: set[int] = set()

    def read(self, value: Any) -> Any:
        if value is None or isinstance(value, str | int):
            return value
        if isinstance(value, float):
            return value if math.isfinite(value) else str(value)
        if isinstance(value, bytes | bytearray | memoryview):
            data = bytes(value)
            if self._documents is not None and _DOCUMENT.match(data):
                self._documents.append(data)
            return data.decode(errors="replace")
        if id(value) in self._ancestors:  # A cycle: it is being read already.
            return None
        self._left -= 1
        if self._left < 0:
            raise TypeError(f"the value holds more than {_MOST_CONTAINERS:,} lists and objects")
        self._ancestors.add(id(value))
        try:
            return self._members(value)
        finally:
            self._ancestors.remove(id(value))

    def _members(self, value: Any) -> Any:
        if isinstance(value, Mapping):
            members = {str(key): self.read(member) for key, member in value.items()}
            # Two keys can be spelt alike, as 1 and "1" are.
            return members if len(members) == len(value) else self.read(list(value.items()))
        if isinstance(value, list | tuple | deque | Set | MappingView):
            return [self.read(member) for member in value]  # type: ignore[union-attr]
        return self.read(self._contents(value))

    def _contents(self, value: Any) -> object:
        """Returns the data that stands for an object."""
        if isinstance(value, BaseException):
            self.met_private = True
            cause = value.__cause__ if value.__suppress_context__ else value.__context__
            related = [cause, getattr(value, "exceptions", None), getattr(value, "__notes__", None)]
            return [str(value), value.args, _attributes(value), related]
        if isinstance(value, Enum):
            return value.value
        if isinstance(value, UUID | PurePath | type):
            return str(value)
        is_record = hasattr(type(value), "model_dump") or dataclasses.is_dataclass(value)
        if self._lenient and (not is_record or type(value).__module__.partition(".")[0] in _HOSTS):
            return None
        return self._record(value) if is_record else self._object(value)

    def _record(self, value: Any) -> object:
        """Returns the fields of a dataclass or a Pydantic model, computed and hidden ones included."""
        if dataclasses.is_dataclass(value):
            shown = {field.name: getattr(value, field.name, None) for field in dataclasses.fields(value) if field.repr}
        else:
            dumped = value.model_dump()
            shown = dumped if isinstance(dumped, dict) and "root" not in vars(value) else {"root": dumped}
            declared = getattr(type(value), "model_fields", {})
            self.met_private |= not all(field.repr for field in declared.values())
        attributes = _attributes(value)
        self.met_private |= not attributes.keys() <= shown.keys()
        return shown | attributes  # A dump leaves out what a subclass adds to a field's declared type.

    def _object(self, value: Any) -> object:
        if not isinstance(value, Iterator | AsyncIterable | Awaitable) and not callable(getattr(value, "read", None)):
            for method in ("tolist", "to_dict"):  # Arrays and tables print only their first and last rows.
                if hasattr(type(value), method):
                    self.met_private = True
                    return getattr(value, method)()
            shown: list[object] = [str(value)] if _describes_itself(value) else []
            if attributes := _attributes(value):
                self.met_private = True
                shown.append(attributes)
            if isinstance(value, Collection):
                shown.append(list(value))
            if shown:
                return shown[0] if len(shown) == 1 else shown
        raise TypeError(f"the content of a {type(value).__name__} cannot be read: await or collect it")


def _attributes(value: object) -> dict[str, object]:
    """Returns an object's public attributes, and its private text, which a property may show."""
    found = dict(getattr(value, "__dict__", {}))
    for kind in type(value).__mro__:
        slots = vars(kind).get("__slots__", ())
        found |= {name: getattr(value, name, None) for name in ([slots] if isinstance(slots, str) else slots)}
    return {name: member for name, member in found.items() if name[:1] != "_" or isinstance(member, str | bytes)}


def _describes_itself(value: object) -> bool:
    return any(getattr(type(value), method) is not getattr(object, method) for method in ("__str__", "__repr__"))
