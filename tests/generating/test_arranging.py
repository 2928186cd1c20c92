"""Strands puzzles and word-finds, through the entry point."""

import math
import random
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from boggle_lsp.engine.budget import Cancel, no_progress
from boggle_lsp.engine.filling.dice import DICE_SETS, match_dice
from boggle_lsp.engine.model.board import Premium
from boggle_lsp.engine.model.scoring import Scoring, WordRules
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.model.topology import COMPASS
from boggle_lsp.engine.search.rude_paths import RudeWordSearch
from boggle_lsp.game.rule import Bounds, Impossible
from boggle_lsp.generating.search import Search, unmet_rules
from boggle_lsp.rules.targets import MEASURES
from tests.boards import board
from tests.engine.brute_games import has_crossing
from tests.generating.checks import counted_places, is_strands, meets, paths_of, plan_for

ALL = " ".join(COMPASS)
ONCE = {"once": True}
TILING = {"tiling": True}
STRANDS = {"once": True, "tiling": True, "spangram": "PLANET"}
SKY = "PLANET MOON STAR COMETS"


def grid(rows, straight=None, **shape):
    """Reads rows, or a pair of numbers for a blank board. A|E is an either-or tile."""
    if isinstance(rows, tuple):
        rows = "/".join(["?" * rows[1]] * rows[0])
    directions = straight and tuple(map(COMPASS.get, straight.split()))
    read = board(rows, **shape)
    tiles = tuple(Tile(str(tile).replace("|", "/")) for tile in read.tiles)
    return replace(read, tiles=tiles, straight=directions)


def request(solver, template, words, **demands):
    words = tuple(words.split())
    given = {"lexicon": (solver.build_trie(words),)} | demands
    return plan_for(template, theme=words, **given)


def search(solver, plan, patience=math.inf, **options):
    options = {"seed": 1, "wanted": 1, "seconds": 20, "threads": 1, "cancel": Cancel()} | options
    return Search(solver, progress=no_progress, **options).run(plan, patience=patience)


def assert_meets(made, plan):
    fixed = zip(plan.board.tiles, made.tiles, strict=True)
    assert all(before in (WILDCARD, after) for before, after in fixed)
    assert not made.wildcard_count
    rules = {name: getattr(plan, name) for name in ("once", "tiling", "spangram")}
    assert meets(made, plan.theme, **rules)
    assert not any(paths_of(made, word) for word in plan.avoided)


@pytest.mark.parametrize(
    ("template", "words", "demands"),
    [
        (grid((5, 4)), SKY, STRANDS),
        (grid((5, 4), neighbors=4), SKY, STRANDS),
        (grid((5, 4), wrap=True), SKY, STRANDS),
        (grid(".???./?????/??.??/?????/.???."), SKY, STRANDS),
        (grid("PL??/??N?/????/M???/???R"), SKY, STRANDS),
        (grid("? ? ? ?/? ? ? ?/? ? -ETS ?/? ? ? ./? ? ? ."), SKY, STRANDS),
        (grid((5, 4)), "PLANET MOON STAR QUASARS", STRANDS),
        (grid((5, 4)), SKY, STRANDS | {"avoided": ("TEA", "SO", "TO")}),
        (grid((4, 6), ALL), "PLANET COMETS SUN ORB SKY GAS", STRANDS),
        (grid((3, 3)), "CAT CATERS", TILING),
        (grid((3, 4)), "TEETH SEETHES", ONCE | TILING),
        (grid((4, 4)), "SCAT CAT CATER TRACE", ONCE),
        (grid((6, 6)), SKY, {"spangram": "PLANET"}),
        (grid((6, 6), ALL), SKY, ONCE | {"spangram": "PLANET"}),
        (grid((6, 6), "e s"), SKY + " RAT MET", ONCE),
        (grid((6, 6), ALL), "SCAT CAT CATER LEVEL STAR RATS AT", {}),
        (grid((6, 6), ALL), "SCAT CAT CATER LEVEL STOP POTS", ONCE),
        (grid((1, 12), "e w"), "EYE EYELID EYEBROW", ONCE),
        (grid((8, 8), ALL), "AT", ONCE | {"avoided": ("OX", "BE")}),
        (grid("??.???/??????/??????", "e", wrap=True), "ORBIT PLANET COMETS", ONCE),
        (grid((2, 3), "se", wrap=True), "PLANET", ONCE),
        (grid("??????/?STAR?/??????/??????/??????/??????", ALL), SKY, ONCE),
        (grid("? ? ? ?/? A|E ? ?/TH ? ? ?", ALL), "THAWS BET", ONCE),
        (grid((4, 4), ALL), "QUEEN QUIT", ONCE),
        (grid((2, 7), ALL), "CAKE CUPCAKE PANCAKE", ONCE),
        (grid((1, 6), ALL), "BANANA ANA", ONCE),
        (grid("CAT?/????/CAT?", "e"), "CAT CATS", ONCE),
        (grid((2, 7), "e"), "CAKE CUP CUPCAKE", ONCE | TILING),
    ],
)
def test_a_board_meets_every_rule(solver, template, words, demands):
    plan = request(solver, template, words, **demands)
    (made,) = search(solver, plan).boards
    assert_meets(made, plan)


