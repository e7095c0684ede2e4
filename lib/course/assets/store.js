// The student's work, in the site and in JupyterLab; store.d.ts describes the interface.
(() => {
  const VERSION = 1;
  const BOOK = `unsupervised-book ${VERSION} `;
  /** Notebook 7 may not know which folder it serves until JupyterLab was opened beside it. */
  const UNNAMED = `${BOOK}lab:undefined `;

  /** @param {string} prefix */
  const items = (prefix) => (attempt(() => Object.keys(localStorage)) ?? []).filter((item) => item.startsWith(prefix));
  /** @type {(item: string) => StoredEntry} */
  const parsed = (item) => attempt(() => JSON.parse(localStorage[item])) ?? { at: 0 };

  // What tells two books on one host apart: the site's folder, or the one JupyterLab serves.
  function home() {
    const lab = document.getElementById("jupyter-config-data")?.textContent;
    if (!lab) return new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src).pathname;
    const { serverRoot } = JSON.parse(lab);
    if (serverRoot !== undefined) return `lab:${encodeURIComponent(serverRoot)}`;
    const named = items(`${BOOK}lab:`).filter((item) => !item.startsWith(UNNAMED));
    const [latest = UNNAMED] = named.sort((a, b) => parsed(b).at - parsed(a).at);
    return latest.split(" ")[2];
  }

  // One item a key, so that tabs cannot overwrite each other's other keys.
  const PREFIX = `${BOOK}${home()} `;
  const adoptsUnnamed = PREFIX.startsWith(`${BOOK}lab:`) && PREFIX !== UNNAMED;
  /** @type {Map<string, string>} What the browser refused to keep. */
  const unsaved = new Map();
  /** @type {Set<Parameters<Window["bookStore"]["subscribe"]>[0]>} */
  const listeners = new Set();

  /**
   * A browser may forbid storage, or have no room left.
   * @template T
   * @param {() => T} action
   */
  function attempt(action) {
    try {
      return action();
    } catch {
      return undefined;
    }
  }

  /** @param {string} key */
  const read = (key) => unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? null;

  /**
   * @param {string} key
   * @param {string | null} text
   */
  function write(key, text) {
    const written = attempt(() => {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      return localStorage instanceof Storage;
    });
    if (written || text === null) unsaved.delete(key);
    return written ?? false;
  }

  /**
   * @param {string} key
   * @returns {StoredEntry | undefined}
   */
  const entry = (key) => attempt(() => JSON.parse(read(key) ?? "")) ?? undefined;

  function keys(prefix = "") {
    const saved = items(PREFIX).map((item) => item.slice(PREFIX.length));
    return [...new Set([...saved, ...unsaved.keys()])].filter((key) => key.startsWith(prefix)).sort();
  }

  /**
   * @param {string[]} changed
   * @param {boolean} elsewhere
   */
  function announce(changed, elsewhere) {
    for (const key of changed) for (const listener of listeners) listener(key, { elsewhere });
  }

  function warn() {
    const words = document.querySelector("[data-store-warning]")?.getAttribute("data-store-warning");
    if (!words || document.querySelector(".store-warning")) return;
    const { message, close } = JSON.parse(words);
    const box = Object.assign(document.createElement("div"), { className: "store-warning", role: "alert" });
    const text = box.appendChild(document.createElement("p"));
    const button = box.appendChild(document.createElement("button"));
    function reword() {
      text.textContent = window.bookLanguage.pick(message);
      button.textContent = window.bookLanguage.pick(close);
    }
    reword();
    document.addEventListener("book-language", reword);
    button.addEventListener("click", () => (box.hidden = true));
    document.body.append(box);
  }

  window.bookStore = {
    version: VERSION,
    keys,
    get: (key) => entry(key)?.value,
    changedAt: (key) => entry(key)?.at,
    set(key, value) {
      const text = JSON.stringify({ at: Date.now(), value });
      const written = write(key, text);
      if (!written) {
        unsaved.set(key, text);
        warn();
      }
      announce([key], false);
      return written;
    },
    remove(key) {
      write(key, null);
      announce([key], false);
    },
    merge(entries) {
      const newer = Object.keys(entries).filter((key) => (entries[key]?.at ?? Infinity) > (entry(key)?.at ?? -1));
      const before = newer.map(read);
      const failed = newer.findIndex((key) => !write(key, entries[key] && JSON.stringify(entries[key])));
      if (failed >= 0) {
        // Backwards, so that each old value finds the room that it had.
        for (let at = failed - 1; at >= 0; at--) {
          const text = before[at];
          if (!write(newer[at], text) && text) unsaved.set(newer[at], text);
        }
        return null;
      }
      announce(newer, true);
      return newer.length;
    },
    erase() {
      const all = keys();
      for (const key of all) write(key, null);
      for (const item of adoptsUnnamed ? items(UNNAMED) : []) localStorage.removeItem(item);
      announce(all, true);
    },
    adoptUnnamed(join) {
      // They stay, since they may belong to several books. Each book takes each of them once.
      const mark = `adopted ${PREFIX}`;
      const fresh = adoptsUnnamed ? items(UNNAMED).filter((item) => parsed(item).at > Number(localStorage[mark] ?? 0)) : [];
      if (!fresh.length) return;
      const entries = Object.fromEntries(fresh.map((item) => [item.slice(UNNAMED.length), parsed(item)]));
      if (this.merge(join(entries)) === null) return;
      attempt(() => (localStorage[mark] = Math.max(...fresh.map((item) => parsed(item).at))));
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };

  window.addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) announce([key.slice(PREFIX.length)], true);
  });

  // A page that Back brings out of the browser's cache has missed those events.
  /** @type {Map<string, string | null>} */
  let whenLeft = new Map();
  window.addEventListener("pagehide", () => (whenLeft = new Map(keys().map((key) => [key, read(key)]))));
  window.addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    const known = [...new Set([...whenLeft.keys(), ...keys()])];
    announce(
      known.filter((key) => read(key) !== whenLeft.get(key)),
      true,
    );
  });
})();
