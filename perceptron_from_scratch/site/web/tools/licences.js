// The licences of all that a site carries.

import { readdirSync, readFileSync } from "node:fs";

const NOT_CARRIED = /esbuild|@types|\/ws$/;

export function licences() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const sections = ["This site is made with the software below, which keeps its own licences."];
  for (const [folder, { version, license, dev }] of Object.entries(packages)) {
    if (!folder || dev || NOT_CARRIED.test(folder)) continue;
    const name = folder.split("node_modules/").at(-1);
    // Pyodide's package holds no licence, so we keep copies of its own and of Python's.
    const from = name === "pyodide" ? "licences" : folder;
    const files = readdirSync(from).filter((file) => /^licen[cs]e/i.test(file));
    if (!files.length) throw new Error(`${name} has no licence file.`);
    const texts = files.map((file) => readFileSync(`${from}/${file}`, "utf8"));
    sections.push([`${name} ${version} (${license})`, ...texts].join("\n\n"));
  }
  return sections.join(`\n\n${"=".repeat(80)}\n`);
}
