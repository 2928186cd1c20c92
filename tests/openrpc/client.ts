/** A typed client on vscode-jsonrpc. The tests put the generated `boggle.ts` and the document beside it. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { CancellationTokenSource, createMessageConnection, ResponseError } from "vscode-jsonrpc/node";
import type * as Boggle from "./boggle.js";

interface Described {
  methods: { name: string; params: { name: string }[] }[];
}

const { methods } = JSON.parse(readFileSync("openrpc.json", "utf8")) as Described;
const server = spawn("boggle-lsp", ["rpc"], { stdio: ["pipe", "pipe", "inherit"] });
const connection = createMessageConnection(server.stdout, server.stdin);
connection.onError(([error]) => assert.fail(error));
connection.listen();

/** Names the params as the document does, as generated clients do for a method that takes them by name. */
function method<Signature>(name: string): Signature {
  const { params } = methods.find((described) => described.name === name)!;
  const call = (...values: unknown[]) =>
    connection.sendRequest(name, Object.fromEntries(values.map((value, index) => [params[index]!.name, value])));
  return call as Signature;
}

const solve = method<Boggle.BoggleSolve>("boggle/solve");
const check = method<Boggle.BoggleCheck>("boggle/check");
const witness = method<Boggle.BoggleWitness>("boggle/witness");
const score = method<Boggle.BoggleScore>("boggle/score");
const move = method<Boggle.BoggleMove>("boggle/move");

const puzzle: Boggle.Puzzle = { board: ["CAT", ["D", "O", "G"]], dictionary: ["cat", "dog"], words: ["go"] };

const solved = await solve(undefined, undefined, puzzle);
const words: Boggle.SolvedWord[] = solved.words;
assert.equal(words.map(({ word }) => word).join(), "CAT,DOG");

const checked = await check(undefined, undefined, puzzle);
assert("candidates" in checked);
assert.equal(checked.candidates[0]?.reason, "too-short");

// All at once, with letters of several bytes, and with a reply that no single read can hold.
const boards = Array<string>(50_000).fill("cat/dog");
const [found, scored, moved] = await Promise.all([
  witness("мир", undefined, "language: ru\ndictionary: none\nМ И Р"),
  score(boards, { dictionary: ["cat"], neighbors: 4 }),
  move([0, 2], undefined, "cat/dog"),
]);
assert.deepEqual(found.board, [["М", "И", "Р"]]);
assert.equal(scored.scores.length, boards.length);
assert.equal(moved.reason, "not-adjacent");

await assert.rejects(solve(), (error) => error instanceof ResponseError && error.code === -32602);

// A request is answered even if it is cancelled, and a notification is not.
const cancellation = new CancellationTokenSource();
const pending = connection.sendRequest<Boggle.SolveResult>("boggle/solve", { puzzle }, cancellation.token);
cancellation.cancel();
await connection.sendNotification("boggle/solve", { puzzle });
assert.equal((await pending).wordCount, 2);

connection.end();
assert.deepEqual(await once(server, "exit"), [0, null]);
