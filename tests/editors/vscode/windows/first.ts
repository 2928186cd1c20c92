/** Typing comes first, as one of its files must open with the window. */

import "../typing.test.ts";
import "../editing.test.ts";
import "../publishing.test.ts";
import "../awkwardBoards.test.ts";
import "../newPuzzle.test.ts";
