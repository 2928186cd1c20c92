"""A raw LSP client over real standard input and output, and the command line."""

import json
import os
import queue
import subprocess
import sys
import threading
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STANDALONE = os.environ.get("BOGGLE_LSP_STANDALONE")  # a program to test in the package's place
COMMAND = [STANDALONE] if STANDALONE else [sys.executable, "-m", "boggle_lsp"]
PATIENCE = 120  # seconds; it tells a hang from a slow machine


def framed(message):
    body = (
        message
        if isinstance(message, bytes)
        else json.dumps({"jsonrpc": "2.0", **message}).encode()
    )
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def cli(*arguments, stdin="", **options):
    options = {
        "encoding": "utf-8" if isinstance(stdin, str) else None,
        "timeout": PATIENCE,
    } | options
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], input=stdin, capture_output=True, **options
    )


def started(*arguments, **options):
    """Starts a command, to talk to it while it runs."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([*COMMAND, *arguments], **pipes, **options)


def is_fallback_notice(message):
    match message:
        case {"method": "window/showMessage", "params": {"message": text}}:
            return text.startswith("The Python fallback")
    return False


def resident_megabytes(process):
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


class Wire:
    def __init__(self, command=COMMAND, **options):
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options
        )
        self.unread = []
        self.fallback_notices = []  # kept apart, so that other tests hold with or without a kernel
        self._inbox, self._ids = queue.SimpleQueue(), count(100)
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def _read(self):
        def no_constant(name):
            raise AssertionError(f"{name} on the wire")

        try:
            with self.process.stdout as stream:
                while headers := b"".join(iter(lambda: stream.readline().rstrip() or None, None)):
                    length = int(headers.split(b"Content-")[1].split(b":")[1])
                    message = json.loads(stream.read(length), parse_constant=no_constant)
                    if is_fallback_notice(message):
                        self.fallback_notices.append(message["params"])
                    else:
                        self._inbox.put(message)
        finally:
            self._inbox.put(None)

    def write(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def take(self, wanted):
        """The first message that `wanted` accepts. Others stay in `unread`."""
        for at, message in enumerate(self.unread):
            if wanted(message):
                return self.unread.pop(at)
        while (message := self._inbox.get(timeout=PATIENCE)) is not None:
            if wanted(message):
                return message
            self.unread.append(message)
        raise AssertionError("The server's output ended.")

    def heard(self, method):
        return self.take(lambda message: message.get("method") == method)

    def reply(self, id):
        return self.take(lambda message: "method" not in message and message["id"] == id)

    def send(self, method, params=None):
        self.write(framed({"id": (id := next(self._ids)), "method": method, "params": params}))
        return id

    def notify(self, method, params=None):
        self.write(framed({"method": method, "params": params}))

    def call(self, method, params=None):
        reply = self.reply(self.send(method, params))
        assert "result" in reply, reply
        return reply["result"]

    def error(self, method, params=None):
        reply = self.reply(self.send(method, params))
        assert "error" in reply, str(reply)[:300]
        return reply["error"]

    def start(self, capabilities=None, **more):
        self.capabilities = self.call("initialize", {"capabilities": capabilities or {}, **more})[
            "capabilities"
        ]
        self.notify("initialized", {})
        return self

    def open(self, text, uri="untitled:a"):
        document = {"uri": uri, "languageId": "boggle", "version": 1, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": document})
        return {"textDocument": {"uri": uri}}

    def change(self, version, *changes, uri="untitled:a"):
        """Each change is (start line, start column, end line, end column, text)."""
        edits = [
            {
                "range": {"start": {"line": a, "character": b}, "end": {"line": c, "character": d}},
                "text": text,
            }
            for a, b, c, d, text in changes
        ]
        params = {"textDocument": {"uri": uri, "version": version}, "contentChanges": edits}
        self.notify("textDocument/didChange", params)

    def diagnostics(self, version=1, uri="untitled:a"):
        def wanted(message):
            params = message.get("params") or {}
            return "diagnostics" in params and (params["uri"], params.get("version")) == (
                uri,
                version,
            )

        return self.take(wanted)["params"]["diagnostics"]

    def rest(self):
        """Everything still unread, once the output has ended."""
        return [*self.unread, *iter(lambda: self._inbox.get(timeout=PATIENCE), None)]

    def stop(self):
        """Shuts down properly. Fails on any unread message but diagnostics."""
        assert self.call("shutdown") is None
        self.notify("exit")
        assert self.process.wait(PATIENCE) == 0
        assert [
            m for m in self.rest() if m.get("method") != "textDocument/publishDiagnostics"
        ] == []
