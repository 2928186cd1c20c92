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

RUZZLE = """\
rules: ruzzle

R E C H
U L A T
A E I S
R T L V

multipliers:
TL .  .  .
DL TL .  .
.  DW .  TW
DW .  .  .

words:
rule
late
"""

STRANDS = """\
rules: strands
spangram: fruit

F R U I T
P E A C H
N O M E L

words:
peach
lemon
"""

HARD = "\n".join(["dictionary: none", *HARD_ROWS, "", "words:", "aaa", HARD_WORD, ""])
