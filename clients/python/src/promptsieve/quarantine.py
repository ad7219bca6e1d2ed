"""What the gate and the decision stream return."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, TypeAlias

from .results import Result

GateReason: TypeAlias = Literal[
    "passed", "allowed", "passages_allowed", "shadow", "off", "held", "purged", "incomplete", "unspecified"
]


class _Indexable:
    __slots__ = ()
    data: bytes | None

    @property
    def text(self) -> str | None:
        """The sanitised page to index, or None if there is nothing to index."""
        return None if self.data is None else self.data.decode(errors="replace")


@dataclass(frozen=True, slots=True)
class Admission(_Indexable):
    """The gate's answer. If ``admit``, index ``text``. If not, drop any older copy."""

    admit: bool
    reason: GateReason
    data: bytes | None = field(repr=False)
    """``text``, as bytes."""
    sha256: str
    """Of ``data``, in hexadecimal. Empty if refused."""
    entry_id: str
    """The review queue's entry that the answer rests on, if there is one."""
    result: Result | None
    """None if the source's mode is off."""


@dataclass(frozen=True, slots=True)
class Decision(_Indexable):
    """A reviewer's answer. ``apply_decision`` brings an index into line with it."""

    cursor: str
    """Save it once the decision is applied, and resume from it."""
    entry_id: str
    url: str
    decision: Literal["allow", "purge", "unspecified"]
    data: bytes | None = field(repr=False)
    """``text``, as bytes. Set only for an allow that still stands, of the URL's newest version."""
    sha256: str
    superseded: bool
    """Whether the URL has a newer version, which the decision does not touch."""
    actor: str
    time: datetime
    reopened: bool = False
    """Whether this purge only takes back an allow. The page may be allowed again."""
