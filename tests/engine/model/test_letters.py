import pytest

from boggle_lsp.engine.model.letters import graphemes, letters_of


@pytest.mark.parametrize(
    ("text", "letters", "shown"),
    [
        ("кот", "к о т", "к о т"),
        ("n\u0303o", "n\u0303 o", "n\u0303 o"),
        ("मित्र", "मि त् र", "मि त्र"),
    ],
)
def test_letters_and_graphemes(text, letters, shown):
    assert list(letters_of(text)) == letters.split()
    assert list(graphemes(text)) == shown.split()