@pytest.mark.parametrize("demands", [ONCE, {}])
@pytest.mark.parametrize("seed", range(5))
def test_a_word_inside_others_gets_a_place_of_its_own(solver, seed, demands):
    plan = request(solver, grid((8, 8), ALL), "CAKE CUPCAKE PANCAKE PAN RAT STAR", **demands)
    (made,) = search(solver, plan, seed=seed).boards
    assert_meets(made, plan)
    paths = {word: paths_of(made, word) for word in plan.theme}
    assert all(counted_places(made, word, paths) for word in plan.theme)


def test_a_word_find_shares_tiles_where_it_must(solver):
    words = "PLANET SATURN VENUS COMET ORBIT GALAXY METEOR ROCKET NEBULA CRATER LUNAR MARS"
    plan = request(solver, grid((8, 8), ALL), words, once=True)
    assert len(words.replace(" ", "")) > 64
    assert_meets(*search(solver, plan).boards, plan)


@pytest.mark.parametrize("seed", range(5))
def test_a_roomy_word_find_uses_every_direction(solver, seed):
    words = "ANCHOR BUCKET CRAB DOLPHIN HARBOUR PEBBLE SEAWEED SPADE STARFISH TIDE"
    plan = request(solver, grid((12, 12), "e s se ne"), words, once=True)
    (made,) = search(solver, plan, seed=seed).boards
    paths = [paths_of(made, word)[0] for word in words.split()]
    uses = Counter(second - first for first, second, *_ in paths)
    assert len(uses) == 4 and max(uses.values()) <= 4


def test_alike_words_are_kept_apart(solver):
    words = "BOOKKEEPER BALLOON COFFEE TOFFEE RACCOON SETTEE TEEPEE"
    plan = request(solver, grid((8, 6)), words, **STRANDS | {"spangram": "BOOKKEEPER"})
    assert is_strands(*search(solver, plan).boards, words.split())


@pytest.mark.parametrize(
    ("template", "demands", "least"),
    [(grid((5, 4)), STRANDS, 330), (grid((5, 5)), ONCE, 300), (grid((6, 6), ALL), ONCE, 45)],
)
def test_targets_dice_and_multipliers_hold_as_well(solver, common, template, demands, least):
    template = replace(template, premiums=(Premium(None, 1, 2),) * len(template.tiles))
    rules = WordRules(3, Scoring((0,), ()))
    dice = DICE_SETS["big"] * 2
    bounds = (Bounds(MEASURES["score"], 8 * least),)
    plan = request(
        solver, template, SKY, word_rules=rules, lexicon=common, dice=dice, bounds=bounds, **demands
    )
    if "compiled" not in solver.backend.description:
        pytest.skip("the reference takes too long to score so many boards")
    (made,) = search(solver, plan).boards
    assert_meets(made, plan)
    assert solver.score(made, rules, common, Cancel()).score >= 8 * least
    assert match_dice(made.tiles, dice, Cancel())


@pytest.mark.parametrize("template", [grid((5, 4)), grid((6, 6), ALL)])
def test_maximize_keeps_to_the_rules(solver, template):
    demands = STRANDS if template.straight is None else ONCE
    plan = request(solver, template, SKY, maximize=MEASURES["words"], **demands)
    cancel = Cancel()

    def stop_at_a_board(share, message):
        if "best so far" in message:
            cancel.set()

    options = {"seed": 1, "wanted": 1, "seconds": 20, "threads": 2, "cancel": cancel}
    made = Search(solver, progress=stop_at_a_board, **options).run(plan)
    assert_meets(*made.boards, plan)


