// The interpreter that pyscript.toml names. It runs in the worker, and wraps Pyodide's loader so that all the
// files download at once, the page hears of progress, and a failure has a cause instead of being silent.
import { CACHE_PREFIX } from "./cache-name.js";

export const version = RUNTIME.version;

const WASM = "application/wasm";

const address = (/** @type {string} */ name) => new URL(name, import.meta.url).href;

/** @param {import("./python.js").Report} report */
const tell = (report) => postMessage(report);

/**
 * Reports a failed step. The page then ends this worker, so nothing after the step needs to run.
 * @param {import("./status.js").Cause} cause
 * @returns {(error: unknown) => Promise<never>}
 */
const failing = (cause) => (error) => {
  tell({ cause, detail: String(error) });
  return new Promise(() => {});
};

// A name says what is in its file, so any copy will do, unless the last start found a bad one.
const httpCache = import.meta.url.endsWith("?recheck") ? "no-cache" : "force-cache";

// Plain HTTP has no cache storage, and a private window may refuse it.
const offlineCopy = globalThis.caches?.open(CACHE_PREFIX + address("..")).catch(() => undefined);

/** @type {Map<string, Response>} */
const downloaded = new Map();
let bytesIn = 0;

/** @param {Response} response */
async function countBytes(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytesIn += part.value.length;
    tell({ progress: bytesIn / RUNTIME.bytes });
  }
}

/** @param {string} name */
async function open(name) {
  const url = address(name);
  const kept = await (await offlineCopy)?.match(url);
  if (kept) return kept;
  const response = await fetch(url, { cache: httpCache }).catch(failing("network"));
  if (!response.ok) return failing("missing")(`${response.status} for ${url}`);
  // Kept as sw.js would keep it, with no header but its type.
  const headers = { "Content-Type": name === RUNTIME.wasm ? WASM : "application/octet-stream" };
  downloaded.set(url, new Response(response.clone().body, { headers }));
  countBytes(response.clone()).catch(failing("network"));
  return response;
}

/** @param {string} name */
async function inflate(name) {
  const response = await open(name);
  const packed = new Response(await response.arrayBuffer().catch(failing("network")));
  const inflated = new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await inflated.arrayBuffer().catch(failing("damaged")));
}

/** @returns {Promise<WebAssembly.Module | undefined>} what precompile.js has made of the offline copy */
function precompiled() {
  return new Promise((resolve) => {
    addEventListener("message", ({ data }) => resolve(data.wasm), { once: true });
    addEventListener("messageerror", () => resolve(undefined), { once: true });
    tell({ wantsWasm: true });
  });
}

async function compile() {
  const { body } = await open(RUNTIME.wasm);
  // With our own header, a host that does not know the type of .wasm works too.
  const wasm = new Response(body, { headers: { "Content-Type": WASM } });
  return WebAssembly.compileStreaming(wasm).catch((error) =>
    failing(error instanceof WebAssembly.CompileError ? "damaged" : "network")(error),
  );
}

const engine = Promise.all([
  precompiled().then((wasm) => wasm ?? compile()),
  import(address(RUNTIME.loader)).catch(failing("network")),
  import(address(RUNTIME.glue)).catch(failing("network")),
]);
const library = inflate(RUNTIME.library);
const app = Promise.all(RUNTIME.app.map(inflate));

/** @param {any} files Pyodide's file system */
async function installApp(files) {
  files.mkdirTree("/lib/crossguard");
  for (const [index, part] of (await app).entries()) files.writeFile(`/lib/crossguard/${index}`, part);
}

async function boot() {
  const [wasm, loader, glue] = await engine;

  // Pyodide takes the library and the wasm only by fetching them itself, and swallows any error in doing so.
  const { fetch } = globalThis;
  globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports).catch(failing("device")),
  });
  const pyodide = await loader.loadPyodide({
    indexURL: address("."),
    lockFileContents: RUNTIME.lock,
    createPyodideModule: glue.default,
    fsInit: installApp,
  });
  globalThis.fetch = fetch;
  // PyScript hands the worker's events to this Python global, and throws if there is none.
  pyodide.globals.set("xworker", { onerror() {}, onmessage() {}, onmessageerror() {} });
  return pyodide;
}

// At once: PyScript opens a database of its own before it asks for the interpreter.
const booted = boot().catch(failing("device"));

/** @param {{stdout(line: string): void, stderr(line: string): void}} streams PyScript's */
export async function loadPyodide({ stdout, stderr }) {
  const pyodide = await booted;
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  tell({ progress: 1 });
  // These files have just proved sound. Keeping them saves the service worker from fetching them again;
  // if there is no room, it is the service worker that reports it.
  const cache = await offlineCopy;
  for (const [url, response] of downloaded) cache?.put(url, response).catch(() => {});
  downloaded.clear();
  return pyodide;
}
