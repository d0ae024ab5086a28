// Runs compiler.py in the pinned Pyodide. Usage: node compile.mjs NODE_MODULES < job.json > archive.zip
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(`${process.argv[2]}/pyodide/pyodide.mjs`).href);
const job = await text(process.stdin);
// A fixed seed gives the same bytes on every build. Column numbers would add a fifth to the download.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
try {
  pyodide.runPython(JSON.parse(job).compiler);
  process.stdout.write(pyodide.globals.get("archive")(job).toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
