"""Documents that several tests open."""

from tests.boards import HARD_ROWS, HARD_WORD

SUNDAY = """\
title: Sunday

C  A  T  S
D  O  G  E
Qu I  N  L
A  T  E  R

words:
cat
quite
legs
go
stinger
"""

PACK = """\
dictionary: none

---

title: First

C A
T S

words:
cats

---

title: Δεύτερο
language: el

Γ Α
Τ Ο

words:
γατο
"""

HARD = "\n".join(["dictionary: none", *HARD_ROWS, "", "words:", "aaa", HARD_WORD, ""])
