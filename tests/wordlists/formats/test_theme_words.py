import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.base.files import Unreadable
from boggle_lsp.engine.model.language import languages
from boggle_lsp.wordlists.formats.theme_rows import read_table
from boggle_lsp.wordlists.formats.theme_words import read_theme_words


def read(text, column=None):
    """Returns the entries as `cat=a pet|dog`, the warnings, and the other remarks."""
    words, clues, remarks = read_theme_words(text, languages()["en"], column)
    entries = "|".join(f"{word}={clues[word]}" if word in clues else word for word in words)
    warnings = " ".join(message for doubt, message in remarks if doubt)
    return entries, warnings, " ".join(message for doubt, message in remarks if not doubt)


@pytest.mark.parametrize(
    "text",
    [
        "ice cream\ndon't\nT. rex\nMay",
        " ice\xa0cream \r\n\r\n\r\ndon't\r\n\r\n\tT. rex\r\n\r\nMay\r\n",
        "1. ice cream\n2) don't\n3.T. rex\n4 - May\n",
        "1 ice cream\n2 don't\n3 T. rex\n4 May\n",
        "A) ice cream\nB) don't\n\nA) T. rex\nB) May\n",
        "i. ice cream\nii. don't\niii. T. rex\niv. May\n",
        "• ice cream\n◦\tdon't\n- [ ] T. rex\n\uf0b7\tMay\n",
        "o\tice cream\no\tdon't\no\tT. rex\no\tMay\n",
        "[ ] ice cream\n[x] don't\n[ ] T. rex\n[ ] May\n",
        "#1 ice cream #2 don't\n#3 T. rex #4 May\n",
        "1. ice cream   2. don't\n3. T. rex      4. May\n",
        "1.\tice cream\t2.\tdon't\n3.\tT. rex\t4.\tMay\n",
        "ice cream, don't, T. rex, May.",
        "ice cream;don't;T. rex;May",
        'ice cream,,\n"don\'t",,\nT. rex,,\nMay,,\n,,\n',
        "**ice cream**\n“don't”\n'T. rex'\nMay!\n-----\n",
        '["ice cream", "don\'t", "T. rex", "May"]',
    ],
)
def test_entries_keep_their_order_and_spelling_however_the_list_is_typed(text):
    assert read(text) == ("ice cream|don't|T. rex|May", "", "")


@pytest.mark.parametrize(
    "text",
    [
        "ice cap = a thick, cold sheet\nfjord = a long inlet",
        "1. ice cap - a thick, cold sheet\n2. fjord (n.) – a long inlet",
        "ice cap: a thick, cold sheet\nfjord:a long inlet",
        "ice cap\t\ta thick, cold sheet\nfjord\ta long inlet",
        "ice cap   a thick, cold sheet\nfjord     a long inlet",
        "ice cap,a thick, cold sheet\nfjord,a long inlet",
        "ice cap,a thick, cold sheet;fjord,a long inlet;",
        'sep=;\n1;ice cap;"a thick,\ncold sheet"\n2;fjord;a long inlet',
        ',meaning,example\nice cap,"a thick, cold sheet",It melts.\nfjord,a long inlet,We sail.',
        "#;Clue;Word\n1;a thick, cold sheet;ice cap\n#;Clue;Word\n2;a long inlet;fjord",
        "| Term | Hint |\n|---|---|\n| ice cap | a thick, cold sheet |\n| fjord | a long inlet |",
        '{"ice cap": "a thick, cold sheet", "fjord": "a long inlet"}',
        "#separator:Pipe\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
        "#tags column:6\nkQxT|Basic|Land|<b>ice</b>&nbsp;cap|a thick,<br>cold sheet|cold\n"
        '"#f7$"|Cloze|Sea|fjord[sound:f.mp3]|<div>a long inlet</div>|wet',
        "#separator:;\n#columns:Back;Front\na thick, cold sheet;ice cap\na long inlet;fjord",
    ],
)
def test_a_definition_is_the_clue(text):
    assert read(text)[:2] == ("ice cap=a thick, cold sheet|fjord=a long inlet", "")


