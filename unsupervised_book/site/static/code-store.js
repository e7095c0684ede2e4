// The student's code in the store; code-store.d.ts describes the interface.
(() => {
  const store = window.bookStore;
  /** Edition 2.1.0 saved the code of every exercise under this one key. */
  const NAMELESS = "exercise/";

  /** @param {unknown} code */
  const defined = (code) => [...`${code}`.matchAll(/^(?:def +(\w+)|(\w+) *= *lambda\b)/gm)].map((found) => found[1] ?? found[2]);

  window.bookCode = { key: (name) => `exercise/${name}`, defined };

  /** Give that code to each exercise whose function it defines. If there is none, it stays. */
  function handOut() {
    const { code, checked, passed } = store.get(NAMELESS) ?? {};
    const at = store.changedAt(NAMELESS);
    if (typeof code !== "string" || at === undefined) return;
    /** @param {unknown} text */
    const owners = (text) => window.bookPython.exercises.filter((name) => defined(text).includes(name));
    /** @type {Record<string, StoredEntry>} */
    const entries = {};
    // The code last checked may belong to another exercise than the code last typed.
    for (const text of [checked, code]) {
      for (const name of owners(text)) {
        // Nothing tells which of two functions the verdict was about.
        const verdict = passed === true && owners(checked).join() === name ? { checked, passed } : {};
        entries[window.bookCode.key(name)] = { at, value: { code: text, ...verdict } };
      }
    }
    if (store.merge(window.bookMerge.entries(entries)) === null) return;
    // What has been handed out must go, or it would return after a Reset.
    if (owners(code).length) store.remove(NAMELESS);
    else if (owners(checked).length) store.set(NAMELESS, { code });
  }

  document.addEventListener("DOMContentLoaded", () => {
    handOut();
    store.subscribe((key) => key === NAMELESS && handOut());
  });
})();
