"""A web host that can be stopped, can hang, and lets browsers cache for an hour."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler
from threading import Event, Thread
from urllib.parse import urlsplit

from unsupervised_book.server import site_server


class Host:
    """``asked`` lists the paths. Requests for which ``hangs`` holds get no answer."""

    def __init__(self, folder):
        self.folder, self.asked, self.port = folder, [], 0
        self.start()
        self.address = f"http://127.0.0.1:{self.port}"

    def start(self):
        self.hangs, self.stopped = lambda path: False, Event()
        self._server = site_server(self.folder, self.port)
        self._server.RequestHandlerClass = partial(_Handler, self)
        self.port = self._server.server_port
        Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.stopped.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *args):
        self.host, self.stopped = host, host.stopped
        with suppress(ConnectionError):
            super().__init__(*args, directory=host.folder)

    def do_GET(self):
        path = urlsplit(self.path).path
        if self.stopped.is_set() or self.host.hangs(path):
            self.stopped.wait()
        else:
            self.host.asked.append(path)
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()

    def log_message(self, *args):
        pass
