"""The dice of the published games, and whether tiles can be rolled with them."""

from collections.abc import Sequence

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.seeded_random import SeededRandom

Die = tuple[Tile, ...]


def _dice(written: str, q: str = "QU") -> tuple[Die, ...]:
    """Reads dice between spaces. A side is one character, unless commas separate the sides."""
    dice = [die.split(",") if "," in die else list(die) for die in written.split()]
    return tuple(tuple(Tile(q if side == "Q" else side) for side in die) for die in dice)


DICE_SETS: dict[str, tuple[Die, ...]] = {
    "classic": _dice(
        "AACIOT ABILTY ABJMOQ ACDEMP ACELRS ADENVZ AHMORS BIFORX DENOSW DKNOTU EEFHIY EGINTV "
        "EGKLUY EHINPS ELPSTU GILRUW"
    ),
    "new": _dice(
        "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTVW "
        "EIOSST ELRTTY HIMNQU HLNNRZ"
    ),
    "master": _dice(
        "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCNSTW CEIILT CEILPT "
        "CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW "
        "OOOTTU"
    ),
    "big": _dice(
        "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCENST CEIILT CEILPT "
        "CEIPST DDHNOT DHHLOR DHLNOR DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW "
        "OOOTTU"
    ),
    "super-big": _dice(
        "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU AFIRSY "
        "AN,ER,HE,IN,QU,TH BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW "
        "DHLNOR EHILRS EIILST EILPST EIO... EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQWXZ "
        "NOOTUW OOOTTU"
    ),
    "french": _dice(
        "AAEIOT ABILRT ABJMOQ ACDEMP ACELRS ADENVZ AFIORX AIMORS DENOST EEFHIS EGINTV EGLNUY "
        "EHINRS EILRUW EKNOTU ELPSTU",
        q="Q",
    ),
    "italian": _dice(
        "AAEIOT ABILRT ABMOOQ ACDEMP ACELRS ACFIOR ADENVZ AIMORS CENOTU DENOST EEFHIS EGINTV "
        "EGLNOU EHINRS EILORU ELPSTU"
    ),
    "dutch": _dice(
        "AAEIOW ABILNT ACDEMP ACEHRS ADENVZ AFIKRX AIMORS BDJMOQ DENOST EEFHIS EGINTV EGJNUY "
        "EGLRUW EHINRS EKNOTZ ELNPTU",
        q="Q",
    ),
}
# The code of the language that each set was made for.
DICE_LANGUAGES = dict.fromkeys(DICE_SETS, "en") | {"french": "fr", "italian": "it", "dutch": "nl"}
# One set for each language and size, the smaller first.
_USUAL_SETS = ("new", "big", "super-big", "french", "italian", "dutch")


def usual_dice(language_code: str, tile_count: int) -> str | None:
    """Names the smallest of a language's usual sets that has a die for each tile, if any has."""
    own = (name for name in _USUAL_SETS if DICE_LANGUAGES[name] == language_code)
    return next((name for name in own if len(DICE_SETS[name]) >= tile_count), None)


def fitting_dice(language_code: str, tile_count: int) -> str | None:
    """Names the language's usual set that has just so many dice, if there is one."""
    name = usual_dice(language_code, tile_count)
    return name if name and len(DICE_SETS[name]) == tile_count else None


def match_dice(
    tiles: Sequence[Tile], dice: Sequence[Die], cancel: Cancel, random: SeededRandom | None = None
) -> list[int] | None:
    """Returns a different die for each tile, or None if the dice cannot show them all at once.

    With `random`, the choice among the possible matchings is a random one.
    """
    order = random.shuffled(range(len(dice))) if random else range(len(dice))
    holder: dict[int, int] = {}  # for each die in use, the place of its tile in `tiles`

    def claim(at: int, tried: set[int]) -> bool:
        """Finds a die for a tile, moving other tiles to other dice if it must."""
        cancel.check()
        for die in order:
            if die not in tried and tiles[at] in dice[die]:
                tried.add(die)
                if die not in holder or claim(holder[die], tried):
                    holder[die] = at
                    return True
        return False

    if not all(claim(at, set()) for at in range(len(tiles))):
        return None
    return sorted(holder, key=holder.__getitem__)
