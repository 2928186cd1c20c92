"""Tells the code of a language from a slip of the pen."""

import re

# ISO 639-1. Longer codes run into the thousands, so any is taken that is no known slip.
_TWO_LETTER_CODES = """
aa ab ae af ak am an ar as av ay az ba be bg bh bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de
dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id
ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu
lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu
rm rn ro ru rw sa sc sd se sg sh si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk tl tn to
tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu
"""
# For each language with spelling rules of its own: its long codes, its countries and likely typos.
_SLIPS = {
    "az": "aze",
    "ca": "cat",
    "cs": "ces cze cz",
    "da": "dan dk",
    "de": "deu ger ge ed dde dee",
    "el": "ell gre gr",
    "en": "eng gb us em een enn",
    "es": "spa esp sp ees ess",
    "fi": "fin",
    "fr": "fra fre rf ffr",
    "he": "heb il iw",
    "hr": "hrv cro",
    "hu": "hun",
    "it": "ita itt",
    "nb": "nob nor",
    "nl": "nld dut du",
    "pl": "pol",
    "pt": "por",
    "ru": "rus",
    "sv": "swe",
    "tr": "tur tu",
    "uk": "ukr ua",
}
_MEANT = {slip: code for code, slips in _SLIPS.items() for slip in slips.split()}
_SPELLED_LIKE = {"no": "nb", "nn": "nb"}


def code_in(tag: str) -> str:
    """Returns the language of a tag such as `pt-BR`, by the code that its spelling rules have."""
    code = re.split(r"[-_\s]", tag)[0].lower()
    return _SPELLED_LIKE.get(code, code)


def meant_by(slip: str) -> str | None:
    """Returns the code that a usual slip stands for, such as `de` for `ger`."""
    return _MEANT.get(slip)


def is_slip(code: str) -> bool:
    """Whether two or three letters are no code to go by."""
    return code in _MEANT or (len(code) == 2 and code not in _TWO_LETTER_CODES.split())
