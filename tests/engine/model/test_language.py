from boggle_lsp.engine.model.language import languages


def test_no_language_leaves_a_second_dot_on_a_small_i():
    assert {language.lower("DİL") for language in languages().values()} == {"dil"}
