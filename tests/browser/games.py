"""A small puzzle of each kind of game, which can be played to its end in a few moves."""

CLASSIC = {
    "title": "Pets",
    "board": ["CATS", "DOGE", "QINL", "ATER"],
    "dictionary": ["cat", "cats", "dog", "goat", "quite", "coats", "dine", "tingles"],
}
WORD_HUNT = CLASSIC | {"rules": "word-hunt"}
RUZZLE = {
    "rules": "ruzzle",
    "board": ["RECH", "ULAT", "AEIS", "RTLV"],
    "multipliers": ["TL . . .", "DL TL . .", ". DW . TW", "DW . . ."],
    "dictionary": ["at", "lea", "tile", "hastier", "telecast", "rule"],
}
WORD_BLITZ = RUZZLE | {"rules": "word-blitz"}
WORDAMENT = {
    "rules": "wordament",
    "board": [["UN-", "D", "O/I"], ["T", "I", "-ED"], ["?", "E", "."]],
    "values": ["12 . .", ". . 20", ". . ."],
    "multipliers": [". . 4L", ". . .", "DW . ."],
    "dictionary": ["undo", "untied", "tie", "pie", "die", "tied", "tidied", "edit", "dun"],
}
WRAP = {
    "wrap": True,
    "board": ["ATXC", "X.XS", "OXXD", "GXXX"],
    "dictionary": ["cat", "dog", "scat"],
}
SQUAREDLE = {
    "rules": "squaredle",
    "board": ["AHYX", "RGOD", "ENNR", "XOIT"],
    "dictionary": ["yoga", "drone", "oxygen", "nitrogen", "dorine", "trin"],
    "required": ["yoga", "drone", "oxygen", "nitrogen"],
}
STRANDS = {
    "rules": "strands",
    "title": "Strike up the band",
    "clue": "Take a bow",
    "author": "The puzzle desk",
    "board": ["FPMURT", "ELELOC", "NUETLE", "OLTNHA", "BOIVPR", "MOIOEO", "RTCHBA", "ORESTR"],
    "spangram": "orchestra",
    "words": ["violin", "cello", "trumpet", "flute", "oboe", "harp", "trombone"],
    "dictionary": ["boot", "chest", "rest", "heart", "lute"],
}
WORD_FIND = {
    "rules": "word-find",
    "title": "Space",
    "board": [
        "SATURNKE",
        "WUBXJDQN",
        "OPNKTZFU",
        "RHGEMWLT",
        "BYMXVKJP",
        "IOZSRAME",
        "CWQDHFYN",
        "HAJLOKBG",
    ],
    "words": ["Saturn", "sun", "comet", "Mars", "Venus", "Neptune"],
}
WORD_SEARCH = {
    "rules": "word-search",
    "board": ["ABCE", "SFCS", "ADEE"],
    "words": ["abcced", "see"],
}

GAMES = {
    "classic": CLASSIC,
    "word-hunt": WORD_HUNT,
    "ruzzle": RUZZLE,
    "word-blitz": WORD_BLITZ,
    "wordament": WORDAMENT,
    "wrap": WRAP,
    "squaredle": SQUAREDLE,
    "strands": STRANDS,
    "word-find": WORD_FIND,
    "word-search": WORD_SEARCH,
}
