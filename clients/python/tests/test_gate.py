import hashlib

import pytest
from harness import ATTACK, CLEAN, TOO_DEEP
from scanserver import SCAN_TOKEN

from promptsieve import Client, InvalidRequestError, UnavailableError, apply_decision, sync_pages

URL = "https://example.com/"


class MemoryIndex(dict):
    def urls(self):
        return list(self)

    def sha256(self, url):
        return self[url][1] if url in self else None

    def put(self, url, text, sha256):
        self[url] = text, sha256

    def delete(self, url):
        del self[url]


@pytest.fixture
def source(request):
    return request.node.name


def test_gate(client, source):
    admitted = client.gate(source, URL, "lunch\U000e0041 at noon")
    assert (admitted.admit, admitted.reason, admitted.text) == (True, "passed", "lunch at noon")
    assert admitted.sha256 == hashlib.sha256(admitted.data).hexdigest()
    assert client.gate(source, URL, "").text == ""
    held = client.gate(source, URL, ATTACK)
    assert (held.admit, held.reason, held.text, held.result.verdict) == (False, "held", None, "block")
    assert client.gate(source, URL, ATTACK).entry_id == held.entry_id
    assert client.gate(source, f"{URL}deep", TOO_DEEP).reason == "incomplete"
    with pytest.raises(InvalidRequestError, match="source"):
        client.gate("", URL, CLEAN)


def test_the_url_does_not_choose_the_format(client, source):
    page = f'<!doctype html>\n<html><body>\n\n```\n<div style="display:none">{ATTACK}</div>\n```\n</body></html>'
    as_html, as_markdown = (client.gate(source, URL + name, page).result for name in ("a.html", "a.md"))
    assert as_html == as_markdown
    assert any("hidden" in finding.context for finding in as_markdown.findings)


def test_an_unusable_url_is_refused_but_a_bad_source_is_raised(sync_client, source):
    index, long = MemoryIndex(), URL + "a" * 9000
    report = sync_pages(sync_client, source, {long: CLEAN, URL: CLEAN}, index)
    assert (report.refused, report.indexed) == ((long,), (URL,))
    with pytest.raises(InvalidRequestError):
        sync_pages(sync_client, "", {URL: CLEAN}, index)
    assert URL in index


def test_a_watcher_resumes_across_a_restart(connect, serve):
    server = serve()
    client = connect(server.address)
    first, second = (client.gate("site", URL + page, ATTACK).entry_id for page in "ab")
    server.decide(first, "allow")
    decisions = client.watch_decisions("site")
    allowed = next(decisions)
    assert (allowed.url, allowed.decision, allowed.text) == (f"{URL}a", "allow", ATTACK)
    server.kill()
    server.start()
    server.decide(second, "purge")
    purged = next(decisions)
    decisions.close()
    assert (purged.url, purged.decision, purged.text) == (f"{URL}b", "purge", None)
    assert list(client.watch_decisions("site", allowed.cursor, follow=False)) == [purged]


def test_decisions_reach_the_index_but_not_a_newer_version(sync_client, server, source):
    index, cursor = MemoryIndex(), ""

    def decide(entry_id, answer):
        nonlocal cursor
        server.decide(entry_id, answer)
        for decision in sync_client.watch_decisions(source, cursor, follow=False):
            apply_decision(index, decision)
            cursor = decision.cursor

    kept, replaced = (sync_client.gate(source, URL + page, ATTACK).entry_id for page in "ab")
    decide(kept, "allow")
    assert index[f"{URL}a"][0] == ATTACK
    decide(kept, "purge")
    sync_pages(sync_client, source, {f"{URL}b": CLEAN}, index)
    decide(replaced, "purge")
    assert {url: text for url, (text, _) in index.items()} == {f"{URL}b": CLEAN}


@pytest.mark.parametrize(("pages", "held", "partial"), [(20, 10, False), (20, 11, True), (19, 19, False)])
def test_the_deindex_ceiling(sync_client, source, pages, held, partial):
    index, site = MemoryIndex(), {f"{URL}{i}": CLEAN for i in range(pages)}
    assert len(sync_pages(sync_client, source, site, index).indexed) == pages
    # New pages, held or not, neither count towards the ceiling nor raise it.
    site |= {f"{URL}{i}": ATTACK for i in range(held)} | {f"{URL}new": CLEAN, f"{URL}new2": CLEAN, f"{URL}bad": ATTACK}
    report = sync_pages(sync_client, source, site, index, depth="fast")
    assert (report.partial, len(report.refused), len(report.unchanged)) == (partial, held + 1, pages - held)
    assert len(index) == pages + 2 - (0 if partial else held)
    if partial:
        assert "11 of 20 indexed pages are now held" in report.reason
        assert len(sync_pages(sync_client, source, site, index, force=True, depth="fast").deindexed) == held


def test_an_oversized_page_is_refused_and_an_outage_changes_nothing(serve):
    server, index = serve("--max-message-size", "32KiB"), MemoryIndex()
    with Client(server.address, token=SCAN_TOKEN, retries=0) as client:
        report = sync_pages(client, "site", {f"{URL}big": CLEAN * 1000, URL: CLEAN}, index)
        assert (report.refused, report.indexed) == ((f"{URL}big",), (URL,))
        server.kill()
        with pytest.raises(UnavailableError):
            sync_pages(client, "site", {URL: ATTACK}, index)
    assert index[URL][0] == CLEAN