@pytest.mark.parametrize(
    ("template", "demands"), [(grid((5, 4)), STRANDS), (grid((7, 7), ALL), ONCE)]
)
def test_a_rude_word_lies_only_along_a_listed_one(solver, template, demands):
    rude = RudeWordSearch(solver, solver.build_trie(["ET", "TO", "AS"]), SKY.split())
    plan = request(solver, template, SKY, no_rude_words=rude, **demands)
    for made in search(solver, plan, wanted=3).boards:
        assert_meets(made, plan)
        assert not paths_of(made, "TO") and not paths_of(made, "AS")
        assert not rude.on(made, Cancel())


@pytest.mark.parametrize(
    ("template", "demands"),
    [(grid((5, 4)), STRANDS), (grid((6, 6), ALL), ONCE), (grid((5, 5)), ONCE)],
)
def test_a_seed_gives_the_same_different_boards_everywhere(compiled, reference, template, demands):
    boards = search(compiled, request(compiled, template, SKY, **demands), wanted=2).boards
    again = search(reference, request(reference, template, SKY, **demands), wanted=2, threads=2)
    assert boards == again.boards
    assert len({each.canonical_tiles() for each in boards}) == 2


@pytest.mark.parametrize(
    ("template", "words", "demands", "proof"),
    [
        (grid((4, 4)), SKY, TILING, "they take 20 tiles, and the board has 16"),
        (grid((2, 2)), "", TILING, "they take 0 tiles, and the board has 4"),
        (grid("Z???/????/????"), "MOON STAR ROOM", TILING, "can take 0 of the 1 fixed Z tile"),
        (grid((2, 3)), "KID KEY", TILING | {"dice": DICE_SETS["new"]}, "dice cannot show all"),
        (grid((3, 3)), "TAC CATERS", ONCE | TILING, "TAC, read backwards, is inside CATERS"),
        (grid("???.?????"), "MOON STAR", TILING, "on every tile with no two crossing was tried"),
        (grid("AG/OT"), "AT GO", TILING, "no two crossing"),
        (grid((6, 6)), "BANANA ANA", ONCE, "ANA is inside BANANA twice. Remove one"),
        (grid("CAT/A??/T??"), "CAT", ONCE, "already spell CAT twice"),
        (grid("CAT?/????/CAT?", "e"), "CAT DOGS", ONCE, "already spell CAT twice"),
        (grid((2, 4), ALL), "STOP POTS", ONCE | TILING, "read backwards, is inside"),
        (grid((5, 9), "s se"), "PLANET", {}, "6 tiles in a line, and the longest line has 5"),
        (grid("??.???/X?????", "e"), "PLANET", {}, "leave no line for PLANET"),
        (grid((2, 4), "e"), "MOON STAR SUN", {}, "more tiles|in straight lines was tried"),
        (grid((7, 7)), SKY, {"spangram": "PLANET"}, "has 6 tiles, and it takes 7"),
        (grid("???./???./...."), "MOON", {"spangram": "MOON"}, "blocks keep the spangram"),
        (grid((6, 9), "e"), SKY, {"spangram": "PLANET"}, "from side to side was tried"),
        (grid((6, 6), ALL), SKY, {"avoided": ("RAT",)}, "also spells the avoided word RAT"),
    ],
)
def test_impossible_comes_with_a_proof(solver, template, words, demands, proof):
    with pytest.raises(Impossible, match=proof):
        search(solver, request(solver, template, words, **demands))


@pytest.mark.parametrize(
    ("template", "words", "avoided"),
    [
        (grid((4, 4), "e s"), "STAR", ("RAT",)),  # no line reads it backwards
        (grid("A|E ?"), "AT", ()),  # the fixed tile is the A
        (grid("RE- ? ? ?"), "RENTS", ("TNRE",)),  # a prefix tile ends no word
    ],
)
def test_these_are_no_proofs(solver, template, words, avoided):
    plan = request(solver, template, words, avoided=avoided)
    assert_meets(*search(solver, plan).boards, plan)


