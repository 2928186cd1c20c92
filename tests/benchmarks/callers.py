"""Times a list of calls through each interface of one installation, as its user would wait."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from tests.wire import framed

OURS = Path(sys.executable).with_name("boggle-lsp")

# What VS Code and Neovim can do, where it changes the server's work.
_CAPABILITIES = {
    "workspace": {"applyEdit": True},
    "textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": True}},
}

# It runs in the Python of the installation, and answers each line of calls with their time.
_API_LOOP = """
import json, re, sys, time, boggle_lsp
snake = lambda key: re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), key)
for line in sys.stdin:
    calls = []
    for method, params in json.loads(line):
        params |= params.pop("settings", {}) | params.pop("position", {})
        text = [params.pop("text")] if "text" in params else []
        calls.append((getattr(boggle_lsp, method), text, {snake(k): params[k] for k in params}))
    start = time.perf_counter()
    for function, text, keywords in calls:
        function(*text, **keywords)
    print(time.perf_counter() - start, flush=True)
"""


class Call(NamedTuple):
    method: str  # without `boggle/`
    params: dict
    command: tuple = ()  # the same on the command line, where FILE stands for the text's file


class _Process:
    def __init__(self, *command):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def write(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def receive(self):
        return self.process.stdout.readline()

    def exchange(self, messages):
        """Sends each message once the last is answered. Only the pipes and the server are timed."""
        replies = []
        start = time.perf_counter()
        for message in messages:
            self.write(message)
            replies.append(self.receive())
        taken = time.perf_counter() - start
        self.replies = list(map(json.loads, replies))
        assert all("result" in reply for reply in self.replies), str(self.replies)[:300]
        return taken


def _request(call):
    return {"jsonrpc": "2.0", "id": 1, "method": f"boggle/{call.method}", "params": call.params}


class Lines(_Process):
    """Any server that takes one message a line."""

    def seconds(self, calls):
        return self.exchange([json.dumps(_request(call)).encode() + b"\n" for call in calls])


class Rpc(Lines):
    def __init__(self, program):
        super().__init__(program, "rpc")


class Lsp(_Process):
    def __init__(self, program):
        super().__init__(program)
        params = {"capabilities": _CAPABILITIES}
        self.exchange([framed({"id": 0, "method": "initialize", "params": params})])

    def receive(self):
        length = int(self.process.stdout.readline().partition(b":")[2])
        self.process.stdout.readline()
        return self.process.stdout.read(length)

    def seconds(self, calls):
        return self.exchange([framed(_request(call)) for call in calls])

    def notify(self, method, **params):
        """Sends a change of a document, and waits for its diagnostics."""
        self.write(framed({"method": f"textDocument/{method}", "params": params}))
        self.receive()


class OpenDocument(Lsp):
    """Opens each call's text first, which is not timed."""

    def seconds(self, calls):
        if "text" not in calls[0].params:
            return None
        documents = [{"uri": f"untitled:{number}"} for number in range(len(calls))]
        on_documents = []
        for document, (method, params, _) in zip(documents, calls, strict=True):
            others = dict(params)
            content = {"languageId": "boggle", "version": 1, "text": others.pop("text")}
            self.notify("didOpen", textDocument=document | content)
            on_documents.append(Call(method, others | {"textDocument": document}))
        taken = super().seconds(on_documents)
        for document in documents:
            self.notify("didClose", textDocument=document)
        return taken


class Api(_Process):
    def __init__(self, program):
        super().__init__(Path(program).with_name("python"), "-P", "-c", _API_LOOP)

    def seconds(self, calls):
        self.write(json.dumps([call[:2] for call in calls]).encode() + b"\n")
        return float(self.receive())


class Command(tempfile.TemporaryDirectory):
    """Runs only the first call, as a whole process, and counts it for all."""

    def __init__(self, program):
        super().__init__()
        self._program = program

    def __enter__(self):
        return self

    def seconds(self, calls):
        _, params, command = calls[0]
        if not command:
            return None
        file = Path(self.name, "input.boggle")
        file.write_text(params.get("text") or "\n".join(params.get("boards", ())))
        words = [file if word == "FILE" else str(word) for word in command]
        start = time.perf_counter()
        ended = subprocess.run([self._program, *words], capture_output=True, check=False)
        assert ended.returncode in (0, 1), ended.stderr
        return (time.perf_counter() - start) * len(calls)
