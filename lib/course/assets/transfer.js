// Export, import and erase, in the site and in JupyterLab. transfer.py writes the controls
// and every message; docs/progress.md describes the file.
(() => {
  const FORMAT = "unsupervised-book-progress";
  const store = window.bookStore;

  /** @param {any} value */
  const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

  /**
   * Export and import ask the same of an entry, and nothing of its key, so every export opens.
   * @param {any} entry
   */
  const isEntry = (entry) => isObject(entry) && Number.isFinite(entry.at) && entry.value !== undefined;

  /**
   * A round stays on its device, or an import would end the one that is being played there.
   * @param {unknown} key
   */
  const travels = (key) => !/^round(\/|$)/.test(`${key}`);

  /** @type {Window["bookTransfer"]["tell"]} */
  function tell(panel, name, values = {}) {
    for (const message of panel.querySelectorAll("[data-message]")) {
      message.toggleAttribute("hidden", message.getAttribute("data-message") !== name);
    }
    for (const slot of panel.querySelectorAll("[data-slot]")) {
      const value = values[slot.getAttribute("data-slot") ?? ""] ?? "";
      slot.textContent = typeof value === "function" ? value(slot.closest("[lang]")?.getAttribute("lang") ?? "en") : `${value}`;
    }
  }

  function exported() {
    const entries = store.keys().map((key) => [key, { at: store.changedAt(key), value: store.get(key) }]);
    const readable = entries.filter(([key, entry]) => travels(key) && isEntry(entry));
    return JSON.stringify({ format: FORMAT, version: store.version, entries: Object.fromEntries(readable) });
  }

  function save() {
    const download = `${FORMAT}-${new Date().toISOString().slice(0, 10)}.json`;
    const href = URL.createObjectURL(new Blob([exported()], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download }).click();
    document.dispatchEvent(new Event("book-exported"));
    return download;
  }

  /**
   * The file's entries, or the name of the message that says why it is refused.
   * @param {File} file
   * @param {number} limit
   * @returns {Promise<Record<string, StoredEntry> | string>}
   */
  async function entriesOf(file, limit) {
    if (file.size > limit) return "oversized";
    let text = "";
    let data;
    try {
      data = JSON.parse((text = await file.text()));
    } catch {
      return !text || text.includes(FORMAT) ? "damaged" : "foreign";
    }
    if (data?.format !== FORMAT) return "foreign";
    if (data.version > store.version) return "newer";
    const whole = data.version === store.version && isObject(data.entries) && Object.values(data.entries).every(isEntry);
    return whole ? Object.fromEntries(Object.entries(data.entries).filter(([key]) => travels(key))) : "damaged";
  }

  /** @type {(panel: Element, file: File) => Promise<void>} */
  async function takeIn(panel, file) {
    const entries = await entriesOf(file, Number(panel.querySelector("input")?.dataset.limit));
    if (typeof entries === "string") return tell(panel, entries, { file: file.name });
    const count = store.merge(window.bookMerge.work(entries));
    tell(panel, count === null ? "no-room" : count ? "imported" : "nothing-new", { file: file.name, count: count ?? 0 });
  }

  /**
   * The clipboard is all that Safari shares with an app installed from it, besides files.
   * @type {(panel: Element, action: "copy" | "paste") => Promise<void>}
   */
  async function useClipboard(panel, action) {
    try {
      if (action === "paste") return takeIn(panel, new File([await navigator.clipboard.readText()], ""));
      await navigator.clipboard.writeText(exported());
      tell(panel, "copied");
    } catch {
      tell(panel, "no-clipboard");
    }
  }

  document.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const panel = target.closest(".transfer");
    const file = target.files?.[0];
    if (!panel || !file) return;
    await takeIn(panel, file);
    target.value = ""; // or the same file could not be chosen again
  });

  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest(".transfer button") : null;
    const panel = button?.closest(".transfer");
    if (!button || !panel) return;
    const action = button.getAttribute("value");
    /** @param {string} value */
    const focus = (value) => /** @type {HTMLElement} */ (panel.querySelector(`[value="${value}"]`)).focus();
    if (action === "export") tell(panel, "exported", { file: save() });
    else if (action === "copy" || action === "paste") useClipboard(panel, action);
    else if (action === "import") panel.querySelector("input")?.click();
    else if (action === "ask") {
      tell(panel, "ask");
      focus("keep");
    } else {
      if (action === "erase") store.erase();
      tell(panel, action === "erase" ? "erased" : "");
      focus("ask");
    }
  });

  window.bookTransfer = { tell, save };
})();
