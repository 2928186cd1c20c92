import json

import pytest

EXERCISE = "rules: word-search\nN E\nE T\nwords: net, ten, tee\n"


@pytest.mark.parametrize(("order", "visited"), [("e,s,w,n", [0, 1, 3]), ("S E N W", [0, 2, 3])])
def test_the_order_decides_the_path(run, order, visited):
    ran = run("trace", "-", "net", "--order", order, "--json", stdin=EXERCISE)
    assert json.loads(ran.stdout)["witnessTileIndices"] == visited


def test_with_no_word_the_trie_search_lists_what_it_found(run):
    ran = run("trace", "-", stdin=EXERCISE)
    assert "no word starts with E" in ran.stdout
    assert (ran.status, ran.stdout.splitlines()[-1]) == (0, "Found 2 words: NET, TEN")


@pytest.mark.parametrize(("word", "says"), [([], "AT is complete"), (["cat"], "CAT is complete")])
def test_an_audit_record_names_its_own_word(run, word, says):
    record = {"boardRows": ["TAC"], "candidateWord": "AT", "callerMinimumWordLetters": 3}
    assert f"  {says}" in run("trace", "-", *word, stdin=json.dumps(record)).stdout
