"""Crawls a site with Scrapy, through promptsieve's gate, into a SQLite FTS5 index."""

from __future__ import annotations

import argparse
import sqlite3
from collections.abc import Iterator
from urllib.parse import urlsplit

import scrapy
from scrapy.crawler import CrawlerProcess
from scrapy.http import Response, TextResponse
from scrapy.linkextractors import LinkExtractor

import promptsieve
from promptsieve.scrapy import GatePipeline, PageRefused

SOURCE = "example"
Page = dict[str, str]


class SearchIndex:
    """A ``promptsieve.Index``, beside the pages as fetched and the cursor of the last decision."""

    def __init__(self, path: str) -> None:
        self.db = sqlite3.connect(path, isolation_level=None)
        self.db.executescript("""
            CREATE TABLE IF NOT EXISTS fetched (url TEXT PRIMARY KEY, html TEXT);
            CREATE TABLE IF NOT EXISTS indexed (id INTEGER PRIMARY KEY, url TEXT UNIQUE, sha256 TEXT);
            CREATE VIRTUAL TABLE IF NOT EXISTS search USING fts5(text);
            CREATE TABLE IF NOT EXISTS cursors (source TEXT PRIMARY KEY, cursor TEXT);
        """)

    def urls(self) -> list[str]:
        return [url for (url,) in self.db.execute("SELECT url FROM indexed")]

    def sha256(self, url: str) -> str | None:
        return next((sha for (sha,) in self.db.execute("SELECT sha256 FROM indexed WHERE url = ?", [url])), None)

    def put(self, url: str, text: str, sha256: str) -> None:
        words = scrapy.Selector(text=text, type="html").xpath("//text()[not(parent::script | parent::style)]").getall()
        with self.db:
            self.db.execute("BEGIN")
            self._remove(url)
            row = self.db.execute("INSERT INTO indexed (url, sha256) VALUES (?, ?)", [url, sha256]).lastrowid
            self.db.execute("INSERT INTO search (rowid, text) VALUES (?, ?)", [row, " ".join(words)])

    def delete(self, url: str) -> None:
        with self.db:
            self.db.execute("BEGIN")
            self._remove(url)

    def search(self, words: str) -> list[str]:
        query = "SELECT url FROM search JOIN indexed ON id = search.rowid WHERE search MATCH ? ORDER BY rank"
        return [url for (url,) in self.db.execute(query, ['"' + words.replace('"', '""') + '"'])]

    def _remove(self, url: str) -> None:
        self.db.execute("DELETE FROM search WHERE rowid = (SELECT id FROM indexed WHERE url = ?)", [url])
        self.db.execute("DELETE FROM indexed WHERE url = ?", [url])


class SiteSpider(scrapy.Spider):
    """Yields each page of one site as it was fetched, and keeps a copy for ``reindex``."""

    name = SOURCE
    index: SearchIndex

    def parse(self, response: Response) -> Iterator[Page | scrapy.Request]:
        if isinstance(response, TextResponse):
            self.index.db.execute("REPLACE INTO fetched VALUES (?, ?)", [response.url, response.text])
            yield {"url": response.url, "html": response.text}
            yield from response.follow_all(LinkExtractor().extract_links(response))


def crawl(index: SearchIndex, url: str) -> None:
    """Indexes the pages that the gate admits, and de-indexes those that it now refuses."""
    sync = promptsieve.Sync(index)

    def scraped(item: Page) -> None:
        sync.admit(item["url"], item["html"])  # The pipeline has put the sanitised page here.

    def dropped(exception: Exception) -> None:
        if isinstance(exception, PageRefused):
            sync.refuse(exception.url)

    process = CrawlerProcess(
        {
            "ITEM_PIPELINES": {GatePipeline: 100},
            "PROMPTSIEVE_FORMAT": "html",
            "LOG_LEVEL": "ERROR",
            "ROBOTSTXT_OBEY": True,
            "TELNETCONSOLE_ENABLED": False,
        }
    )
    crawler = process.create_crawler(SiteSpider)
    crawler.signals.connect(scraped, scrapy.signals.item_scraped)
    crawler.signals.connect(dropped, scrapy.signals.item_dropped)
    process.crawl(crawler, index=index, start_urls=[url], allowed_domains=[urlsplit(url).hostname])
    process.start()
    report(sync.finish())
    if crawler.stats is None or crawler.stats.get_value("log_count/ERROR"):
        raise SystemExit("some pages were not fetched or not judged")


def reindex(index: SearchIndex) -> None:
    """Builds the index afresh from the fetched pages. The decisions live in the server, so they hold."""
    for url in index.urls():
        index.delete(url)
    pages = index.db.execute("SELECT url, html FROM fetched")
    report(promptsieve.sync_pages(promptsieve.Client(), SOURCE, pages, index, format="html"))


def apply_decisions(index: SearchIndex, follow: bool) -> Iterator[promptsieve.Decision]:
    """Indexes allowed pages and drops purged ones, with no new crawl."""
    (cursor,) = index.db.execute("SELECT cursor FROM cursors WHERE source = ?", [SOURCE]).fetchone() or ("",)
    for decision in promptsieve.Client().watch_decisions(SOURCE, cursor, follow=follow):
        promptsieve.apply_decision(index, decision)
        index.db.execute("REPLACE INTO cursors VALUES (?, ?)", [SOURCE, decision.cursor])
        yield decision


def report(sync: promptsieve.SyncReport) -> None:
    print(f"{len(sync.indexed)} indexed, {len(sync.unchanged)} unchanged, {len(sync.refused)} refused")
    if sync.partial:
        raise SystemExit(f"partial: {sync.reason}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--index", default="index.db", help="the SQLite file (default: %(default)s)")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("crawl", help=crawl.__doc__).add_argument("url")
    commands.add_parser("reindex", help=reindex.__doc__)
    commands.add_parser("decisions", help=apply_decisions.__doc__).add_argument("--follow", action="store_true")
    commands.add_parser("search", help="Lists the pages that hold some words.").add_argument("words")
    args = parser.parse_args()

    index = SearchIndex(args.index)
    if args.command == "crawl":
        crawl(index, args.url)
    elif args.command == "reindex":
        reindex(index)
    elif args.command == "decisions":
        for decision in apply_decisions(index, args.follow):
            print(decision.decision, decision.url, flush=True)
    else:
        print(*index.search(args.words), sep="\n")


if __name__ == "__main__":
    main()
