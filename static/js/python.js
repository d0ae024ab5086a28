// Runs Python in a worker, and is its watchdog: PyScript says nothing when a start fails or a worker dies.
import { precompile } from "./precompile.js";
import { showFailure, showProgress, showRunning } from "./status.js";

/** @typedef {import("./status.js").Cause} Cause */
/** @typedef {{progress?: number, cause?: Cause, detail?: string, wantsWasm?: boolean}} Report from interpreter.js */

const RESTARTS = 3;
const RESTART_DELAY_MS = 500;
const SECONDS_TO_START = 30;
const SECONDS_TO_ANSWER = 15;
const CHARACTERS_A_SECOND = 500_000;
const SECONDS_TO_FORGIVE = 60;

/** Python died or hung before it answered. The watchdog has already told the user. */
export class PythonDown extends Error {}

/** @type {Run | undefined} */
let current;
let failures = 0;
let everUp = false;
// Whether the HTTP cache may hold a bad copy of a file.
let recheck = false;
/** @type {Promise<typeof import("./pyscript.js")> | undefined} */
let pyscript;
let pyscriptFailures = 0;

const address = (/** @type {string} */ name) => new URL(name, import.meta.url).href;

function loadPyScript() {
  // A browser remembers a failed import for good, so a retry needs a new address.
  pyscript ??= import(address(PYSCRIPT.core + (pyscriptFailures ? `?retry=${pyscriptFailures}` : "")));
  return pyscript.catch((error) => {
    pyscript = undefined;
    pyscriptFailures++;
    throw error;
  });
}

/** One worker's life, from its launch to its failure. */
class Run {
  /** @type {import("./pyscript.js").PythonWorker | undefined} */
  worker;
  /** @type {Set<{seconds: number, reject(error: Error): void}>} */
  unanswered = new Set();
  /** @type {"starting" | "running" | "over"} */
  stage = "starting";
  wasm = precompile(address(PYSCRIPT.wasm));
  up = false;
  silentSeconds = 0;
  soundSeconds = 0;
  // Counting ticks, not reading the clock, means that time spent asleep in a pocket is not taken for a hang.
  clock = setInterval(() => this.tick(), 1000);

  /** @param {() => Promise<void>} onUp */
  constructor(onUp) {
    this.onUp = onUp;
  }

  async start() {
    const [{ launch }, text] = await Promise.all([
      loadPyScript().catch((error) => this.stop("network", error)),
      this.download(PYSCRIPT.config),
      this.download(PYSCRIPT.main),
    ]);
    const config = { text, url: address(PYSCRIPT.config), recheck };
    await launch(address(PYSCRIPT.main), config, (worker) => this.watch(worker)).catch((error) =>
      this.stop(this.worker ? "network" : "damaged", error),
    );
    if (this.stage === "over") return;
    this.stage = "running";
    await this.onUp().catch((error) => this.stop("code", error));
    if (this.stage !== "running") return;
    this.up = everUp = true;
    showRunning();
  }

  /** @param {string} name */
  async download(name) {
    const cache = recheck ? "no-cache" : "force-cache";
    const response = await fetch(address(name), { cache }).catch((error) => this.stop("network", error));
    if (!response.ok) return this.stop("missing", `${response.status} for ${response.url}`);
    return response.text().catch((error) => this.stop("network", error));
  }

  /** @param {import("./pyscript.js").PythonWorker} worker */
  watch(worker) {
    if (this.stage === "over") return worker.terminate();
    this.worker = worker;
    worker.addEventListener("message", (/** @type {MessageEvent<Report>} */ { data }) => {
      if (data.cause) this.stop(data.cause, data.detail);
      else if (data.wantsWasm) {
        // If the browser cannot pass compiled code on, the worker compiles its own.
        this.wasm.then((wasm) => worker.postMessage({ wasm })).catch(() => worker.postMessage({}));
      } else if (data.progress && this.stage === "starting") {
        this.silentSeconds = 0;
        showProgress(data.progress);
      }
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.stop(this.up ? "crashed" : "device", event.message);
    });
  }

  /**
   * @param {string} event
   * @returns {Promise<string>}
   */
  ask(event) {
    return new Promise((resolve, reject) => {
      if (this.stage !== "running" || !this.worker) return reject(new PythonDown("Python is not running"));
      if (!this.unanswered.size) this.silentSeconds = 0;
      const question = { seconds: SECONDS_TO_ANSWER + event.length / CHARACTERS_A_SECOND, reject };
      this.unanswered.add(question);
      this.worker.sync.handle(event).then(
        (reply) => {
          this.unanswered.delete(question);
          this.silentSeconds = 0;
          resolve(reply);
        },
        (error) => this.stop(this.up ? "crashed" : "code", error),
      );
    });
  }

  tick() {
    if (document.hidden) return;
    this.silentSeconds++;
    if (this.up && ++this.soundSeconds === SECONDS_TO_FORGIVE) failures = 0;
    // Each failure buys the next start more time, in case the phone or its network is merely slow.
    if (this.stage === "starting" && this.silentSeconds > SECONDS_TO_START * (failures + 1))
      this.stop("stalled");
    const [oldest] = this.unanswered;
    if (oldest && this.silentSeconds > oldest.seconds) this.stop("hung");
  }

  /**
   * Ends this run, says why and arranges the next. The promise never settles, which halts `start`.
   * @param {Cause} cause
   * @param {unknown} [detail] for the console only
   * @returns {Promise<never>}
   */
  stop(cause, detail = "") {
    if (this.stage !== "over") {
      this.stage = "over";
      console.warn(`Python is down (${cause}).`, detail);
      clearInterval(this.clock);
      this.worker?.terminate();
      for (const { reject } of this.unanswered) reject(new PythonDown(cause));
      recover(cause, this.onUp);
    }
    return new Promise(() => {});
  }
}

/**
 * @param {Cause} cause
 * @param {() => Promise<void>} onUp
 */
function recover(cause, onUp) {
  recheck = cause === "damaged" || cause === "missing";
  if (failures < RESTARTS) {
    showFailure(cause);
    setTimeout(runPython, RESTART_DELAY_MS * 2 ** failures++, onUp);
    return;
  }
  showFailure(cause, () => {
    // A page that never started has nothing to lose, and may be an old one whose files have left the server.
    if (!everUp) return location.reload();
    failures = 0;
    recover(cause, onUp);
  });
}

/**
 * Starts Python, and starts it again whenever it fails.
 * @param {() => Promise<void>} onUp called after every start; Python counts as ready once it resolves
 */
export function runPython(onUp) {
  current = new Run(onUp);
  current.start();
}

/**
 * Python's reply to an event. Rejects with `PythonDown` if there will be none.
 * @param {string} event
 * @returns {Promise<string>}
 */
export function ask(event) {
  return current ? current.ask(event) : Promise.reject(new PythonDown("Python has not been started"));
}
