"""A static host of the test's own, on a port of this machine."""

import http.server
import os
import re
import threading
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
SITE = Path(os.environ["CLEW_SITE"])
HASH = re.compile(r"\.[0-9a-f]{10}(?=(\.[^./]*)?$)")


class Handler(http.server.SimpleHTTPRequestHandler):
    def __init__(self, request, client, server):
        self.host = server.host
        super().__init__(request, client, server, directory=self.host.site)

    def do_GET(self):
        if not self.path.startswith(self.host.folder):
            self.send_error(404)
            return
        self.path = self.path[len(self.host.folder) - 1:]
        stored = self.path.split("?")[0].lstrip("/") or "index.html"
        name = HASH.sub("", stored)
        if name in self.host.cut_short:  # as a network's sign-in page would be
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"<html>")
        else:
            self.host.gate(name)
            self.host.served.append(name)
            super().do_GET()

    def copyfile(self, source, destination):
        self.host.sent += os.fstat(source.fileno()).st_size
        super().copyfile(source, destination)

    def log_message(self, *_):
        pass


class Server(http.server.ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, port, handler):
        super().__init__(("127.0.0.1", port), handler)
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def handle_error(self, *_):
        pass  # a page that is left drops its connections

    def stop(self):
        self.shutdown()
        self.server_close()


class Host:
    """Serves `site` in a folder. `served` and `cut_short` name files without their hashes."""

    def __init__(self, folder="/games/clew/"):
        self.site, self.folder = SITE, folder
        self.served, self.cut_short = [], set()
        self.sent = 0  # bytes
        self.gate = lambda name: None  # may hold a file back
        self.port = 0
        self.start()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.address = self.origin + folder

    def start(self):
        self.server = Server(self.port, Handler)
        self.server.host, self.port = self, self.server.server_port

    def stop(self):
        self.server.stop()
