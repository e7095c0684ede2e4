// MathJax typesets only the languages on show, and another when the reader turns to it.
// Its settings are in the page by now, and its deferred script has not yet run.
document.addEventListener(
  "readystatechange",
  () => {
    if (!Reflect.has(window, "MathJax")) return;

    /** @param {any} page MathJax's document, with the formulas that it has just found */
    function skipHidden({ math }) {
      const hidden = window.bookLanguage.hidden().map((code) => `body [lang="${code}"]`);
      if (!hidden.length) return;
      math.remove(...[...math].filter((each) => !each.typesetRoot && each.start.node.parentElement?.closest(hidden.join())));
    }
    const AFTER_FINDING = 11;
    MathJax.options.renderActions = { ...MathJax.options.renderActions, skipHidden: [AFTER_FINDING, skipHidden, "", false] };

    let choice = document.documentElement.dataset.language;
    document.addEventListener("book-language", () => {
      if (choice === document.documentElement.dataset.language || !MathJax.startup?.promise) return;
      choice = document.documentElement.dataset.language;
      window.quizPage.typeset();
    });
  },
  { once: true },
);
