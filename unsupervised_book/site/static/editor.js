// A field for Python code: a textarea, which becomes CodeMirror when it is first used.
(() => {
  const SYMBOLS = ["(", ")", "[", "]", ":", "=", ",", ".", "_", "-", "+", "*", "/", "@", "<", ">"];

  /** Tells python.css each line's indent. @type {(cm: any, doc: any) => unknown[]} */
  const indents = (cm, doc) =>
    Array.from({ length: doc.lines }, (_, at) => doc.line(at + 1)).map(({ text, from }) =>
      cm.Decoration.line({ attributes: { style: `--indent: ${text.search(/\S|$/)}ch` } }).range(from),
    );

  window.bookEditor = (parent, { name, onUse, onChange, onSubmit }) => {
    const { say, worded } = window.bookPython;
    const area = parent.appendChild(document.createElement("textarea"));
    Object.assign(area, { spellcheck: false, autocapitalize: "off", wrap: "off" });
    area.setAttribute("autocorrect", "off");
    /** @type {any} */
    let view;
    // Tab indents only after a click or an edit, so that tabbing through the page passes.
    let editing = false;
    let composing = false;
    let used = false;

    function use() {
      if (!used) onUse();
      used = true;
    }
    const changed = () => (use(), onChange());

    const read = () => view?.state.doc.toString() ?? area.value;
    const fit = () => (area.rows = area.value.split("\n").length);
    const label = () => (view?.contentDOM ?? area).setAttribute("aria-label", `${say("code")}: ${name}`);

    /** @param {any} cm */
    function upgrade(cm) {
      if (view) return;
      // Replacing the field would cut off a character that is being composed.
      if (composing) return area.addEventListener("compositionend", () => setTimeout(upgrade, 0, cm), { once: true });
      /** @param {(view: any) => boolean} command */
      const whileEditing = (command) => () => editing && command(view);
      const keys = [
        { key: "Tab", run: whileEditing(cm.indentMore), shift: whileEditing(cm.indentLess) },
        { key: "Escape", run: () => (editing = false) },
        ...["Mod-Enter", "Shift-Enter"].map((key) => ({ key, run: () => (onSubmit(), true) })),
      ];
      // Windows reports AltGr, with which a German keyboard types a backslash, as Ctrl+Alt.
      const usual = cm.defaultKeymap.filter((/** @type {{ key?: string }} */ { key }) => !key?.startsWith("Mod-Alt-"));
      const focused = document.activeElement === area;
      view = new cm.EditorView({
        doc: area.value,
        selection: { anchor: area.selectionStart, head: area.selectionEnd },
        extensions: [
          cm.keymap.of([...keys, ...usual, ...cm.historyKeymap]),
          [cm.python(), cm.indentUnit.of("    "), cm.indentOnInput(), cm.bracketMatching()],
          [cm.EditorView.lineWrapping, cm.history(), cm.lineNumbers(), cm.syntaxHighlighting(cm.classHighlighter)],
          cm.EditorView.decorations.compute(["doc"], (/** @type {any} */ { doc }) => cm.Decoration.set(indents(cm, doc))),
          cm.EditorView.updateListener.of((/** @type {any} */ update) => {
            if (!update.docChanged || update.transactions[0].isUserEvent("write")) return;
            editing = true;
            changed();
          }),
        ],
      });
      area.after(view.dom);
      if (focused) view.focus(); // before the textarea goes, or a phone closes its keyboard
      area.remove();
      label();
      addKeys(cm);
    }

    /** What a phone's keyboard lacks, or hides two levels deep. @param {any} cm */
    function addKeys(cm) {
      const bar = Object.assign(document.createElement("div"), { className: "keys" });
      /** @type {(sign: string, command: (view: any) => void, word?: string) => void} */
      const add = (sign, command, word) => {
        const key = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1, value: sign });
        key.append(sign);
        if (word) key.append(Object.assign(worded("span", word), { className: "visually-hidden" }));
        key.onmousedown = (event) => event.preventDefault(); // the code keeps the focus
        key.onclick = () => (command(view), view.focus());
        bar.append(key);
      };
      add("→", cm.indentMore, "indent");
      add("←", cm.indentLess, "dedent");
      for (const sign of SYMBOLS) add(sign, () => view.dispatch(view.state.replaceSelection(sign)));
      add("↶", cm.undo, "undo");
      view.dom.after(bar);
    }

    // The page's shortcuts, such as "/" for the search, know only inputs and textareas.
    parent.addEventListener("keydown", (event) => event.stopPropagation());
    area.addEventListener("compositionstart", () => (composing = true));
    area.addEventListener("compositionend", () => (composing = false));
    parent.addEventListener("pointerdown", () => (editing = true));
    parent.addEventListener("focusout", ({ target }) => target !== area && (editing = false));
    parent.addEventListener("click", use); // "pointerdown" also begins a scroll
    // If the library does not arrive, the textarea serves.
    const enrich = () => void window.bookLibrary("codemirror").then(upgrade, () => {});
    area.addEventListener("focus", enrich);
    area.addEventListener("input", () => (fit(), changed()));
    document.addEventListener("book-language", label);
    label();

    return {
      read,
      enrich,
      write(code) {
        if (code === read()) return;
        view?.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code }, userEvent: "write" });
        area.value = code;
        fit();
      },
    };
  };
})();
