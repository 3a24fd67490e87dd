// node tools/build.js SITE: bundle the scripts and styles into SITE/assets, and typeset its pages.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { licences } from "./licences.js";
import { precompile } from "./precompile.js";
import { typeset } from "./typeset.js";

const site = process.argv[2];
const assets = join(site, "assets");

await build({
  entryPoints: readdirSync("pages").map((name) => `pages/${name}`),
  outdir: assets,
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: "es2022",
  external: ["node:*", "ws"], // Pyodide asks for these only when it runs under Node
  loader: { ".woff2": "file", ".woff": "empty", ".ttf": "empty" },
  logLevel: "error",
});

for (const name of ["pyodide.asm.wasm", "pyodide-lock.json"]) {
  cpSync(`node_modules/pyodide/${name}`, join(assets, "pyodide", name));
}
// Not every host knows that .mjs is JavaScript.
cpSync("node_modules/pyodide/pyodide.asm.mjs", join(assets, "pyodide", "pyodide.asm.js"));
await precompile(join(assets, "package.zip"), join(assets, "pyodide", "python_stdlib.zip"));

writeFileSync(join(site, "licences.txt"), licences());

for (const name of readdirSync(site).filter((name) => name.endsWith(".html"))) {
  writeFileSync(join(site, name), typeset(readFileSync(join(site, name), "utf8")));
}
