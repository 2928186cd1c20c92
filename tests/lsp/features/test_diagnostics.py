def test_past_a_thousand_only_the_most_serious_are_shown_with_a_count(server):
    server.open("C A T X\n\nwords:\n" + "at\n" * 1200 + "note: last")
    *shown, last = server.diagnostics()
    assert [diagnostic["severity"] for diagnostic in shown] == [1] + [2] * 999
    assert (last["code"], "202 more diagnostics" in last["message"]) == ("more-diagnostics", True)
