import os
import pty
import re
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

from demo import SITE, local_site
from harness import ATTACK
from scanserver import BINARY, call

HERE = Path(__file__).parent


def test_the_whole_story(serve, tmp_path):
    server, site = serve(), shutil.copytree(SITE, tmp_path / "site")

    def run(*args):
        command = [sys.executable, HERE / "crawler.py", *args]
        return subprocess.check_output(command, cwd=tmp_path, env=server.environment(), text=True, timeout=120).strip()

    def search(word):
        query = "SELECT url FROM search JOIN indexed ON id = search.rowid WHERE search MATCH ?"
        return [found.removeprefix(url) for (found,) in sqlite3.connect(tmp_path / "index.db").execute(query, [word])]

    def queue():
        return [(entry["id"], entry["state"]) for entry in server.http("/v1/entries")["entries"]]

    with local_site(site) as url:
        assert run("crawl", url) == "2 indexed, 0 unchanged, 1 refused"
        # The page splits this word with a zero-width space, so only its sanitised text can match.
        assert "lighthouse" not in (site / "visiting.html").read_text()
        assert run("search", "lighthouse") == f"{url}visiting.html"
        assert search("sextant") == []
        ((entry, _),) = queue()

        server.decide(entry, "allow")
        assert run("decisions") == f"allow {url}reviews.html"
        assert search("sextant") == ["reviews.html"]

        assert run("crawl", url) == "0 indexed, 3 unchanged, 0 refused"
        assert run("reindex") == "3 indexed, 0 unchanged, 0 refused"
        assert queue() == [(entry, "STATE_ALLOWED")]

        server.decide(entry, "purge")
        assert run("decisions") == f"purge {url}reviews.html"
        assert search("sextant") == []

        (site / "visiting.html").write_text(f"<p>The lighthouse is shut.</p><p hidden>{ATTACK}</p>")
        assert run("crawl", url) == "0 indexed, 1 unchanged, 2 refused"
        assert search("lighthouse") == []
        assert [state for _, state in queue()] == ["STATE_PENDING", "STATE_PURGED"]


def test_the_demo_waits_for_a_review():
    keyboard, terminal = pty.openpty()
    command = [sys.executable, HERE / "demo.py", BINARY]
    with subprocess.Popen(command, stdin=terminal, stdout=subprocess.PIPE, text=True) as demo:
        lines = [demo.stdout.readline() for _ in range(4)]
        assert lines[2] == "  search sextant: nothing\n"
        address, token = re.search(r"http://(\S+)/admin/quarantine with the token (\S+)", lines[3]).groups()
        (entry,) = call(address, token, "/v1/entries")["entries"]
        call(address, token, f"/v1/entries/{entry['id']}:decide", {"decision": "DECISION_ALLOW"})
        assert demo.stdout.read().endswith("/reviews.html\n")
    os.close(keyboard)
    os.close(terminal)
    assert demo.returncode == 0
