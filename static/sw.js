// The offline copy. All versions share one cache, in which a file's key includes its hash: an update fetches
// only what changed, old and new never mix, and a tab on the old version still finds its own files.
import { CACHE_PREFIX } from "./js/cache-name.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGE = "";
const PATHS = [PAGE, ...Object.keys(FILES)];
const STALL_MS = 30_000;

const openCache = () => caches.open(CACHE_PREFIX + scope);

/** @param {string} path */
function key(path) {
  if (path.startsWith("assets/")) return scope + path;
  return `${scope}${path}?${encodeURIComponent(FILES[path] ?? VERSION)}`;
}

/**
 * Downloads a file of exactly this version, or rejects. A stall rejects too: an install that hung would
 * block every later update.
 * @param {string} path
 * @param {string} url
 * @param {RequestCache} cache
 */
async function download(path, url, cache) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  const alive = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
      stream.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url, { cache, signal: stall.signal });
    const body = await new Response(response.body?.pipeThrough(alive)).arrayBuffer();
    if (!response.ok || !(await isThisVersion(path, body))) throw new Error(`Not this version's ${url}`);
    return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} path
 * @param {ArrayBuffer} body
 */
async function isThisVersion(path, body) {
  // Some hosts add to a page as they serve it, so the page is known by its version and not by a hash.
  if (path === PAGE) return new TextDecoder().decode(body).includes(VERSION);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return `sha256-${btoa(String.fromCharCode(...hash))}` === FILES[path];
}

/** Fetches whatever the cache lacks, and returns whether the copy is then whole. */
async function fill() {
  const cache = await openCache();
  const results = await Promise.allSettled(
    PATHS.map(async (path) => {
      if (await cache.match(key(path))) return;
      // The page has most files in the HTTP cache already. If that copy, or a proxy's, is stale, go round it.
      const response = await download(path, scope + path, "force-cache").catch((error) => {
        if (error.name === "AbortError") throw error;
        return download(path, `${scope}${path}?${VERSION}`, "reload");
      });
      await cache.put(key(path), response);
    }),
  );
  return results.every(({ status }) => status === "fulfilled");
}

/** Drops other versions' files, unless another tab or a coming version may need them. */
async function tidy() {
  const cache = await openCache();
  const kept = await cache.keys();
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const wanted = new Set(PATHS.map(key));
  await Promise.all(kept.filter(({ url }) => !wanted.has(url)).map((request) => cache.delete(request)));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fill().then((whole) => whole || Promise.reject(new Error("The download is incomplete"))));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url
    .slice(scope.length)
    .replace(/[?#].*/, "")
    .replace(/^index\.html$/, PAGE);
  if (!PATHS.includes(path) && !path.startsWith("assets/")) return;
  const kept = caches.match(key(path), { cacheName: CACHE_PREFIX + scope }).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

/** @param {{question: string, version?: string}} message from offline.js */
async function answer({ question, version }) {
  if (question === "activate") return worker.skipWaiting();
  if (question === "version") return VERSION;
  const whole = await fill().catch(() => false);
  if (whole && version === VERSION) await tidy();
  return whole;
}

worker.addEventListener("message", (event) => {
  event.waitUntil(answer(event.data).then((reply) => event.ports[0]?.postMessage(reply)));
});
