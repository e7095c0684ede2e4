// "Try it" under a listing: the listing in an editor, run by the Python in the page.
(() => {
  const RUN = "lib.course.trials.page_run:run_code";

  /**
   * From `Trial.declare` in lib/course/trials/trial.py.
   * @typedef {{ name: string, modules: string[], code: string, suggestion: string, edit: [string, string], printed: string }} Declaration
   */

  /**
   * @param {HTMLElement} place
   * @param {Declaration} declaration
   */
  function setUp(place, declaration) {
    const { call, prepare, worded } = window.bookPython;
    const { name, modules, code: starter, suggestion, edit, printed } = declaration;
    const page = location.pathname.replace(/.*\/|\.html$/g, "");
    const step = [...modules.slice(0, 1), name].join("."); // two methods may each have an `e_step`
    place.id = `try-${step}`;
    place.innerHTML = `<div class="suggestion">${suggestion}</div>`; // the book's own words
    const [question] = place.children;

    const panel = window.bookPanel(place, {
      name,
      key: `trial/${page}/${step}`,
      starter,
      words: { submit: "run", keys: "runKeys" },
      onUse() {},
      onSubmit: run,
      onChange: () => (panel.save(), offerEdit()),
      onRestore: () => (offerEdit(), window.bookPlaygrounds?.release(place)),
    });
    const editButton = Object.assign(worded("button", "suggest"), { className: "suggest", onclick: applyEdit });
    panel.actions.firstElementChild?.after(editButton);

    function offerEdit() {
      const code = panel.editor.read();
      editButton.hidden = !code.includes(edit[0]) || (edit[1].includes(edit[0]) && code.includes(edit[1]));
    }

    async function applyEdit() {
      const hadEdits = panel.editor.read() !== starter;
      panel.editor.write(panel.editor.read().replace(edit[0], () => edit[1]));
      panel.save();
      /** @type {HTMLElement} */ (editButton.previousElementSibling).focus(); // this button goes
      offerEdit();
      await run();
      if (hadEdits) panel.result.append(worded("p", "keptEdits"));
    }

    async function run() {
      const code = panel.editor.read();
      if (code !== starter) panel.actions.before(question); // to be read with its answer
      panel.actions.scrollIntoView({ block: "nearest" }); // a listing can be longer than the screen
      const answer = await panel.run((options) => call(RUN, [declaration, code], options));
      if (!answer?.edited || answer.html) return;
      if (!answer.printed) panel.notice("open", "silent");
      else if (code !== starter) panel.print(printed, "original");
      if (code !== panel.editor.read()) return;
      const link = window.bookPlaygrounds?.offer({ place, declaration, code, edited: answer.edited });
      if (link) panel.result.append(link);
    }

    panel.restore();
    panel.editor.enrich();
    prepare(RUN, [declaration, starter]);
  }

  /** @param {HTMLElement} button */
  async function toggle(button) {
    const { data, unavailableSides, worded } = window.bookPython;
    const line = /** @type {HTMLElement} */ (button.parentElement);
    const opens = button.ariaExpanded !== "true";
    button.ariaExpanded = String(opens);
    const present = line.previousElementSibling;
    if (present instanceof HTMLElement && present.matches(".trial")) {
      // An editor is kept, and a message is not: the next tap tries again.
      if (present.matches(".code-panel")) present.hidden = !opens;
      else present.remove();
      return (opens ? present : line).scrollIntoView({ block: opens ? "start" : "nearest" });
    }
    const place = Object.assign(document.createElement("div"), { className: "trial screen-only", tabIndex: -1 });
    line.before(place);
    /** @param {Record<string, string>} sides */
    const refuse = (sides) => place.append(Object.assign(worded("div", sides), { className: "verdict open", role: "status" }));
    if (unavailableSides) return refuse(unavailableSides);
    const declaration = await data(button.dataset.python ?? "").catch((/** @type {PythonError} */ error) => refuse(error.sides));
    if (!declaration || !place.isConnected) return;
    setUp(place, /** @type {Declaration} */ (declaration));
    place.focus({ preventScroll: true }); // not the editor, for which a phone would open its keyboard
    place.scrollIntoView();
  }

  document.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest?.("button.try-it");
    if (button instanceof HTMLElement) toggle(button);
  });
})();
