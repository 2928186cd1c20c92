// Uses the OpenRPC tools as a stranger would, on the file and on the result of rpc.discover.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { MethodCallValidator, parseOpenRPCDocument, validateOpenRPCDocument } from "@open-rpc/schema-utils-js";
import typings from "@open-rpc/typings";

const HERE = path.dirname(fileURLToPath(import.meta.url));
const ROOT = path.join(HERE, "../..");
const FILE = path.join(ROOT, "schemas/openrpc.json");
const TSC = path.join(HERE, "node_modules/typescript/bin/tsc");
const TYPINGS = path.join(HERE, "node_modules/@open-rpc/typings/build/cli.js");
const PATIENCE = 120_000; // milliseconds; it tells a hang from a slow machine

const RUZZLE = "rules: ruzzle\nC A T\nD O G\n\nmultipliers:\n. . TW\nDL . .\n\nplayer Ann:\ncat\ntac\n";
const STRANDS = "rules: strands\nC A T S\nD O G S\n\nwords:\ncats\ndogs\n";
const START = { line: 1, character: 0 };
const REQUESTS = [
  ["boggle/solve", { text: RUZZLE, tileUse: true, definitions: true }],
  ["boggle/check", { text: RUZZLE }],
  ["boggle/check", { boardRows: ["CAT"], candidateWord: "CAT", callerMinimumWordLetters: 3 }],
  ["boggle/witness", { text: RUZZLE, word: "cat" }],
  ["boggle/score", { boards: ["cat/dog"] }],
  ["boggle/trace", { text: RUZZLE, word: "dog" }],
  ["boggle/generate", { size: "3x3", seed: 1, words: ["cat"] }],
  ["boggle/locate", { text: RUZZLE, position: START }],
  ["boggle/locate", { text: STRANDS, position: START }],
  ["boggle/move", { text: RUZZLE, tiles: [0, 2] }],
  ["boggle/export", { text: RUZZLE, format: "svg" }],
  ["boggle/simulate", { count: 10, seed: 1 }],
];

// The generator has no form for an object whose keys are free, and the schemas leave the rest open.
const WITH_ANY = [
  "Clues",
  "Fold",
  "GridRowArray",
  "LocateResultSpellings",
  "Players",
  "SourceModelArray",
  "SourceModelObject",
  "ThemeClues",
  "ValuesByLetter",
];

function run(program, args, options) {
  const ran = spawnSync(program, args, { encoding: "utf8", timeout: PATIENCE, maxBuffer: 1 << 26, ...options });
  assert.ifError(ran.error);
  assert.deepEqual([ran.status, ran.stderr], [0, ""], ran.stdout + ran.stderr);
  return ran.stdout;
}

function results(requests) {
  const batch = requests.map(([method, params], id) => ({ jsonrpc: "2.0", id, method, params }));
  const replies = JSON.parse(run("boggle-lsp", ["rpc"], { input: JSON.stringify(batch) }));
  return replies.map(({ result, error }) => result ?? assert.fail(error.message));
}

