"""A yardstick: the usual recursive solver in plain Python, which answers a message on each line.

It takes boards such as `cats/done/rinl/ater`, checks nothing, and explains nothing.
"""

import json
import sys
from functools import cache
from pathlib import Path

END = "$"


@cache
def load(path):
    trie = {}
    words = frozenset(Path(path).read_text().upper().split())
    for word in words:
        node = trie
        for letter in word:
            node = node.setdefault(letter, {})
        node[END] = word
    return words, trie


@cache
def touching(side):
    steps = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
    return [
        [
            (row + down) * side + column + across
            for down, across in steps
            if 0 <= row + down < side and 0 <= column + across < side
        ]
        for row in range(side)
        for column in range(side)
    ]


def points(word):
    return (1, 1, 2, 3, 5, 11)[min(len(word), 8) - 3]


class Board:
    def __init__(self, rows):
        self.tiles = [letter.replace("Q", "QU") for letter in "".join(rows).upper()]
        self.near = touching(len(rows))

    def find(self, rest, path=()):
        if not rest:
            return list(path)
        for index in self.near[path[-1]] if path else range(len(self.tiles)):
            tile = self.tiles[index]
            fits = rest.startswith(tile) and index not in path
            if fits and (whole := self.find(rest[len(tile) :], (*path, index))):
                return whole
        return []

    def collect(self, node, path, found):
        if len(word := node.get(END, "")) >= 3:
            found.setdefault(word, path)
        for index in self.near[path[-1]] if path else range(len(self.tiles)):
            tile = self.tiles[index]
            child = node.get("Q", {}).get("U") if tile == "QU" else node.get(tile)
            if child and index not in path:
                self.collect(child, [*path, index], found)
        return found

    def flags(self, word):
        path = self.find(word)
        return {
            "lengthMeetsCallerPolicy": len(word) >= 3,
            "foundNonreusingTilePath": bool(path),
            "validUnderCallerLengthAndPathPolicy": len(word) >= 3 and bool(path),
            "witnessTileIndices": path,
        }


def answer(method, params):
    if "boardRows" in params:
        return Board(params["boardRows"]).flags(params["candidateWord"])
    board = Board(params["text"].split("/"))
    words, trie = load(params["settings"]["dictionary"])
    if method == "boggle/witness":
        return {"witnessTileIndices": board.find(params["word"])}
    if method == "boggle/check":
        judged = (board.flags(word) | {"inDictionary": word in words} for word in params["words"])
        return {"candidates": list(judged)}
    if method == "boggle/move":
        path = params["tiles"]
        word = "".join(board.tiles[index] for index in path)
        is_joined = all(path[at] in board.near[path[at - 1]] for at in range(1, len(path)))
        counts = is_joined and len(set(path)) == len(path) and word in words
        return {"word": word, "points": points(word) if counts else 0}
    found = [
        {"word": word, "points": points(word), "witnessTileIndices": path}
        for word, path in sorted(board.collect(trie, [], {}).items())
    ]
    return {"score": sum(entry["points"] for entry in found), "words": found}


if __name__ == "__main__":
    for message in map(json.loads, sys.stdin):
        result = answer(message["method"], message["params"])
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result}), flush=True)
