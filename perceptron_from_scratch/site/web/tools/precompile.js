// Pyodide's Python compiles each module as it imports it, which is most of its wait to start.
// So the same Python compiles them now, and the site carries the bytecode.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const PROGRAM = `
import importlib, importlib.util, marshal, pkgutil, sys, zipfile

def bytecode(source, name):
    unchecked = (1).to_bytes(4, "little")  # so that it is used without a look at the source
    head = importlib.util.MAGIC_NUMBER + unchecked + importlib.util.source_hash(source)
    return head + marshal.dumps(compile(source, name, "exec", dont_inherit=True))

def rewrite(source, target, members):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for member in old.namelist():
            for name, data in members(member, old.read(member)):
                new.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)

def ours(name, data):
    yield name, data
    if name.endswith(".py"):
        yield importlib.util.cache_from_source(name), bytecode(data, f"/course/{name}")

def standard(name, data):
    path = f"{STANDARD}/{name}"
    yield (name + "c", bytecode(data, path)) if path in used else (name, data)

rewrite("/package.zip", "/package.new", ours)
zipfile.ZipFile("/package.new").extractall("/course")
sys.path.insert(0, "/course")
browser = importlib.import_module("perceptron_from_scratch.site.browser")
for module in pkgutil.iter_modules(browser.__path__, browser.__name__ + "."):
    importlib.import_module(module.name)
import encodings.cp437, encodings.utf_8_sig
used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
[STANDARD] = [path for path in sys.path if path.endswith(".zip")]
rewrite(STANDARD, "/standard.new", standard)
`;

/** @param {string} ours the package's zip @param {string} standard where Python's own is to go */
export async function precompile(ours, standard) {
  const pyodide = await loadPyodide();
  pyodide.FS.writeFile("/package.zip", readFileSync(ours));
  try {
    pyodide.runPython(PROGRAM);
  } catch (error) {
    throw new Error(String(error)); // or Node would quote all of Pyodide's one long line
  }
  writeFileSync(ours, pyodide.FS.readFile("/package.new"));
  writeFileSync(standard, pyodide.FS.readFile("/standard.new"));
}
