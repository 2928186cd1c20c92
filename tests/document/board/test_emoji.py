import pytest

import boggle_lsp
from tests.document.board.readings import assert_read


@pytest.mark.parametrize(
    "text",
    [
        "🇧 🇪 🇦\n🇸 🇷 🇲",
        "🇧🇪🇦\n🇸🇷🇲",
        "🇧\u200b🇪\u200b🇦\u200b\n🇸\u200c🇷\u200d🇲",
        "🅱\ufe0f🇪🅰\ufe0e\n🇸🇷Ⓜ\ufe0f",
        "🄱🄴🄰\n🅢🅡🅜",
        "ⓑ ⓔ ⓐ\nⓈ Ⓡ Ⓜ",
        '[["🇧", "🇪", "🅰\ufe0f"], "🇸🇷🇲"]',
    ],
    ids=ascii,
)
def test_emoji_letters_are_letters(text):
    assert_read(text, "B E A/S R M")


def test_a_flag_in_a_title_stays_a_flag():
    assert boggle_lsp.parse("🇫🇷 Sunday\nC A T\nD O G")["puzzles"][0]["title"] == "🇫🇷 Sunday"
