import json
import os
import re
import signal

import pytest

from tests.wire import PATIENCE, started


@pytest.mark.stress
@pytest.mark.posix("needs a pseudo-terminal")
def test_an_interrupt_prints_the_best_so_far(run):
    screen, terminal = os.openpty()
    with started(
        "generate", "--size", "3", "--maximize", "score", "--time-limit", "900", stderr=terminal
    ) as process:
        os.close(terminal)
        shown = b""
        while b"best so far" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        text = process.communicate(timeout=PATIENCE)[0]
    os.close(screen)
    assert process.returncode == 0
    assert f" {json.loads(run('solve', '-', '--json', stdin=text).stdout)['score']} points" in text


def test_a_title_is_text_for_people_and_itself_in_a_file(run):
    template = "title: \x1b[31mhi\n? ?\n? ?\n"
    assert "title: \x1b[31mhi\n" in run("generate", "-", stdin=template).stdout
    assert "title: \\x1b[31mhi\n" in run("generate", "-", stdin=template, terminal=True).stdout
    failed = run("generate", "-", "--min-words", "900", "--time-limit", "0.5", stdin=template)
    assert failed.status == 2
    assert "came closest:\n\ntitle: \\x1b[31mhi\n" in failed.stderr


PLAIN = "q: q\ndictionary: easy\nrude: allow\n"


def boards_in(run, text):
    solved = run("solve", "-", "--json", stdin=text).stdout
    return [json.loads(line)["board"] for line in solved.splitlines()]


@pytest.mark.parametrize(
    "pack",
    [
        f"# desk\n{PLAIN}---\ntitle: A\n? ? # top\n? ?\n\n---\n\n\n# two\n? ?\n? ?\n---\n# end",
        f"{PLAIN}? ?\n? ?\n---\n{PLAIN}? ?\n? ?\n".replace("\n", "\r\n"),
        '{"q": "q", "puzzles": [\n {"board": ["??", "??"]},\n\t{"board": "??/??"}], "author": "I"}',
    ],
)
def test_a_pack_changes_only_in_its_tiles_and_one_seed_gives_different_boards(run, pack):
    ran = run("generate", "-", "--seed", "1", stdin=pack)
    assert (ran.status, ran.stderr) == (0, "")
    assert re.fullmatch(re.escape(pack).replace(r"\?", "[A-Z]"), ran.stdout)
    first, second = boards_in(run, ran.stdout)
    assert first != second
    results = run("generate", "-", "--seed", "1", "--json", stdin=pack).stdout.splitlines()
    seed = json.loads(results[1])["seed"]
    alone = run("generate", "-", "--seed", str(seed), "--index", "1", stdin=pack).stdout
    assert boards_in(run, alone) == [second]


def test_each_puzzle_that_fails_is_named_and_stays_as_it_was(run):
    failing = "? ?\n\nwords: planet # long\n"
    pack = f"{PLAIN}---\ntitle: Mon\n{failing}---\ntitle: Tue\n? ?\n---\n{failing}"
    ran = run("generate", "-", stdin=pack)
    assert (ran.status, ran.stdout.count(failing), ran.stdout.count("?")) == (2, 2, 4)
    assert [line.split(" is left")[0] for line in ran.stderr.splitlines()] == [
        "<stdin>:6:1: error: Puzzle 1 (Mon)",
        "<stdin>:13:1: error: Puzzle 3",
    ]


@pytest.mark.parametrize(
    ("source", "count"),
    [
        ("? ?\n? ?", 2),
        ("min-letters: 2\n---\n? ?\n? ?\n---\n? ? ?", 4),
        ('["??", "??"]', 2),
        ('{"puzzles": [{"board": "??/??"}]}', 2),
        ('{"puzzles": [{"board": "??/??"}, {"board": "? ? ?"}]}', 4),
    ],
)
def test_several_boards_for_each_puzzle_make_one_pack(run, source, count):
    text = run("generate", "-", "--count", "2", "--dictionary", "easy", stdin=source).stdout
    assert len(boards_in(run, text)) == count and "?" not in text


def test_a_size_goes_to_the_puzzles_that_have_no_board(run):
    ran = run("generate", "-", "--size", "1x3", stdin=f"{PLAIN}---\n? ?\n---\nwords: cat\n")
    assert [len(row) for (row,) in boards_in(run, ran.stdout)] == [2, 3]
    assert "--size auto" in run("generate", "-", stdin="words: cat\n").stderr
    refused = run("generate", "-", "--size", "auto", stdin="cat\ndog\n")
    assert (refused.status, refused.stdout, "--words-file" in refused.stderr) == (2, "", True)


