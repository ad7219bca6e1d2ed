"""Keeps a search index in step with the gate and with reviewers' decisions."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from ._requests import GateOptions, too_large
from ._text import Content, encode
from .client import Client
from .errors import InvalidRequestError, LimitError
from .quarantine import Decision

if TYPE_CHECKING:
    from typing_extensions import Unpack

# Below this many pages, losing half of a source is not a sign of a bad rule.
CEILING_FROM_PAGES = 20


class Index(Protocol):
    """One source's pages in your search index."""

    def urls(self) -> Iterable[str]:
        """Returns the URL of every indexed page."""

    def sha256(self, url: str) -> str | None:
        """Returns the digest that ``put`` was given, or None if the URL is not indexed."""

    def put(self, url: str, text: str, sha256: str) -> None:
        """Adds or replaces a page."""

    def delete(self, url: str) -> None:
        """Removes a page that is indexed."""


@dataclass(frozen=True, slots=True)
class SyncReport:
    """What a sync did, by URL."""

    indexed: tuple[str, ...]
    unchanged: tuple[str, ...]
    refused: tuple[str, ...]
    deindexed: tuple[str, ...]
    """The refused pages whose older copy was removed."""
    reason: str | None
    """Why the sync is partial, or None."""

    @property
    def partial(self) -> bool:
        """Whether refused pages were left in the index, because there were too many to remove."""
        return self.reason is not None


class Sync:
    """One pass over a source, for a crawler that calls the gate itself.

    Pages are indexed at once. Removals wait for ``finish``, so that one bad rule cannot empty the index.
    """

    def __init__(self, index: Index) -> None:
        self._index = index
        self._before = set(index.urls())
        self._outcomes: dict[str, str] = {}

    def admit(self, url: str, text: str, sha256: str | None = None) -> None:
        """Indexes the sanitised text of an admitted page, unless it is there already."""
        sha256 = sha256 or hashlib.sha256(encode(text)).hexdigest()
        changed = self._index.sha256(url) != sha256
        if changed:
            self._index.put(url, text, sha256)
        self._outcomes[url] = "indexed" if changed else "unchanged"

    def refuse(self, url: str) -> None:
        """Notes that the gate refused a page."""
        self._outcomes[url] = "refused"

    def finish(self, *, force: bool = False) -> SyncReport:
        """Removes the refused pages, unless they are over half of a source that had 20 pages or more."""
        indexed, unchanged, refused = (
            tuple(url for url, outcome in self._outcomes.items() if outcome == wanted)
            for wanted in ("indexed", "unchanged", "refused")
        )
        stale = tuple(url for url in refused if self._index.sha256(url) is not None)
        had = len(self._before)
        if not force and had >= CEILING_FROM_PAGES and 2 * len(stale) > had:
            reason = (
                f"{len(stale)} of {had} indexed pages are now held, which is over half, so none was de-indexed. "
                "Review the queue and the rules, then sync again, with force=True if they should all go."
            )
            return SyncReport(indexed, unchanged, refused, (), reason)
        for url in stale:
            self._index.delete(url)
        return SyncReport(indexed, unchanged, refused, stale, None)


def sync_pages(
    client: Client,
    source: str,
    pages: Mapping[str, Content] | Iterable[tuple[str, Content]],
    index: Index,
    *,
    force: bool = False,
    **options: Unpack[GateOptions],
) -> SyncReport:
    """Gates each page, indexes those admitted, and de-indexes those refused, up to ``Sync``'s ceiling.

    A page whose size or URL the gate cannot take is refused. Any other error is raised, and nothing is
    de-indexed. Indexed pages that are not among ``pages`` are left alone.
    """
    sync = Sync(index)
    for url, content in pages.items() if isinstance(pages, Mapping) else pages:
        try:
            admission = client.gate(source, url, content, **options)
        except (LimitError, InvalidRequestError) as error:
            if not (too_large(error) if isinstance(error, LimitError) else error.field == "url"):
                raise
            admission = None
        if admission and admission.admit:
            sync.admit(url, admission.text or "", admission.sha256)
        else:
            sync.refuse(url)
    return sync.finish(force=force)


def apply_decision(index: Index, decision: Decision) -> None:
    """Indexes an allowed page or removes a purged one, but never touches a newer version. Safe to repeat."""
    if (text := decision.text) is not None:
        index.put(decision.url, text, decision.sha256)
    elif decision.decision == "purge":
        indexed = index.sha256(decision.url)
        if indexed is not None and (not decision.superseded or indexed == decision.sha256):
            index.delete(decision.url)