/** An empty folder from which this package's modules can be imported. */
function emptyFolder(name) {
  const folder = path.join(HERE, "build", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

function compile(folder, ...files) {
  const flags = ["--strict", "--skipLibCheck", "--target", "es2022", "--module", "node16", "--types", "node"];
  run(process.execPath, [TSC, ...flags, ...files], { cwd: folder });
}

const [discovered] = results([["rpc.discover"]]);
const replies = results(REQUESTS);
const TEXTS = { file: readFileSync(FILE, "utf8"), discovered: JSON.stringify(discovered) };

// The tools would fetch a reference that is a URL, so none of them runs unless all are local.
for (const text of Object.values(TEXTS)) assert.doesNotMatch(text, /"\$ref": ?"[^#]/);

for (const [name, text] of Object.entries(TEXTS)) {
  describe(`the ${name} document`, () => {
    const folder = emptyFolder(name);
    const copy = path.join(folder, "openrpc.json");
    const source = name === "file" ? FILE : copy;
    let document;
    let types;

    before(async () => {
      writeFileSync(copy, text);
      document = await parseOpenRPCDocument(source);
      run(process.execPath, [TYPINGS, "--document", source, "--output-ts", ".", "--name-ts", "boggle"], {
        cwd: folder,
      });
      types = readFileSync(path.join(folder, "boggle.ts"), "utf8");
    });

    it("is valid, and resolves completely", () => {
      assert.equal(validateOpenRPCDocument(JSON.parse(text)), true);
      assert.doesNotMatch(JSON.stringify(document), /"\$ref"/);
    });

    it("lets the library check params", () => {
      const validator = new MethodCallValidator(document);
      for (const [method, params] of REQUESTS) assert.deepEqual(validator.validate(method, params), []);
      assert.equal(validator.validate("boggle/solve", { text: "cat", settings: { rules: "chess" } }).length, 1);
    });

    it("gives types whose names are the schemas' titles", () => {
      const declared = [...types.matchAll(/^export (?:type|interface) (\w+)/gm)].map(([, name]) => name);
      // The generator adds a type for each method, and a union of all the others.
      const added = declared.filter((name) => !new RegExp(`"title": ?"${name}"`).test(text));
      assert.deepEqual(
        added.map((name) => name.replace(/^AnyOf.*/, "AnyOf").toLowerCase()),
        ["anyof", ...document.methods.map((method) => method.name.replace("/", ""))],
      );
    });

    it("gives any only where it must", () => {
      const declarations = types.replace(/\/\*\*.*?\*\//gs, "").split(/^export \w+ /m);
      const withAny = declarations.filter((declaration) => /\bany\b/.test(declaration));
      assert.deepEqual(withAny.map((declaration) => declaration.split(" ")[0]).sort(), WITH_ANY);
    });

    it("gives types that fit real replies and a client, and refuse wrong uses", () => {
      const methods = new Map(document.methods.map((method) => [method.name, method]));
      assert.deepEqual(new Set(REQUESTS.map(([method]) => method)), new Set(methods.keys()));
      const typed = REQUESTS.map(([method], index) => {
        const type = methods.get(method).result.schema.title;
        return `export const reply${index}: Boggle.${type} = ${JSON.stringify(replies[index])};`;
      });
      const lines = ['import type * as Boggle from "./boggle.js";', ...typed];
      writeFileSync(path.join(folder, "replies.ts"), lines.join("\n"));
      for (const file of ["client.ts", "wrong-uses.ts"]) copyFileSync(path.join(HERE, file), path.join(folder, file));
      compile(folder, "replies.ts", "client.ts", "wrong-uses.ts");
      run(process.execPath, ["client.js"], { cwd: folder });
    });
  });
}

it("makes the same types of the rpc.discover result, with no resolving, as of the file", async () => {
  const lines = (document) => new typings.default(document).toString("typescript").split("\n").sort();
  assert.deepEqual(lines(JSON.parse(TEXTS.discovered)), lines(await parseOpenRPCDocument(FILE)));
});

it("runs the TypeScript example of the docs", () => {
  const page = readFileSync(path.join(ROOT, "docs/scripting.md"), "utf8");
  const [, command, code, shown] = /```bash\n(.*?)```\s*```ts\n(.*?)```\s*```text\n(.*?)```/s.exec(page);
  const folder = emptyFolder("docs");
  writeFileSync(path.join(folder, "openrpc.json"), TEXTS.discovered);
  writeFileSync(path.join(folder, "example.ts"), code);
  run("sh", ["-ec", command], { cwd: folder, env: { ...process.env, npm_config_offline: "true" } });
  compile(folder, "example.ts");
  assert.equal(run(process.execPath, ["example.js"], { cwd: folder }), shown);
});
