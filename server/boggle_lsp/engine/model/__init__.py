"""The types of the game: tiles, boards, paths, scoring and languages. Nothing here searches."""
