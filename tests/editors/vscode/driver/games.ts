/** A puzzle of each game that is drawn in its own way. */

export const RUZZLE = `rules: ruzzle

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
hastier
`;

export const WORDAMENT = `rules: wordament

UN- D  O/I R
T   I  -ED A
S   E  Qu  L
P   A  N   T

values:
12 . 20 .
.  . 12 .
.  . .  .
.  . .  .

words:
untied
`;

export const THEME = ["VIOLIN", "CELLO", "TRUMPET", "FLUTE", "OBOE", "HARP", "TROMBONE"];

export const STRANDS = `rules: strands
spangram: orchestra

F P M U R T
E L E L O C
N U E T L E
O L T N H A
B O I V P R
M O I O E O
R T C H B A
O R E S T R

words:
${THEME.join("\n").toLowerCase()}
`;

/** PLANET runs down a diagonal from tile 16, and COMET east from tile 210. No word may run west or north. */
export const WORD_FIND = `rules: word-find
straight: e se s

KWZHRBXUMDYVJGO
YPHWDGKSZBRXMUV
BXLJUMWYHKDZORG
ZGVAKXDRJWUBHYS
HMYBNZGXVSKJWDA
WDKRXEJBYMGHZVT
JUZGHYTWDXVKBMU
RBMXWVKHGZJYDXR
VKDYJGZMBRHWXKN
XHGMZBYVKJWDRGZ
DZWKVHRJXYMGUBH
GYJBDKMZWHXRVJW
MRXVGWHDUKBZYHK
UVBZMJXGRDYHKWD
COMETYVKZGJMXRB

words:
planet
comet
saturn
`;
