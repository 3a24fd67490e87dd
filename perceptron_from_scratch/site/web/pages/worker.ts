// The worker that runs Python. lib/python.ts is the page's side, and site/browser/ is Python's.

import { loadPyodide } from "pyodide";
import type { Reply, Request } from "../lib/python";

const MEGABYTES = 512;
const PAGE_BYTES = 65536;

const reply = (message: Reply) => postMessage(message);
function crash(error: unknown): void {
  const { message } = Object(error); // what Pyodide throws is not always an Error
  reply({ kind: "crash", value: message ?? (typeof error === "string" ? error : "no reason") });
}

// Refused memory is a MemoryError in Python. Left to grow, it would take a phone's tab with it.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages: number) {
  if (this.buffer.byteLength + pages * PAGE_BYTES > MEGABYTES * 2 ** 20) throw new RangeError();
  return grow.call(this, pages);
};

// Pyodide goes on without a file that it could not get, and then fails with no word of why.
const plainFetch = fetch;
async function fetchOrCrash(address: RequestInfo | URL, options?: RequestInit): Promise<Response> {
  const response = await plainFetch(address, options).catch(() => null);
  if (response?.ok) return response;
  const name = String(address).replace(/.*\/|\?.*/g, "");
  crash(`${name} did not load`);
  return new Promise(() => {}); // the page now ends this worker
}

async function start(): Promise<(request: string) => string> {
  self.fetch = fetchOrCrash;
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
    fetch(`package.zip${location.search}`).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(library, "zip", { extractDir: "/course" });
  pyodide.runPython("import sys; sys.path.insert(0, '/course')");
  self.fetch = plainFetch;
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
