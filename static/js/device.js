// What the phone itself can do. Over plain HTTP most of these APIs are missing, and play goes on without them.

/** An iPhone or iPad's browser, as opposed to the app on its home screen. */
export const inSafari = () =>
  /** @type {{standalone?: boolean}} */ (navigator).standalone === false && navigator.maxTouchPoints > 0;

let wantsAwake = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  wantsAwake = wanted;
  if (wanted && !document.hidden) {
    // Safari refuses until the first tap, so a refusal leaves it to be asked again.
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => (wakeLock = undefined));
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}
document.addEventListener("visibilitychange", () => keepAwake(wantsAwake));

let askedToPersist = false;

/** Asks the browser not to clear our storage when space runs short. */
export function persist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

/** @param {string} text @returns {Promise<boolean>} whether it was copied */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement;
    const box = Object.assign(document.createElement("textarea"), {
      value: text,
      className: "hidden",
      readOnly: true,
    });
    document.body.append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
