// Starts compiling Pyodide's wasm from the offline copy, while PyScript and its worker are still loading.
import { CACHE_PREFIX } from "./cache-name.js";

/**
 * Resolves to nothing if there is no usable copy. The worker then downloads it, and reports any trouble.
 * @param {string} url
 */
export async function precompile(url) {
  try {
    if (!navigator.serviceWorker?.controller) return undefined;
    const cache = await caches.open(CACHE_PREFIX + new URL("..", url));
    // Not `match`: while a matched response is held, Chromium does not store compiled code beside it.
    if (!(await cache.keys(url)).length) return undefined;
    // Chromium keeps compiled code between visits, but only for a response that comes straight from `fetch`.
    return await WebAssembly.compileStreaming(fetch(url));
  } catch {
    return undefined;
  }
}
