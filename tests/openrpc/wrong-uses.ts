/** Never run. It compiles only if each marked line is an error. */

import type * as Boggle from "./boggle.js";

declare const move: Boggle.BoggleMove;
declare const solved: Boggle.SolveResult;
declare const checked: Boggle.CheckResult;
declare const moved: Boggle.MoveResult;
declare const located: Boggle.LocateResult;
declare function takes<Wanted>(value: Wanted): void;

// @ts-expect-error: a required param is missing
void move();
// @ts-expect-error: tiles are numbers
void move(["0"]);
// @ts-expect-error: there is no such preset
takes<Boggle.Settings>({ rules: "chess" });
// @ts-expect-error: a tile has four or eight neighbours
takes<Boggle.Settings>({ neighbors: 6 });
// @ts-expect-error: there is no such direction
takes<Boggle.Settings>({ straight: ["up"] });
// @ts-expect-error: the setting is misspelt
takes<Boggle.Settings>({ minLeters: 3 });
// @ts-expect-error: a puzzle needs a board
takes<Boggle.Puzzle>({ words: ["cat"] });
// @ts-expect-error: a row is text, or a list of tiles
takes<Boggle.Pack>({ puzzles: [{ board: [1] }] });
// @ts-expect-error: there is no such format
takes<Boggle.ExportFormat>("png");
// @ts-expect-error: there is no such field
takes(solved.total);
// @ts-expect-error: points are numbers
takes<string>(solved.words[0]!.points);
// @ts-expect-error: the title may be null
takes<string>(solved.title);
// @ts-expect-error: the counts are given only on request
takes<number[]>(solved.tileUse);
// @ts-expect-error: the audit form has no candidates
takes(checked.candidates);
// @ts-expect-error: only a candidate has this reason
takes(moved.reason === "shared");
// @ts-expect-error: the tiling may be null
takes(located.tiling.words);
