// MathJax typesets only the languages and sections on show, and others when the reader turns to them.
// Its settings are in the page by now, and its deferred script has not yet run.
document.addEventListener(
  "readystatechange",
  () => {
    if (!Reflect.has(window, "MathJax")) return;

    /** @param {any} page MathJax's document, with the formulas that it has just found */
    function skipHidden({ math }) {
      const hidden = window.bookLanguage.hidden().map((code) => `body [lang="${code}"]`);
      /** @param {Element | null} place */
      const isHidden = (place) =>
        (hidden.length && place?.closest(hidden.join())) || (window.bookRoute.hides(place) && !place?.closest("h2, h3, h4"));
      math.remove(...[...math].filter((each) => !each.typesetRoot && isHidden(each.start.node.parentElement)));
    }
    const AFTER_FINDING = 11;
    MathJax.options.renderActions = { ...MathJax.options.renderActions, skipHidden: [AFTER_FINDING, skipHidden, "", false] };

    let choice = document.documentElement.dataset.language;
    document.addEventListener("book-language", () => {
      if (choice === document.documentElement.dataset.language || !MathJax.startup?.promise) return;
      choice = document.documentElement.dataset.language;
      window.quizPage.typeset();
    });
    document.addEventListener("book-unfolded", () => MathJax.startup?.promise && window.quizPage.typeset());
  },
  { once: true },
);