@pytest.mark.parametrize(
    ("text", "entries", "quoted"),
    [
        ("New Zealand\nFrance\nSouth Africa", "New Zealand|France|South Africa", ""),
        ("A. Lincoln\nJ. Adams", "A. Lincoln|J. Adams", ""),
        ("می\u200cروم\n'tis", "می\u200cروم|'tis", ""),
        ("#html:false\nbreak\tthe <br> tag in HTML", "break=the <br> tag in HTML", "#html:false"),
        ("Week 12 spelling\ncat\ndog", "cat|dog", "Week 12 spelling"),
        ("# week 3\ncat\ndog", "cat|dog", "# week 3"),
        ("Word\ncat\ndog", "cat|dog", "Word"),
        ("Words: cat, dog, hen", "cat|dog|hen", "Words:"),
        ("cat\ndog\n\nChallenge Words\nyacht", "cat|dog|yacht", "Challenge Words"),
        ("Name: ______\ncat\ndog", "cat|dog", "Name: ______"),
        ("cat - a furry pet\ndog (noun)\nhen", "cat=a furry pet|dog|hen", "(noun)"),
        ("hint\nmint\ntint", "hint|mint|tint", ""),
        ("#separator:*\ncat*it purrs all day", "cat=it purrs all day", "#separator:*"),
        ("No,Word,Clue\n1,cat,purrs\n2, dog,barks", "cat=purrs|dog=barks", "No, Word, Clue"),
        ("; my list\ncat\ndog", "cat|dog", "; my list"),
        ("Holes\nThe Wind in the Willows Again", "Holes|The Wind in the Willows Again", ""),
        (
            "Word,Clue\nthe ball is in your court,go on",
            "the ball is in your court=go on",
            "Word, Clue",
        ),
        ("der Hund, -e\ndie Katze, -n", "der Hund|die Katze", ", -e"),
        ("cat, dog, and hen.", "cat|dog|hen", "and"),
        ("word, sentence, paragraph", "word|sentence|paragraph", ""),
        ("spelling: how one writes a word", "spelling=how one writes a word", ""),
        ("cat\ndog\nCat", "cat|dog", "Cat"),
        ("Word,Definition,Week", "", "Word, Definition, Week"),
    ],
)
def test_what_is_surely_no_entry_is_quoted_without_a_warning(text, entries, quoted):
    found, warnings, remarks = read(text)
    assert (found, warnings) == (entries, "")
    assert f"“{quoted}”" in remarks if quoted else not remarks


@pytest.mark.parametrize(
    ("text", "entries", "quoted"),
    [
        ("Pets\n\ncat\ndog", "cat|dog", "Pets"),
        ("Pets\n1. Cat\n2. Dog", "Cat|Dog", "Pets"),
        ("Pets\ncat\ndog", "Pets|cat|dog", "Pets"),
        ("cat\ndog\n\nHues\nred\ntan", "cat|dog|Hues|red|tan", "Hues"),
        ("Oak School\nMrs Lee\n1. cat\n2. dog\n3. hen", "cat|dog|hen", "Mrs Lee"),
        (
            "Pets\ncat - it purrs all day\ndog - it barks",
            "cat=it purrs all day|dog=it barks",
            "Pets",
        ),
        ("Write each one twice.\ncat\ndog", "cat|dog", "Write each one twice."),
        ("1,cat\n2,dog\n3,hen\ncow", "cat|dog|hen", "cow"),
        ("ant\nbee\na, b, c, d, e, f", "ant|bee|a|b|c|d|e|f", "a, b, c, d, e, f"),
        (
            "der Hund, die Hunde - dog\ndie Kuh, die Kühe - cow",
            "der Hund=dog|die Kuh=cow",
            "die Kühe",
        ),
        ("word\nwork\nworm", "word|work|worm", "word"),
        ("Word", "Word", "Word"),
        ("word\ncat\ndog", "cat|dog", "word"),
        ("Topic: Pets\ncat\ndog", "cat|dog", "Topic: Pets"),
        ("Pets: cat, dog, hen\nHues: red, tan, ash", "cat|dog|hen|red|tan|ash", "Hues:"),
        ("pt,english,part_of_speech\ndata,date,noun", "data=date", "pt, english, part_of_speech"),
        ("cat\ndog\nNow, put each of them in a poem", "cat|dog", "Now, put each of them in a poem"),
        ("animal,legs\ncat,4\nhen,2", "cat|hen", "animal, legs"),
        ("Word\tMeaning\ncat\tpet\n\tpal", "cat=pet", "pal"),
        ("word,week\ncat,1\nTotal,1", "cat", "Total, 1"),
        ("cat\nR2D2\n1066", "cat", "R2D2"),
        ("cat\nLearn all of these by next Friday", "cat", "Learn all of these by next Friday"),
        ("año\nano", "año", "ano"),
        ("Wort;Bedeutung\nder Hund, die Hunde;dog", "der Hund=dog", "die Hunde"),
        ("Kenya\nWashington, D.C.\nPeru", "Kenya|Washington|D.C.|Peru", "Washington, D.C."),
        ("cat dog hen", "cat|dog|hen", "cat dog hen"),
    ],
)
def test_what_could_be_read_another_way_is_a_warning(text, entries, quoted):
    found, warnings, _ = read(text)
    assert found == entries and f"“{quoted}”" in warnings


