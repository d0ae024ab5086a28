// Starts compiling Pyodide's wasm from the offline copy, while PyScript and its worker are still loading.

/**
 * Resolves to nothing if there is no usable copy. The worker then downloads it, and reports any trouble.
 * @param {string} url
 */
export async function precompile(url) {
  try {
    if (!navigator.serviceWorker?.controller || !(await caches.match(url))) return undefined;
    // Chromium keeps compiled code between visits, but only for a response that comes straight from `fetch`.
    return await WebAssembly.compileStreaming(fetch(url));
  } catch {
    return undefined;
  }
}
