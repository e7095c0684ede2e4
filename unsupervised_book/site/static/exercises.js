// Gives each code exercise an editor, and checks it with the Python in the page.
(() => {
  const CHECKER = "lib.course.exercises.page_check";

  /** @typedef {{ declaration: string, read(): string }} Editor */
  /** @type {Editor[]} */
  const editors = [];

  /**
   * The page's other editors whose functions the code calls, directly or not, in order.
   * @param {Editor} own
   */
  function lenders(own) {
    const { defined } = window.bookCode;
    const needed = new Set([own]);
    for (const editor of needed) {
      const known = [...needed].flatMap((each) => defined(each.read()));
      const words = new Set(editor.read().replace(/#.*/g, "").match(/\w+/g));
      const isWanted = (/** @type {string} */ name) => words.has(name) && !known.includes(name);
      for (const other of editors) if (defined(other.read()).some(isWanted)) needed.add(other);
    }
    return editors.filter((editor) => editor !== own && needed.has(editor));
  }

  /** @param {HTMLElement} place */
  function setUp(place) {
    const { call, data, prepare } = window.bookPython;
    const { exercise: name = "", declaration = "" } = place.dataset;
    const key = window.bookCode.key(name);
    const listing = place.closest(".cell")?.querySelector(".cell_input");
    const source = listing?.querySelector(".highlight:not(.alone) > pre")?.textContent ?? "";
    const starter = `${source.replace(/^\w+\.check\(\w+\)$/m, "").trimEnd()}\n`;
    listing?.classList.add("in-editor");

    place.replaceChildren();
    const panel = window.bookPanel(place, {
      name,
      key,
      starter,
      words: { submit: "check", keys: "keys" },
      onUse: () => data(declaration).then((known) => prepare(`${CHECKER}:rehearse`, [known]), () => {}),
      onSubmit: check,
      onChange: edited,
      onRestore: (busy) => busy || recall(),
    });
    const { editor, result, notice } = panel;
    const own = { declaration, read: editor.read };
    editors.push(own);

    function recall() {
      const { checked, passed, solved } = window.bookStore.get(key) ?? {};
      if (checked === editor.read()) notice(passed === true ? "right" : "wrong", passed === true ? "passed" : "failed");
      else if (solved === editor.read()) notice("right", "passed");
    }

    /** @param {{ checked?: string, passed?: boolean }} verdict */
    function save({ checked, passed }) {
      // Trying out another version does not undo a pass.
      const earlier = window.bookMerge.passedCode(window.bookStore.get(key));
      panel.save({ checked, passed: passed === true, solved: passed || earlier === checked ? undefined : earlier });
    }

    function edited() {
      save(window.bookStore.get(key) ?? {});
      // A ✓ would vouch for code that was never checked. A complaint helps while mending.
      if (result.querySelector(".verdict.right")) result.replaceChildren();
    }

    async function check() {
      const code = editor.read();
      const verdict = await panel.run(async (options) => {
        const borrowed = await Promise.all(lenders(own).map(async (each) => [await data(each.declaration), each.read()]));
        return call(`${CHECKER}:check_source`, [await data(declaration), code, borrowed], options);
      });
      if (!verdict) return;
      if (verdict.state !== "open") save({ checked: code, passed: verdict.state === "right" });
      if (code !== editor.read()) notice("open", "changed");
    }

    panel.restore();
  }

  document.addEventListener("DOMContentLoaded", () => {
    for (const place of document.querySelectorAll(".exercise-check")) {
      if (place instanceof HTMLElement && window.bookPython.offer(place)) setUp(place);
    }
  });
})();
