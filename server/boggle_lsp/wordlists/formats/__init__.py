"""The forms that word lists come in. `reading.py` is the way in."""
