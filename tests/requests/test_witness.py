def test_the_first_paths_are_given_in_order(ask):
    witnessed = ask("witness", text="A A\nA A", word="aa", limit=2)
    assert (witnessed["paths"], witnessed["more"]) == ([[0, 1], [0, 2]], True)
