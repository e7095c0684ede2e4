"""A web server for the built site, reachable from this computer alone."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any


class _Handler(SimpleHTTPRequestHandler):
    # Windows' registry may call a script text/plain, which no worker accepts.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".wasm": "application/wasm",
    }

    def __init__(
        self, *request: Any, headers: Mapping[str, str], **options: Any
    ) -> None:
        self._headers = {
            "Cache-Control": "no-cache",
            **headers,
        }  # a rebuild shows at once
        super().__init__(*request, **options)

    def handle(self) -> None:
        with suppress(ConnectionError):  # the reader has left the page
            super().handle()

    def end_headers(self) -> None:
        for name, value in self._headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for dozens of files at once
    # On Windows this option would let a second server take the same port.
    allow_reuse_address = os.name != "nt"


def site_server(site: Path, port: int, **headers: str) -> ThreadingHTTPServer:
    """A server on loopback that has not started yet. Port 0 takes a free one."""
    handler = partial(_Handler, directory=str(site), headers=headers)
    return _Server(("127.0.0.1", port), handler)


@contextmanager
def serving(site: Path, **headers: str) -> Iterator[str]:
    """Serve in the background, and give the site's address without a final slash."""
    with site_server(site, 0, **headers) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
