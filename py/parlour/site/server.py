"""A static host on the loopback address, for a site held in memory."""

import errno
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote

from parlour.site.errors import SiteError
from parlour.site.sources import Files

# Our own table: Python's comes from the registry on Windows, where scripts are often "text/plain".
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class Server(ThreadingHTTPServer):
    """Serves `site` under the path `base`. Port 0 takes any free port."""

    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would share a busy port
    cache_control = "no-cache"

    def __init__(self, site: Files, port: int = 0, base: str = "/") -> None:
        self.site, self.base = site, base
        try:
            super().__init__(("127.0.0.1", port), Handler)
        except OSError as error:
            cause = (
                "is busy (is Parlour running already?)" if error.errno == errno.EADDRINUSE else "is refused"
            )
            raise SiteError(f"port {port} {cause}. Choose another with --port.") from error

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_address[1]}{self.base}"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer would look up its own name, which is slow when offline

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no error
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        self.wfile.write(self.answer())

    def do_HEAD(self) -> None:
        self.answer()

    def answer(self) -> bytes:
        """Send the headers, and return the body that goes with them."""
        path = unquote(self.path.partition("?")[0])
        name = path.removeprefix(self.server.base) or "index.html"
        content = self.server.site.get(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", self.server.cache_control)
        self.send_header("Access-Control-Allow-Origin", "*")  # a sandboxed frame is foreign to its own files
        self.end_headers()
        return content

    def log_message(self, format: str, *args: Any) -> None:
        """Players do not need a log of requests."""
