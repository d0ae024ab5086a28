// Filters the Rules tab as you type. Its words and spellings come from the page.

/** Lower-case words without accents or punctuation, each after a space. @param {string} text */
function plain(text) {
  const letters = text.normalize("NFKD").toLowerCase().replaceAll("œ", "oe");
  return ` ${letters
    .replace(/[\p{M}\p{Cf}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()}`;
}

/** Unlike textContent, this keeps neighbouring cells apart. @param {Node} node @returns {string} */
function wordsOf(node) {
  return node.nodeValue ?? Array.from(node.childNodes, wordsOf).join(" ");
}

export function setUpSearch() {
  const field = /** @type {HTMLInputElement} */ (document.getElementById("rules-query"));
  const status = /** @type {HTMLElement} */ (document.getElementById("rules-found"));
  const book = /** @type {HTMLElement} */ (document.getElementById("rules-book"));
  /** @type {[string, string][]} */
  const spellings = Object.entries(JSON.parse(field.dataset.spellings ?? "{}"));

  /** @param {string} text @param {string[]} words */
  function holds(text, words) {
    let all = plain(text);
    for (const [ours, others] of spellings) if (all.includes(ours)) all += ` ${others}`;
    // A short word must begin one, or "AP" would find "gap".
    return words.every((word) => all.includes(word.length < 4 ? ` ${word}` : word));
  }

  /** Lower is better; 0 is no match. @param {HTMLElement} entry @param {string[]} words */
  function rank(entry, words) {
    const title = entry.querySelector("h3")?.textContent ?? "";
    const joined = plain(title).replaceAll(" ", "");
    if (holds(`${title} ${joined}`, words)) return plain(title).split(" ").length - 1 <= words.length ? 1 : 2;
    const named = `${title} ${entry.dataset.aliases ?? ""}`;
    if (holds(named, words)) return 3;
    // Read afresh each time, since the settings rewrite some passages.
    return holds(`${named} ${wordsOf(entry)}`, words) ? 4 : 0;
  }

  function filter() {
    const typed = plain(field.value).split(" ").filter(Boolean);
    // Plurals find their singulars.
    const words = typed.map((word) => word.replace(/(?<=...)(ie)?s$/, ""));
    let found = 0;
    for (const entry of book.querySelectorAll("article")) {
      const place = words.length && entry.matches(".entry") ? rank(entry, words) : 0;
      entry.classList.toggle("found", place > 0);
      entry.style.setProperty("--rank", String(place));
      if (place) found += 1;
    }
    book.classList.toggle("filtered", words.length > 0);
    const message = status.dataset[["none", "one"][found] ?? "many"] ?? "";
    status.textContent = words.length ? message.replace("#", String(found)) : "";
  }

  /** Clears a filter that hides the entry at this address. @param {string} hash */
  function reveal(hash) {
    const entry = document.getElementById(hash.slice(1));
    if (!entry?.matches(".filtered > :not(.found)")) return;
    field.value = "";
    filter();
    entry.scrollIntoView();
  }

  field.addEventListener("input", () => {
    filter();
    field.closest("main")?.scrollTo(0, 0);
  });
  // Enter puts a phone's keyboard away, so that the matches can be seen.
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && matchMedia("(pointer: coarse)").matches) field.blur();
  });
  // A link to the address already shown changes no hash, so clicks are watched too.
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element) reveal(target.closest("a")?.getAttribute("href") ?? "");
  });
  addEventListener("hashchange", () => reveal(location.hash));
  if (field.value) filter();
}