def test_giving_up_leaves_the_closest_board(solver):
    words = "PLANET SATURN GALAXY METEOR ROCKET NEBULA CRATER COSMOS ZODIAC APOLLO ZENITH"
    plan = request(solver, grid((7, 7), ALL), words, once=True)
    made = search(solver, plan, patience=1)
    assert made.boards == []
    assert "words" in unmet_rules(plan, made.nearest, Cancel())
    assert sum(bool(paths_of(made.nearest, word)) for word in words.split()) >= 7


@pytest.mark.parametrize(
    ("rows", "words", "demands", "unmet"),
    [
        ("CAT/XXT", "CAT", ONCE, ("once", "CAT can be spelled a second way")),
        ("CAT/XXT", "CAT", TILING, ("tiling", "do not tile")),
        ("CAX/XTX/XXX", "CAT", {"spangram": "CAT"}, ("spangram", "must touch")),
        ("CAD/ETO/SUG", "CAT DOGUSE", TILING | {"spangram": "CAT"}, ("spangram", "must touch")),
    ],
)
def test_what_is_unmet_is_explained(solver, rows, words, demands, unmet):
    plan = request(solver, grid(rows), words, **demands)
    ((key, sentence),) = unmet_rules(plan, grid(rows), Cancel()).items()
    assert key == unmet[0] and unmet[1] in sentence


def random_template(chance, height, width, faces):
    straight = " ".join(chance.sample(list(COMPASS), chance.randint(2, 8)))
    rows = "/".join(" ".join(chance.choices(faces, k=width)) + " " for _ in range(height))
    shape = {
        "neighbors": chance.choice([4, 8, 8]),
        "wrap": min(height, width) > 2 and chance.random() < 0.3,
    }
    return grid(rows, chance.choice([None, straight]), **shape)


def planted(chance):
    """Returns a filled board, with some words that it has and some rules that it may meet."""
    size = chance.randint(2, 4), chance.randint(2, 4)
    filled = random_template(chance, *size, [*"ABCDEFGHIJKL", "QU", "."])
    free = [index for index, tile in enumerate(filled.tiles) if not tile.is_block]
    paths = []
    while free:
        path = [free.pop(chance.randrange(len(free)))]
        while len(path) < 5:
            moves = [index for index in filled.path_rule.next_tiles(path) if index in free]
            moves = [index for index in moves if not has_crossing(filled, [*paths, [*path, index]])]
            if not moves:
                break
            path.append(chance.choice(moves))
            free.remove(path[-1])
        paths.append(path)
    words = sorted(
        {"".join(map(str, filled.tiles_along(path))) for path in paths},
        key=lambda word: (-len(word), word),
    )
    rules = {"once": chance.random() < 0.6, "tiling": chance.random() < 0.5}
    return filled, words, rules | {"spangram": chance.choice([None, *words[:1]])}


def check_planted(solver, seed):
    chance = random.Random(seed)
    filled, words, rules = planted(chance)
    while not meets(filled, words, **rules):
        filled, words, rules = planted(chance)
    share = chance.random()
    template = filled.with_tiles(
        tile if tile.is_block or chance.random() > share else WILDCARD for tile in filled.tiles
    )
    plan = request(solver, template, " ".join(words), **rules)
    (made,) = search(solver, plan).boards
    assert_meets(made, plan)


def test_a_puzzle_that_exists_is_found(solver):
    for seed in range(25):
        check_planted(solver, seed)


@pytest.mark.stress
@pytest.mark.parametrize("seed", range(150))
def test_proofs_agree_with_trying_every_filling(solver, seed):
    chance = random.Random(seed)
    template = random_template(chance, 2, 3, [*"??????????A.", "AB", "A|C", "B-", "-C"])
    words = sorted({"".join(chance.choices("ABC", k=chance.randint(2, 4))) for _ in range(2)})
    rules = {"once": chance.random() < 0.7, "tiling": chance.random() < 0.4}
    rules["spangram"] = chance.choice([None, words[0]])
    plan = request(solver, template, " ".join(words), **rules)
    try:
        assert_meets(*search(solver, plan).boards, plan)
    except Impossible:
        options = [map(Tile, "ABCZ") if tile == WILDCARD else [tile] for tile in template.tiles]
        fillings = map(template.with_tiles, product(*options))
        assert not any(meets(filled, words, **rules) for filled in fillings)
