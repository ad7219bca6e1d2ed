"""A Scrapy item pipeline that puts each page through the gate. Needs the ``scrapy`` extra."""

from __future__ import annotations

from typing import Any

from itemadapter import ItemAdapter
from scrapy.crawler import Crawler
from scrapy.exceptions import DropItem

from .aio import AsyncClient
from .errors import PromptsieveError
from .quarantine import Admission


class PageRefused(DropItem):
    """The gate refused a page. Catch it in an ``item_dropped`` handler to drop an older copy."""

    def __init__(self, url: str, admission: Admission) -> None:
        super().__init__(f"promptsieve refused {url!r}: {admission.reason}")
        self.url, self.admission = url, admission


class GatePipeline:
    """Replaces an item's page with its sanitised form, or drops the item.

    It reads one field, so derive titles and text from that field in a later pipeline.

    Settings:
        PROMPTSIEVE_SERVER: the address. It and the other connection settings default as in ``Client``.
        PROMPTSIEVE_SOURCE: the source's name in the review queue. Default: the spider's name.
        PROMPTSIEVE_URL_FIELD: default ``url``.
        PROMPTSIEVE_CONTENT_FIELD: the page as fetched, ``response.text``. Default ``html``.
        PROMPTSIEVE_FORMAT, PROMPTSIEVE_KIND, PROMPTSIEVE_DEPTH: default ``auto``, ``document``, ``full``.
    """

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._client = AsyncClient(crawler.settings.get("PROMPTSIEVE_SERVER"))

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> GatePipeline:
        return cls(crawler)

    async def process_item(self, item: Any) -> Any:
        get, fields = self._crawler.settings.get, ItemAdapter(item)
        url_field, content_field = get("PROMPTSIEVE_URL_FIELD", "url"), get("PROMPTSIEVE_CONTENT_FIELD", "html")
        url, content = fields.get(url_field), fields.get(content_field)
        if not isinstance(url, str) or not isinstance(content, str | bytes):
            self._count("error")
            raise DropItem(f"promptsieve needs the fields {url_field!r} and {content_field!r}", log_level="ERROR")

        fields[content_field] = content[:0]  # Scrapy logs a dropped item whole.
        assert self._crawler.spider is not None
        try:
            admission = await self._client.gate(
                get("PROMPTSIEVE_SOURCE") or self._crawler.spider.name,
                url,
                content,
                kind=get("PROMPTSIEVE_KIND", "document"),
                format=get("PROMPTSIEVE_FORMAT", "auto"),
                depth=get("PROMPTSIEVE_DEPTH", "full"),
            )
        except PromptsieveError as error:
            self._count("error")
            raise DropItem(f"{url!r} was not judged: {error}", log_level="ERROR") from error
        self._count(admission.reason)
        if not admission.admit:
            raise PageRefused(url, admission)
        fields[content_field] = (admission.text or "") if isinstance(content, str) else (admission.data or b"")
        return item

    async def close_spider(self) -> None:
        await self._client.close()

    def _count(self, outcome: str) -> None:
        if self._crawler.stats is not None:
            self._crawler.stats.inc_value(f"promptsieve/{outcome}")
