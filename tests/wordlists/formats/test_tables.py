import pytest

TABLES = {
    "decimal counts first": "9120 CAT\n733.25 DOG\n0.5 GOAT\n",
    "decimal commas": "9120;cat\n733,25;dog\n0,5;goat\n",
    "thousands": "9,120 cat\n1,733 dog\n5 goat\n",
    "exponents": "1.2e-05\tcat\n3e-06\tdog\n0.5\tgoat\n",
    "percentages": "12.5% cat\n3% dog\n0.5% goat\n",
    "counts and definitions": "91.5 CAT a pet\n7.25 DOG a loyal pet\n0.5 GOAT it bleats\n",
    "rank, count, word, class": "1 900 cat n\n2 750 dog v\n3 410 goat adj\n",
    "count, word, class": "900 cat n\n750 dog n\n410 goat n\n",
    "the same with commas": "1,900,cat,n\n2,750,dog,n\n3,410,goat,n\n",
    "a title over counts": "Animal words\n1 900 cat n\n2 750 dog n\n3 410 goat n\n",
    "headings between spaces": "rank count word class\n1 900 cat n\n2 750 dog n\n3 410 goat n\n",
    "a heading with spaces": "Part of speech,Word,Count\nnoun,cat,5\nnoun,dog,5\nnoun,goat,5\n",
    "only text": "Part of speech,Word\nnoun,cat\nverb,dog\nadjective,goat\n",
    "only single words": "category,word,class\npet,cat,noun\nwild,dog,verb\nfarm,goat,adj\n",
    "aligned": "Part of speech   Word\nnoun             cat\nverb   dog\nproper noun      goat\n",
    "under a title": "Animal words\ncategory,word,count\npet,cat,5\npet,dog,5\nfarm,goat,5\n",
    "under padded titles": "Pets,,\nMade,2024,\n,,\nkind,word,n\npet,cat,5\npet,dog,5\nfarm,goat,5",
    "a longer name": "Word class;English word;Count\nnoun;cat;5\nnoun;dog;5\nnoun;goat;5\n",
    "another language": "Rang;Wort;Anzahl\n1;cat;5\n2;dog;5\n3;goat;5\n",
    "numbered entries": "entry,word\n1,cat\n2,dog\n3,goat\n",
    "Markdown": "| n | word |\n|:-:|---|\n| 1 | cat |\n| 2 | dog |\n| 3 | goat |\n",
    "an empty first column": ";word;count\n;cat;5\n;dog;5\n;goat;5\n",
    "an empty first cell": "kind;word\npet;cat\n;dog\nfarm;goat\n",
    "a cell of two lines": 'word,meaning\ncat,"a pet,\nsmall"\ndog,a pet\ngoat,"it\r\nbleats"\n',
    "a word without its columns": "cat\n750 dog\n410 goat\n",
    "a stray quote": 'word,meaning\ncat,"a pet\ndog,a pet\ngoat,it bleats\n',
}


@pytest.mark.parametrize("name", TABLES)
def test_the_word_column_is_found(read, name):
    wordlist = read(TABLES[name])
    assert list(wordlist.trie) == ["CAT", "DOG", "GOAT"]
    assert not any(remark.doubt for remark in wordlist.remarks)


@pytest.mark.parametrize(
    "text",
    [
        "rank,category,word\n1,cat,\n2,dog,\n3,goat,\n",
        "noun,cat,5\nnoun,dog,5\nnoun,goat,5\n",
        "Art;Wort;Anzahl\nTier;cat;5\nTier;dog;5\nTier;goat;5\n",
    ],
)
def test_a_guessed_column_is_named(read, text):
    wordlist = read(text)
    assert list(wordlist.trie) == ["CAT", "DOG", "GOAT"]
    assert [remark.doubt for remark in wordlist.remarks if "column 2" in remark.message] == [True]


@pytest.mark.parametrize(
    "text",
    [
        "word\ta unit of speech\ncat\ta pet\ndog\ta pet\n",
        "cat\tnoun\nword\tnoun\ndog\tnoun\n",
        "word,9\ncat,5\ndog,4\n",
    ],
)
def test_the_entry_word_is_no_heading(read, text):
    assert list(read(text).trie) == ["CAT", "DOG", "WORD"]


def test_a_phrase_between_spaced_columns_is_not_cut_to_a_word(read):
    rows = "".join(f"{rank} 90 cat n\n" for rank in range(20))
    assert list(read(rows + "21 80 ice cream n\n").trie) == ["CAT"]
