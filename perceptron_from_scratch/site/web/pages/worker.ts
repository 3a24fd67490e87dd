// The worker that runs Python. lib/python.ts is the page's side, and site/browser/ is Python's.

import { loadPyodide } from "pyodide";
import type { Reply, Request } from "../lib/python";

const MEGABYTES = 512;
const PAGE_BYTES = 65536;

const reply = (message: Reply) => postMessage(message);
const crash = (error: unknown) =>
  reply({ kind: "crash", value: error instanceof Error ? error.message : String(error) });

// Refused memory is a MemoryError in Python. Left to grow, it would take a phone's tab with it.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages: number) {
  if (this.buffer.byteLength + pages * PAGE_BYTES > MEGABYTES * 2 ** 20) throw new RangeError();
  return grow.call(this, pages);
};

async function download(name: string): Promise<ArrayBuffer> {
  const response = await fetch(name + location.search);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

async function start(): Promise<(request: string) => string> {
  const indexURL = new URL("pyodide/", location.href).href;
  // Streaming needs a host that knows the type of .wasm, and Pyodide waits for ever if it fails.
  WebAssembly.instantiateStreaming = async (response, imports) => {
    try {
      return await WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
    } catch (error) {
      crash(error);
      throw error;
    }
  };
  const [pyodide, library] = await Promise.all([
    import(`${indexURL}pyodide.asm.js`).then((module) =>
      loadPyodide({ indexURL, packageBaseUrl: indexURL, createPyodideModule: module.default }),
    ),
    download("package.zip"),
  ]);
  pyodide.unpackArchive(library, "zip", { extractDir: "/course" });
  pyodide.runPython("import sys; sys.path.insert(0, '/course')");
  const { answer } = pyodide.pyimport("perceptron_from_scratch.site.browser");
  const send = (event: string) => reply({ kind: "event", value: JSON.parse(event) });
  return (request) => answer(request, send);
}

start().then((answer) => {
  self.onmessage = ({ data }: MessageEvent<Request>) => {
    try {
      reply(JSON.parse(answer(JSON.stringify(data))));
    } catch (error) {
      crash(error);
    }
  };
  reply({ kind: "ready" });
}, crash);
