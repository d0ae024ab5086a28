"""A server that behaves like GitHub Pages, counts what it sends, and can be made to go wrong."""

import hashlib
import socket
import threading
import time
from contextlib import suppress
from fnmatch import fnmatch
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from crossguard.site.serve import content_type, gzipped

SUB_PATH = "/games/crossguard/"
# The browser maps this to loopback but does not trust it, just like a laptop's address on a home network.
PLAIN_HOST = "laptop.test"
NOT_GZIPPED = (".zip", ".png", ".woff2")


class Sent(NamedTuple):
    path: str
    status: int
    size: int


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.pages.connections.add(self.connection)
        with suppress(OSError):
            super().handle()
        self.server.pages.connections.discard(self.connection)

    def log_message(self, *_):
        pass

    def do_GET(self):
        pages = self.server.pages
        path = urlsplit(self.path).path.removeprefix(SUB_PATH) or "index.html"
        fault = next((how for pattern, how in list(pages.faults.items()) if fnmatch(path, pattern)), None)
        if fault == "hang":
            pages.healed.wait(120)
            self.close_connection = True
        elif fault == "missing" or path.startswith("/") or not (pages.folder / path).is_file():
            self.reply(path, 404, b"<h1>404</h1>", {"Content-Type": "text/html"})
        else:
            self.send_file(
                path, fault if isinstance(fault, bytes) else (pages.folder / path).read_bytes(), fault
            )

    def send_file(self, path, body, fault):
        tag = f'"{hashlib.sha1(body).hexdigest()}"'
        headers = {"Content-Type": content_type(path), "Cache-Control": "max-age=600", "ETag": tag}
        if self.headers["If-None-Match"] == tag:
            self.reply(path, 304, b"", headers)
        elif "gzip" in self.headers.get("Accept-Encoding", "") and not path.endswith(NOT_GZIPPED):
            self.reply(path, 200, gzipped(body), headers | {"Content-Encoding": "gzip"}, fault)
        else:
            self.reply(path, 200, body, headers, fault)

    def reply(self, path, status, body, headers, fault=None):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        if fault == "cut":
            body, self.close_connection = body[: len(body) // 2], True
        self.server.pages.sent.append(Sent(path, status, len(body)))
        step = len(body) // 40 + 1
        for start in range(0, len(body), step):
            self.wfile.write(body[start : start + step])
            if fault == "slow":
                time.sleep(0.1)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class Pages:
    """Serves `folder` on loopback under a sub-path. Set `folder` to deploy another build."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.sent = []
        self.faults = {}
        self.healed = threading.Event()
        self.connections = set()
        self.port = 0
        self._server = None
        self.start()
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        self.plain_url = f"http://{PLAIN_HOST}:{self.port}{SUB_PATH}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        """Listen again, at the same address."""
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.pages = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
        self.heal()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def fail(self, pattern, how):
        """Make matching paths "missing", "hang", "cut" at half way, "slow" (4 s), or the given bytes."""
        assert isinstance(how, bytes) or how in ("missing", "hang", "cut", "slow")
        self.faults[pattern] = how

    def heal(self):
        self.faults.clear()
        self.healed.set()
        self.healed = threading.Event()

    @property
    def bytes_sent(self):
        """The bodies sent since the start, or since `sent.clear()`, as they went over the wire."""
        return sum(reply.size for reply in self.sent)
