"""Talks to the real language server over standard input and output, as an editor does."""

import io
import json
import subprocess
import sys
from itertools import count
from pathlib import Path
from typing import Any

FILE = Path(__file__).resolve().with_name("sunday.boggle")


class Server:
    def __init__(self) -> None:
        command = [sys.executable, "-m", "boggle_lsp", "--stdio"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.ids = count(1)

    def send(self, **message: object) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> Any:
        assert self.process.stdout
        length = int(self.process.stdout.readline().split(b":")[1])
        self.process.stdout.readline()
        return json.loads(self.process.stdout.read(length))

    def call(self, method: str, **params: object) -> Any:
        self.send(id=(id := next(self.ids)), method=method, params=params)
        while (reply := self.receive()).get("id") != id:
            pass
        if "error" in reply:
            sys.exit(reply["error"]["message"])
        return reply["result"]


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows has no ✓ otherwise
    server, text, document = Server(), FILE.read_text(encoding="utf-8"), {"uri": FILE.as_uri()}
    server.call("initialize", capabilities={})
    opened = {**document, "languageId": "boggle", "version": 1, "text": text}
    server.send(method="textDocument/didOpen", params={"textDocument": opened})
    diagnostics = server.receive()["params"]["diagnostics"]
    lenses = server.call("textDocument/codeLens", textDocument=document)

    print(f"examples/{FILE.name}, with the server's lenses:\n")
    titles = {lens["range"]["start"]["line"]: lens["command"]["title"] for lens in lenses}
    for number, line in enumerate(text.splitlines()):
        print(f"  {line:14}{titles.get(number, '')}".rstrip())

    print("\nDiagnostics:\n")
    for diagnostic in diagnostics:
        line_number = diagnostic["range"]["start"]["line"] + 1
        print(f"  line {line_number}: {diagnostic['message']} [{diagnostic['code']}]")

    solved = server.call("boggle/solve", textDocument=document)
    print(f"\nboggle/solve: {solved['wordCount']} words, {solved['score']} points. The longest:\n")
    for entry in sorted(solved["words"], key=lambda entry: -len(entry["word"]))[:5]:
        print(f"  {entry['word']:12}{entry['points']:2} pts   tiles {entry['witnessTileIndices']}")

    path = server.call("boggle/witness", textDocument=document, word="quite")["witnessTileIndices"]
    print(f"\nboggle/witness: QUITE runs through the tiles {path}.")
    server.call("shutdown")
    server.send(method="exit")
    sys.exit(server.process.wait())


if __name__ == "__main__":
    main()
