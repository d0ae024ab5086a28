// The Node half of shipped.py. Usage: node shipped.mjs SITE < job.json
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

// Node would otherwise print the failing line, and Pyodide's one line is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

const assets = join(process.argv[2], "assets");
const asset = (name) =>
  join(
    assets,
    readdirSync(assets).find((file) => file.endsWith(`.${name}`)),
  );
const { script, files } = await json(process.stdin);

// Pyodide wants its files under their stock names, and, unless `require` exists, a package for sockets.
const folder = mkdtempSync(join(tmpdir(), "crossguard-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "pyodide.asm.wasm"), readFileSync(asset("pyodide.asm.wasm")));
writeFileSync(join(folder, "python_stdlib.zip"), gunzipSync(readFileSync(asset("python_stdlib.bin"))));
const builtIn = createRequire(import.meta.url);
globalThis.require = (name) => (name === "ws" ? {} : builtIn(name));

const { loadPyodide } = await import(pathToFileURL(asset("pyodide.mjs")).href);
const { default: create } = await import(pathToFileURL(asset("pyodide.asm.mjs")).href);
const [, abi] = /abi_version:"(.+?)"/.exec(readFileSync(asset("interpreter.js"), "utf8"));
const pyodide = await loadPyodide({
  indexURL: folder,
  createPyodideModule: create,
  lockFileContents: { info: { abi_version: abi }, packages: {} },
  packageCacheDir: folder,
  fsInit: (fs) => {
    fs.mkdirTree("/lib/crossguard");
    for (const part of readdirSync(assets).filter((file) => /\.crossguard\b.*\.bin$/.test(file))) {
      fs.writeFile(`/lib/crossguard/${part}`, gunzipSync(readFileSync(join(assets, part))));
    }
  },
});

for (const [name, content] of Object.entries(files)) {
  const path = posix.join(pyodide.FS.cwd(), name);
  pyodide.FS.mkdirTree(posix.dirname(path));
  pyodide.FS.writeFile(path, Buffer.from(content, "base64"));
}
try {
  // As main.py leaves it.
  pyodide.runPython("import gc; gc.freeze(); gc.enable(); del gc");
  pyodide.runPython(script, { filename: "script.py" });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
pyodide.runPython("import sys; sys.stdout.flush()");
