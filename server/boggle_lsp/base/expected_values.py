"""What messages say that a value must be, where its schema's type and bounds would say too little.

The phrases are not in the schemas, since code generators take a `title` as a type's name, and
strict validators refuse a keyword that they do not know.
"""

# Each phrase follows the words "must be".
EXPECTED_BY_TITLE = {
    "AuditRows": "a list of 1 to 5 rows",
    "AuditRow": "1 to 5 capital letters, A to Z",
    "AuditWord": "1 to 16 capital letters, A to Z",
    "GenerateDiceList": "a list of 1 to 400 dice, each a string or a list of faces",
    "DiceList": "a list of 1 to 400 dice, each a string or a list of faces",
    "TimeLimit": "a number of seconds above 0, up to a week",
    "TouchedTiles": "a list of one or more tile numbers",
    "PointsByLength": "a list of points by length, each from 0 to 1,000,000, such as [0,0,1,1,2]",
    "Alphabet": 'letters in one text of up to 1,000 characters, such as "Á É Ő"',
    "Fold": (
        "up to 256 different spellings, each with its letters, such as Ä=AE J=I (in JSON an object)"
    ),
    "FoldedLetters": "up to three letters",
    "ValuesByLetter": (
        "letters with values from 0 to 1,000,000, such as A=1 B=4 (in JSON an object)"
    ),
    "LengthFactors": "a list of numbers by length, each from 0 to 1,000, such as [1,1,1,1,1.5,2]",
    "LengthFactor": "a number from 0 to 1,000",
    "Directions": "a list of directions out of n ne e se s sw w nw",
    "WrittenRow": "a row: a string, or a list of tiles",
    "WrittenTile": "a tile, written as a string",
    "Grid": "a list of rows, or one string",
    "WrittenBoard": "a list of rows, or one string",
    "GridRow": "a row: a string, or a list of cells",
    "Players": "an object of names and word lists",
    "PackPuzzles": "a list of one or more puzzles",
    "BoardsToScore": "a list of strings",
    **dict.fromkeys(
        (
            "WordsToCheck",
            "ThemeWords",
            "WordsToAvoid",
            "DictionaryWords",
            "RequiredListWords",
            "AllowedWords",
            "BonusWords",
            "AvoidedWords",
            "ListedWords",
            "PlayerWords",
            "PackAllowedWords",
            "PackBonusWords",
            "PackAvoidedWords",
        ),
        "a list of words",
    ),
    **dict.fromkeys(("Word", "WordToDraw", "MeantWord", "Spangram"), "a word"),
    **dict.fromkeys(("DictionaryPath", "RequiredListPath", "AvoidFile"), "a file's path"),
}
