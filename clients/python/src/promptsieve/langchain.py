"""A LangChain document transformer. Needs the ``langchain`` extra."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

from langchain_core.documents import BaseDocumentTransformer, Document

from ._requests import Depth, Field, Format, Kind, ScanOptions
from ._responses import read_in_full
from .client import Client
from .errors import PromptsieveError
from .results import Result, Verdict

_log = logging.getLogger(__name__)


class UnsafeDocumentError(PromptsieveError):
    """A document was blocked or not scanned in full, under ``on_unsafe="raise"``."""


class PromptsieveTransformer(BaseDocumentTransformer):
    """Keeps hostile documents out, and sanitises the rest. Run it before splitting.

    It scans each document's text and the strings in its metadata, which prompts often quote, and adds
    ``promptsieve_verdict`` and ``promptsieve_score``. If the server cannot be reached, it raises.

    Args:
        client: Default: ``Client()``.
        on_unsafe: What to do with a blocked or incomplete document. ``redact`` replaces the hostile passages
            of a blocked text, and drops a document that is incomplete or whose metadata is blocked.
        source: Where the documents come from, for the allowances that list ``sources``.
    """

    def __init__(
        self,
        client: Client | None = None,
        *,
        on_unsafe: Literal["drop", "redact", "raise"] = "drop",
        kind: Kind = "document",
        format: Format = "auto",
        depth: Depth | None = None,
        source: str = "",
    ) -> None:
        if on_unsafe not in ("drop", "redact", "raise"):
            raise ValueError(f"on_unsafe must be drop, redact or raise, not {on_unsafe!r}")
        self._client = client or Client()
        self._on_unsafe, self._format = on_unsafe, format
        self._options = ScanOptions(kind=kind, source=source, sanitize=True, redact=on_unsafe == "redact")
        if depth is not None:
            self._options["depth"] = depth

    def transform_documents(self, documents: Sequence[Document], **kwargs: Any) -> Sequence[Document]:
        """Returns sanitised copies of the documents that may go on, in order."""
        documents = list(documents)
        fields = (field for document in documents for field in self._fields(document))
        results = self._client.scan_many(fields, **self._options)
        judged = [self._judge(i, document, next(results), next(results)) for i, document in enumerate(documents)]
        return [document for document in judged if document is not None]

    async def atransform_documents(self, documents: Sequence[Document], **kwargs: Any) -> Sequence[Document]:
        """As ``transform_documents``, without blocking the event loop."""
        return await asyncio.to_thread(self.transform_documents, documents)

    def _fields(self, document: Document) -> Iterator[Field]:
        yield Field(document.page_content, format=self._format)
        yield Field("\n\n".join(_strings(document.metadata)), format="text")

    def _judge(self, position: int, document: Document, text: Result, metadata: Result) -> Document | None:
        verdict = max(text.verdict, metadata.verdict)
        redacted = self._on_unsafe == "redact" and text.verdict is Verdict.BLOCK and read_in_full(text)
        if metadata.safe and (text.safe or redacted):
            added = {"promptsieve_verdict": verdict.value, "promptsieve_score": max(text.score, metadata.score)}
            return document.model_copy(
                update={"page_content": text.sanitized_text, "metadata": document.metadata | added}
            )
        rules = ", ".join(sorted({finding.rule_id for finding in text.findings + metadata.findings}))
        if self._on_unsafe == "raise":
            raise UnsafeDocumentError(f"document {position} has the verdict {verdict} ({rules})")
        _log.warning("dropped document %d, which has the verdict %s (%s)", position, verdict, rules)
        return None


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from _strings(list(value.items()))
    elif isinstance(value, list | tuple | set | frozenset):
        for part in value:
            yield from _strings(part)
