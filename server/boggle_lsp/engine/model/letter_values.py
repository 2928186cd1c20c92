"""What each letter is worth in the scored games. docs/games.md says how sure the tables are."""

from functools import cache

LetterValues = tuple[tuple[str, int], ...]  # pairs of a letter and its value

# A table is groups of a value and the letters that have it.
_ENGLISH = {
    "scrabble": "1 AEILNORSTU; 2 DG; 3 BCMP; 4 FHVWY; 5 K; 8 JX; 10 QZ",
    "ruzzle": "1 AEILNORST; 2 DU; 3 GM; 4 BCFHPVWY; 5 K; 8 X; 10 JQZ",
    "wordament": "1 E; 2 AINORST; 3 CDL; 4 GHMPU; 5 BFY; 6 KVW; 8 QZ; 9 X; 10 J",
}
_WORD_BLITZ = {
    "en": _ENGLISH["scrabble"],
    "cs": "1 ADEIKLNOPRSTV; 2 CHJMUYZÁÍ; 3 BÉĚ; 4 ÝČŘŠŮŽ; 5 FGÚ; 6 Ň; 7 ÓŤ; 8 Ď; 10 X",
    "da": "1 AENR; 2 DLOST; 3 BFGIKMUV; 4 HJPYÅÆØ; 8 CXZ",
    "de": "1 AEINRST; 2 CGHLOU; 3 BDFKM; 4 PWZ; 6 JVY; 8 X; 10 Q",
    "el": "1 ΑΕΗΙΝΟΣΤ; 2 ΚΠΡΥ; 3 ΛΜΩ; 4 ΓΔ; 8 ΒΦΧ; 10 ΖΘΞΨ",
    "es": "1 AEILNORSTU; 2 DG; 3 BCMP; 4 FHVY; 5 Q; 8 JXÑ; 10 Z",
    "fr": "1 AEINRST; 2 CLMOU; 3 DP; 4 BFGHVZ; 6 QY; 8 JX; 10 KW",
    "hr": "1 AEIJNORSTU; 2 KMPV; 3 BDGLZČ; 4 CHŠŽ; 5 Ć; 8 F; 10 Đ",
    "hu": "1 AEIKLMNORSTÁ; 2 BDGÓ; 3 HVÉ; 4 FJPUYZÖÜ; 5 CÍ; 7 ÚŐŰ",
    "it": "1 AEIO; 2 CRST; 3 LMNU; 5 BDFPV; 8 GHZ; 10 Q",
    "nb": "1 ADEILNRST; 2 FGKMO; 3 H; 4 BJPQUVXZÅ; 5 Ø; 6 YÆ; 8 W; 10 C",
    "nl": "1 AEINO; 2 DRST; 3 BGKLMP; 4 FHJUVZ; 5 CW; 8 XY; 10 Q",
    "pl": "1 AEINORSWZ; 2 CDKLMPTY; 3 BGHJUŁ; 5 FÓĄĘŚŻ; 6 Ć; 7 ŃŹ",
    "pt": "1 AEIMORSTU; 2 CDLP; 3 BNÇ; 4 FGHV; 5 J; 6 Q; 8 XZ",
    "sk": "1 AEINORSTV; 2 DKLMP; 3 JU; 4 BCHYZÁ; 5 ÍÝČŠŽ; 7 ÉÚĽŤ; 8 FGÔĎŇ; 10 QWXÄÓĹŔ",
    "sv": "1 ADEILNRST; 2 GHKMO; 3 FVÄ; 4 BPUÅÖ; 7 JY; 8 CX; 10 Z",
}


def has_own_table(name: str, language_code: str) -> bool:
    """Whether a game's values are known for a language. Otherwise the English ones stand in."""
    return language_code == "en" or (name == "word-blitz" and language_code in _WORD_BLITZ)


@cache
def named_values(name: str, language_code: str) -> LetterValues:
    """Returns the table of a game."""
    if name == "word-blitz":
        table = _WORD_BLITZ.get(language_code, _WORD_BLITZ["en"])
    else:
        table = _ENGLISH[name]
    groups = map(str.split, table.split(";"))
    return tuple((letter, int(value)) for value, letters in groups for letter in letters)
