import pytest

from boggle_lsp.engine.model.language import languages
from boggle_lsp.wordlists.formats.theme_words import read_theme_words


def read(text):
    words, remarks = read_theme_words(text, languages()["en"])
    return words, " ".join(message for _, message in remarks)


@pytest.mark.parametrize(
    "text",
    [
        "dog\ncat\nMay\nhen",
        "# week 3\r\n\r\n dog \r\ncat  # hard\r\n\r\nMay\r\nhen\r\n",
        "1. dog\n2) cat\n3.May\n4\then\n",
        "a. dog\nb. cat\nc. May\nd. hen\n",
        "A) dog\nB) cat\n\nA) May\nB) hen\n",
        "i. dog\nii. cat\niii. May\niv. hen\n",
        "• dog\n◦\tcat\n- [ ] May\n\uf0b7\then\n",
        "1. dog   2. cat\n3. May\t4. hen\n",
        "dog, cat, May, hen.",
        "dog; cat; May;\nhen",
        'dog,,\n"cat",,\nMay,,\nhen,,\n,,\n',
        "dog\n“cat”\nMay*\nhen!\n-----\n",
        '["dog", "cat", "May", "hen"]',
    ],
)
def test_a_list_keeps_its_words_in_order_however_it_is_typed(text):
    assert read(text) == (["dog", "cat", "May", "hen"], "")


@pytest.mark.parametrize(
    ("text", "words", "quoted"),
    [
        ("Week 12 spelling\n\ncat\ndog", "cat dog", ["Week 12 spelling"]),
        ("Word\ncat\ndog", "cat dog", ["Word"]),
        ("Words: cat, dog, hen", "cat dog hen", ["Words:"]),
        ("Sight words: a, the, of\nHard words: yacht", "a the of yacht", ["Hard words:"]),
        ("cat\ndog\n\nChallenge Words\nyacht", "cat dog yacht", ["Challenge Words"]),
        ("Word\tMeaning\ncat\tpet\n\tpal\nhen\tbird", "cat hen", ["pal"]),
        ("Pets\n\ncat\ndog", "cat dog", ["Pets"]),
        ("Pets\ncat\ndog", "Pets cat dog", ["Pets"]),
        ("Name: ______\ncat\ndog", "cat dog", ["Name: ______"]),
        ("No,Word,Clue\n1,cat,purrs\n2,dog,barks", "cat dog", ["No,Word,Clue", "purrs", "barks"]),
        ("cat - a pet\ndog (noun)", "cat dog", ["a pet", "(noun)"]),
        ("cat\tchat\ndog\tchien", "cat dog", ["chat", "chien"]),
        ("ice cream\ndon't\nx-ray", "icecream dont xray", ["ice cream", "don't", "x-ray"]),
        ("New York\nBoston\nSan Diego", "NewYork Boston SanDiego", ["New York", "San Diego"]),
        ("virus\nE. coli\nT. rex", "virus Ecoli Trex", ["E.coli", "T.rex"]),
        ("A. Lincoln\nJ. Adams", "ALincoln JAdams", ["A.Lincoln", "J.Adams"]),
        ("cat, dog, ice cream, fish", "cat dog icecream fish", ["ice cream"]),
        ("cat\nR2D2\nHard ones:\ndog\n!hen", "cat dog", ["R2D2", "Hard ones:", "!hen"]),
        ("word,week\ncat,1\nTotal,1", "cat Total", ["Total"]),
        ('word,clue\ncat,"a pet,\nfurry"\ndog,barks', "cat dog", ["a pet, furry"]),
        ("cat, dog, and hen.", "cat dog hen", ["and"]),
        ("cat\n1066\ndog", "cat dog", ["1066"]),
        ("word,clue", "word clue", ["word"]),
        ("cat\ndog\nCat", "cat dog", ["Cat"]),
    ],
)
def test_whatever_is_changed_or_left_out_is_quoted(text, words, quoted):
    found, remarks = read(text)
    assert found == words.split()
    assert [each for each in quoted if f"“{each}”" not in remarks] == []


def test_word_is_a_word_among_others_like_it():
    assert read("word\nwork\nworm") == (["word", "work", "worm"], "")
