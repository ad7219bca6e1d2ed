"""The pipeline's failures. examples/crawler tests a whole crawl."""

import asyncio
from types import SimpleNamespace

import pytest
from harness import ATTACK, CLEAN
from scanserver import SCAN_TOKEN
from scrapy.exceptions import DropItem
from scrapy.settings import Settings

from promptsieve.scrapy import GatePipeline, PageRefused


def process(address, item):
    settings = Settings({"PROMPTSIEVE_SERVER": address})
    pipeline = GatePipeline(SimpleNamespace(settings=settings, spider=SimpleNamespace(name="spider"), stats=None))
    return asyncio.run(pipeline.process_item(item))


def test_a_dropped_item_no_longer_holds_the_page(server, monkeypatch):
    monkeypatch.setenv("SCANSERVER_SCAN_TOKEN", SCAN_TOKEN)
    item = {"url": "https://example.com/", "html": ATTACK.encode()}
    with pytest.raises(PageRefused, match="held"):
        process(server.address, item)
    assert item["html"] == b""


def test_what_was_not_judged_is_dropped(server):
    with pytest.raises(DropItem, match="was not judged"):
        process(server.address, {"url": "https://example.com/", "html": CLEAN})
    with pytest.raises(DropItem, match="needs the fields 'url' and 'html'"):
        process(server.address, {"url": "https://example.com/", "body": CLEAN})
