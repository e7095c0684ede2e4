// Gives each code exercise an editor, and checks it with the Python in the page.
(() => {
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
    const { call, data, say, worded, progress } = window.bookPython;
    const { exercise: name = "", declaration = "" } = place.dataset;
    const key = window.bookCode.key(name);
    const listing = place.closest(".cell")?.querySelector(".cell_input");
    const source = listing?.querySelector(".highlight:not(.alone) > pre")?.textContent ?? "";
    const starter = `${source.replace(/^\w+\.check\(\w+\)$/m, "").trimEnd()}\n`;
    listing?.classList.add("in-editor");

    /** @param {string} className */
    const part = (className) => place.appendChild(Object.assign(document.createElement("div"), { className }));
    place.replaceChildren();
    const [field, actions, result] = ["editor", "actions", "result mathjax_ignore"].map(part);
    result.setAttribute("role", "status");
    const editor = window.bookEditor(field, { name, onChange: edited, onSubmit: check });
    const own = { declaration, read: editor.read };
    editors.push(own);
    const checkButton = Object.assign(worded("button", "check"), { className: "check", onclick: check });
    const resetButton = Object.assign(worded("button", "reset"), { className: "reset", onclick: reset });
    const otherButton = Object.assign(worded("button", "other"), { className: "other", onclick: showOther });
    actions.append(checkButton, resetButton, otherButton, worded("small", "keys"));
    let busy = false;

    /** @type {(state: string, words: string | Record<string, string>) => HTMLElement} */
    const notice = (state, words) => Object.assign(worded("div", words), { className: `verdict ${state}` });

    /** The versions that an import has set aside. @returns {string[]} */
    const others = () => [window.bookStore.get(key)?.others].flat().filter((code) => typeof code === "string" && code !== starter);

    function showOther() {
      const [code, ...rest] = others();
      const work = window.bookStore.get(key);
      window.bookStore.set(key, { ...work, code, typedAt: Date.now(), others: [...rest, work.code] });
      restore();
    }

    function restore() {
      otherButton.hidden = !others().length;
      const { code, checked, passed, solved } = window.bookStore.get(key) ?? {};
      editor.write(typeof code === "string" ? code : starter);
      if (busy) return;
      result.replaceChildren();
      if (checked === editor.read()) result.append(passed === true ? notice("right", "passed") : notice("wrong", "failed"));
      else if (solved === editor.read()) result.append(notice("right", "passed"));
    }

    /**
     * The stub and an empty field are nobody's work: saved, they would win over another device's.
     * @param {{ checked?: string, passed?: boolean }} verdict
     */
    function save({ checked, passed }) {
      const code = editor.read();
      const before = window.bookStore.get(key);
      // Checking is not typing: an import keeps the code that was typed last.
      const typedAt = before?.code === code ? (before.typedAt ?? window.bookStore.changedAt(key)) : Date.now();
      // Trying out another version does not undo a pass.
      const earlier = window.bookMerge.passedCode(before);
      const solved = passed || earlier === checked ? undefined : earlier;
      if (code === starter && !others().length) window.bookStore.remove(key);
      else if (code.trim()) window.bookStore.set(key, { ...before, code, typedAt, checked, passed: passed === true, solved });
    }

    function edited() {
      save(window.bookStore.get(key) ?? {});
      // A ✓ would vouch for code that was never checked. A complaint helps while mending.
      if (result.querySelector(".verdict.right")) result.replaceChildren();
    }

    function reset() {
      if (window.bookStore.get(key) && !confirm(say("discard"))) return;
      // Only the code on show goes.
      const kept = others();
      const passed = window.bookMerge.passedCode(window.bookStore.get(key));
      const solved = kept.find((code) => code === passed);
      if (kept.length) window.bookStore.set(key, { code: starter, typedAt: Date.now(), others: kept, solved });
      else window.bookStore.remove(key);
      restore();
    }

    async function check() {
      if (busy) return;
      busy = true;
      checkButton.setAttribute("aria-disabled", "true");
      const code = editor.read();
      let passed = false;
      /** @type {boolean} */
      let judged;
      try {
        const onProgress = progress(result);
        const borrowed = await Promise.all(lenders(own).map(async (each) => [await data(each.declaration), each.read()]));
        const request = [await data(declaration), code, borrowed];
        const verdict = await call("lib.course.exercises.page_check:check_source", request, { onProgress });
        show(verdict);
        passed = verdict.state === "right";
        judged = verdict.state !== "open";
      } catch (error) {
        const { kind, sides, printed } = /** @type {PythonError} */ (error);
        judged = !["download", "start"].includes(kind);
        result.replaceChildren(notice(judged ? "wrong" : "open", sides));
        showPrinted(printed);
      }
      busy = false;
      checkButton.removeAttribute("aria-disabled");
      if (judged) save({ checked: code, passed });
      if (code !== editor.read()) result.replaceChildren(notice("open", "changed"));
    }

    /** @param {{ html: string, printed: string }} verdict */
    function show({ html, printed }) {
      result.innerHTML = html; // the checker has escaped the student's text
      showPrinted(printed);
    }

    /** @param {string} printed */
    function showPrinted(printed) {
      if (!printed) return;
      const output = Object.assign(document.createElement("pre"), { className: "printed", textContent: printed });
      result.append(worded("div", "printed"), Object.assign(output, { tabIndex: 0 }));
    }

    restore();
    window.bookStore.subscribe((changed, { elsewhere }) => elsewhere && changed === key && restore());
  }

  document.addEventListener("DOMContentLoaded", () => {
    for (const place of document.querySelectorAll(".exercise-check")) {
      if (place instanceof HTMLElement && window.bookPython.offer(place)) setUp(place);
    }
  });
})();
