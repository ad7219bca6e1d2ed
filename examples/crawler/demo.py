"""Starts a server and a small site, crawls it, and waits for you to review the held page."""

from __future__ import annotations

import contextlib
import functools
import http.server
import json
import os
import secrets
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import crawler

SITE = Path(__file__).with_name("site")


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextlib.contextmanager
def local_site(folder: Path) -> Iterator[str]:
    """Serves a folder on a free loopback port, and gives its URL."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=folder)) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}/"
        site.shutdown()


@contextlib.contextmanager
def local_server(binary: str, data_dir: str, admin_token: str) -> Iterator[dict[str, str]]:
    """Runs scanserver on free loopback ports, and gives the log line that names them."""
    command = [binary, "serve", "--grpc-addr", "127.0.0.1:0", "--http-addr", "127.0.0.1:0", "--data-dir", data_dir]
    with subprocess.Popen(command, stderr=subprocess.PIPE, env={"SCANSERVER_ADMIN_TOKEN": admin_token}) as server:
        try:
            assert server.stderr is not None
            yield next(json.loads(line) for line in server.stderr if b'"serving"' in line)
        finally:
            server.terminate()


def show_searches(index: crawler.SearchIndex) -> None:
    for word in ("lighthouse", "sextant"):
        print(f"  search {word}:", *index.search(word) or ["nothing"], flush=True)


def main(binary: str) -> None:
    token = secrets.token_urlsafe(16)
    with tempfile.TemporaryDirectory() as data, local_server(binary, data, token) as server, local_site(SITE) as url:
        os.environ["SCANSERVER_SERVER"] = server["grpc_addr"]
        index = crawler.SearchIndex(os.path.join(data, "index.db"))
        crawler.crawl(index, url)
        show_searches(index)
        print(
            f"Review the held page at http://{server['http_addr']}/admin/quarantine with the token {token}", flush=True
        )
        if not sys.stdin.isatty():
            return
        print("Waiting for your decision. Ctrl-C ends the demo.", flush=True)
        decision = next(crawler.apply_decisions(index, follow=True))
        print(decision.decision, decision.url)
        show_searches(index)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "bin/scanserver")