def test_a_finished_board_that_misses_a_target_points_to_refill(run):
    target = "dictionary: easy\nmin-words: 9\n"
    ran = run("generate", "-", stdin=target + "C A T\n")
    assert (ran.status, "--refill" in ran.stderr) == (2, True)
    assert "--refill" not in run("generate", "-", stdin=target + "C A ?\n").stderr


def test_words_that_overflow_the_usual_board_point_to_size_auto(run):
    words = ["generate", "--dictionary", "easy", "--words", "jumbled,vexing,frowzy"]
    assert "--size auto" in run(*words).stderr
    assert "--size auto" not in run(*words, "--size", "4").stderr


def test_a_file_in_another_folder_still_finds_its_list(run, tmp_path, monkeypatch):
    (tmp_path / "own.txt").write_text("cat\n")
    (tmp_path / "a.boggle").write_bytes(b"dictionary: own.txt\nmin-words: 1\nC A ?\n")
    assert boards_in(run, run("generate", tmp_path / "a.boggle").stdout) == [[["C", "A", "T"]]]
    monkeypatch.chdir(tmp_path)
    assert run("generate", "a.boggle").stdout == "dictionary: own.txt\nmin-words: 1\nC A T\n"


def test_a_words_file_gives_a_puzzle_that_passes_check(run, tmp_path):
    words = tmp_path / "week 3.txt"
    words.write_text("Week 3\n\n1. café\n2. Saturn\n3. can't\n", encoding="utf-16")
    flags = ["--words", "tea", "--size", "5", "--dictionary", "easy", "--seed", "1"]
    ran = run("generate", "--words-file", words, *flags)
    assert 'words:\nTEA\nCAFE\nSATURN\n"can\'t"\n' in ran.stdout
    assert "“Week 3”" in ran.stderr
    assert (ran.status, run("check", "-", stdin=ran.stdout).status) == (0, 0)


@pytest.mark.parametrize(
    "listed",
    [
        "New Zealand\ndon't\nT. rex\n'tis\n",
        "1. ice cap - a sheet, of ice\n2. fjord - a long inlet\n",
        "ice cream, well-known, cow = it moos, often\n",
        '"ice cream" don\'t cat\n',
        "cat - dog - hen\n",
    ],
)
def test_a_words_file_is_read_as_the_same_lines_under_words_are(run, listed):
    def entries(*arguments, stdin):
        made = run("generate", "--rules", "word-find", "--size", "10", *arguments, stdin=stdin)
        judged = json.loads(run("judge", "-", "--json", stdin=made.stdout).stdout)
        return [(each["spelling"], each.get("clue")) for each in judged["candidates"]]

    in_a_puzzle = entries("-", stdin=f"rules: word-find\nwords:\n{listed}")
    assert entries("--words-file", "-", stdin=listed) == in_a_puzzle != []


def test_a_words_file_gives_its_spellings_and_clues_to_a_bank(run):
    listed = "Country;Capital\n\x1b[2J;\nPeru;Lima\nCosta Rica;San José\n"
    flags = ["--rules", "word-find", "--size", "8", "--column", "capital"]
    ran = run("generate", "--words-file", "-", *flags, stdin=listed)
    assert ran.stdout.endswith("words:\nLima = Peru\nSan José = Costa Rica\n")
    assert "warning" in ran.stderr and "“\\x1b[2J”" in ran.stderr


@pytest.mark.parametrize(
    ("arguments", "stdin", "says"),
    [
        (["--words-file", "-"], "---\n", "holds no words"),
        (["--words-file", "-"], b"%PDF-1.7", "it is a PDF file"),
        (["--words-file", "-", "--column", "3"], "cat,dog\n", "--column takes all, or one of 1"),
        (["--column", "2"], "", "--words-file"),
        (["--words-file", "absent.txt"], "", "absent.txt cannot be read"),
        (["-", "--words-file", "-"], "", "not both"),
        (["--size", "big"], "", "--size must be"),
    ],
)
def test_unusable_flags_are_one_sentence(run, arguments, stdin, says):
    ran = run("generate", *arguments, stdin=stdin)
    assert (ran.status, ran.stdout, ran.stderr.count("\n")) == (2, "", 1) and says in ran.stderr


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        (["--max-words", "3"], "Lower min-words, or raise --max-words."),
        (["--min-longest", "9"], "Lower --min-longest."),
        (["--time-limit", "0"], "--time-limit must be"),
        (["--pick", "2"], "--pick draws from"),
        (["--min-words", "900", "--time-limit", "0.3"], "--min-words is 900"),
    ],
)
def test_a_refusal_names_a_flag_as_a_flag(run, flags, says):
    ran = run("generate", "-", *flags, stdin="min-words: 9\n? ? ?\n? ? ?\n")
    assert (ran.status, says in ran.stderr) == (2, True)
