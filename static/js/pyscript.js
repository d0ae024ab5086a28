// PyScript, as a bundle of its own: the first screen does not wait for it, and an update does not replace it.
import { hooks, PyWorker } from "@pyscript/core";
// @ts-expect-error PyScript's own TOML reader comes without types.
import { toml } from "polyscript/exports";

/** @typedef {Worker & {sync: {handle(event: string): Promise<string>}}} PythonWorker */

/**
 * Runs a Python file in a new worker, and settles when the file has run.
 * @param {string} main the file's address
 * @param {{text: string, url: string, recheck: boolean}} config pyscript.toml; see interpreter.js for `recheck`
 * @param {(worker: PythonWorker) => void} onWorker gets the worker as soon as it exists, to watch it boot
 */
export async function launch(main, config, onWorker) {
  const settings = await toml(config.text);
  if (!settings.interpreter) throw new Error("pyscript.toml names no interpreter");
  // PyScript registers its hooks a few microtasks after it loads.
  await customElements.whenDefined("py-script");
  hooks.main.onWorker.clear();
  hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {PythonWorker} */ worker) => onWorker(worker));
  const version = new URL(settings.interpreter + (config.recheck ? "?recheck" : ""), config.url).href;
  const options = { config: settings, version, async: false };
  await PyWorker(main, options);
}
