"""Small puzzles of each kind, and ways to read what is exported of them."""

import re
from html import unescape

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.game.answer_key import AnswerKey
from tests.marked import analyse

SVG = "{http://www.w3.org/2000/svg}"

CLASSIC = "dictionary: easy\nC A T\nZ O G\nD Z Z\n"
# The first path of CAT takes the plain A, and its best path the tripled one.
RUZZLE = "rules: ruzzle\ndictionary: easy\nC A\nA T\n\nmultipliers:\n.  .\nTL DW\n"
# The first path of MOON takes an O that ROOF needs.
STRANDS = "rules: strands\nonce: false\nspangram: Roof\nR O O F\nM O O N\n\nwords: moon\n"
WORD_FIND = "rules: word-find\nC A F E\nZ Z O Z\nN A X Z\n\nwords: Café, fox\n"


def key_of(text, index=0):
    return AnswerKey(analyse(text).puzzles[index], Cancel())


def visible_text(html):
    """What a reader sees outside the boards, with single spaces."""
    without_hidden = re.sub(r"<head>.*?</head>|<svg.*?</svg>", "", html, flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", without_hidden)).split())
