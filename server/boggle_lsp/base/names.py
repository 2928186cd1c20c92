"""One name in the spellings of JSON, of text and flags, and of Python."""

import re
from functools import lru_cache


@lru_cache(maxsize=256)
def kebab_case(camel: str) -> str:
    """Turns `minLetters` into `min-letters`."""
    return re.sub("[A-Z]", lambda capital: "-" + capital[0].lower(), camel)


@lru_cache(maxsize=256)
def snake_case(camel: str) -> str:
    """Turns `minLetters` into `min_letters`."""
    return kebab_case(camel).replace("-", "_")


def camel_case(snake: str) -> str:
    """Turns `min_letters` into `minLetters`."""
    return re.sub("_(.)", lambda initial: initial[1].upper(), snake)