@pytest.mark.parametrize(
    ("text", "by_default", "with_all"),
    [
        ("cat\tdog\nhen\tcow", "cat=dog|hen=cow", "cat|dog|hen|cow"),
        ("cat  dog  ant\nhen  cow", "cat|dog|ant|hen|cow", "cat|dog|ant|hen|cow"),
        ("Week 1,Week 2\ncat,dog\n,cow", "cat=dog", "cat|dog|cow"),
        ("a, b, c\nd, e, f", "a|b|c|d|e|f", "a|b|c|d|e|f"),
        ("sea lion, orca, seal\nsnowy owl, fox", "sea lion|orca|seal|snowy owl|fox", None),
        ("cat = pet", "cat=pet", "cat|pet"),
        ("Week 1,Week 2,Week 3\ncat,dog,hen", "cat", "cat|dog|hen"),
        ("der Hund;Hunde;dog\ndie Kuh;Kühe;cow", "der Hund|die Kuh", None),
        (
            "a piece of cake\nlet the cat out of the bag",
            "a piece of cake|let the cat out of the bag",
            None,
        ),
        ("a b c\nd e f", "a b c|d e f", "a|b|c|d|e|f"),
        ("Word,Clue,Word,Clue\ncat,purrs,dog,barks", "cat=purrs", "cat=purrs|dog=barks"),
        ("laufen;run;\nder Hund;dog;die Hunde", "laufen=run|der Hund=dog", None),
        ("der;Hund\ndie;Kuh\nder;Bär\ndie;Gans", "Hund|Kuh|Bär|Gans", None),
        (
            "it purrs all day,cat\nit barks at night,dog",
            "cat=it purrs all day|dog=it barks at night",
            None,
        ),
        ("abet, v, to urge on to crime\nably, adv, in a very able way", "abet=v|ably=adv", None),
        ('cat,"pet\ndog,pal', 'cat="pet|dog=pal', None),
    ],
)
def test_where_another_column_could_be_words_a_warning_names_the_flag(text, by_default, with_all):
    found, warnings, _ = read(text)
    assert found == by_default and "--column" in warnings
    if with_all:
        found, warnings, _ = read(text, "all")
        assert found == with_all and "--column" not in warnings


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("France,Paris\nPeru,Lima", "2"),
        ("France - Paris\nPeru - Lima", "2"),
        ("Country,Capital\nFrance,Paris\nPeru,Lima", "CAPITAL"),
    ],
)
def test_a_column_by_number_or_heading(text, column):
    assert read(text, column)[:2] == ("Paris=France|Lima=Peru", "")


@pytest.mark.parametrize("column", ["0", "3", "Town", ""])
def test_a_column_that_is_not_there_is_refused_with_those_that_are(column):
    with pytest.raises(Unreadable, match=r"1 \(“Word”\) and 2 \(“Clue”\)"):
        read("Word,Clue\ncat,purrs", column)


def test_a_left_out_column_is_named_once():
    remarks = read("Word,Example\n" + "".join(f"{c}at,See the {c}at.\n" for c in "bchr"))[2]
    assert remarks.count("column 2 (“Example”)") == 1 and "See" not in remarks


WORD = "W"
PIECES = st.sampled_from(
    [WORD] * 12
    + [" ", "\n", "\n", "\t", ",", ", ", ";", " - ", ": ", " = "] * 2
    + ["  ", "|", '"', "(", ")", "[", "]", "# ", "1. ", "2) ", "• ", "'", ".", "7", "/", "__", ":"]
    + ["Word", "Meaning", " words", " and ", ", -"]
)


@given(
    st.lists(st.lists(PIECES, max_size=7), min_size=1, max_size=3),
    st.lists(st.integers(0, 2), min_size=1, max_size=7),
    st.sampled_from([None, None, "all"]),
)
def test_every_word_is_in_an_entry_a_clue_a_quotation_or_a_named_column(shapes, lines, column):
    """Lines repeat a few shapes, so that tables arise."""
    template = "\n".join("".join(shapes[at % len(shapes)]) for at in lines)
    names = (f"{q}{a}{b}z" for a in "bcdfghjklm" for b, q in zip("aeiouy", "qqQqQq", strict=True))
    text = re.sub(f"{WORD}(?!ord)", lambda _: next(names), template)
    try:
        told = " ".join(read(text, column))
    except Unreadable as error:
        assert "JSON" in str(error)
        return
    named = re.findall(r"(\d+) \(“", "".join(re.findall("Left out: column.*", told)))
    rows = read_table(text).rows
    excused = " ".join(row[int(at) - 1] for at in named for row in rows if len(row) >= int(at))
    assert [word for word in re.findall("[qQ][a-z]{2}z", text) if word not in told + excused] == []


@pytest.mark.parametrize("error", ["#N/A", "#DIV/0!", "#NAME?"])
def test_a_spreadsheets_error_starts_no_comment(error):
    assert read(f"Week,Word\n{error},fjord\n2,delta\n")[0] == "fjord|delta"
