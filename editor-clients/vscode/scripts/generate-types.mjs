// Writes the types of every request's params and result, from the server's OpenRPC document.

import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { parseOpenRPCDocument } from "@open-rpc/schema-utils-js";
import typings from "@open-rpc/typings";

const DOCUMENT = new URL("../../../schemas/openrpc.json", import.meta.url);
const OUTPUT = new URL("../src/generated/requests.ts", import.meta.url);

const document = await parseOpenRPCDocument(fileURLToPath(DOCUMENT));

// The library's own method types take params by position, but the server takes them by name.
const methods = document.methods.flatMap(({ name, params, result }) => [
  `  "${name}": {`,
  "    params: {",
  ...params.map((param) => `      ${param.name}${param.required ? "" : "?"}: ${param.schema.title};`),
  "    };",
  `    result: ${result.schema.title};`,
  "  };",
]);

const lines = [
  "// `npm run generate` writes this file from schemas/openrpc.json.",
  new typings.default(document).getSchemaTypings("typescript"),
  "export interface Requests {",
  ...methods,
  "}",
  "",
];
await mkdir(new URL(".", OUTPUT), { recursive: true });
await writeFile(OUTPUT, lines.join("\n"));
