// Typesets each formula as it nears the screen, and all of them for print.
// A page without a formula never loads MathJax.
(() => {
  const script = new URL("mathjax/tex-chtml.js", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const BLOCKS = "article :is(h2, h3, h4, .pair, .cell, div.math)";
  /** @type {Set<Element>} */
  const waiting = new Set();
  /** @type {Promise<unknown> | undefined} MathJax's jobs must take turns. */
  let jobs;

  const nearby = new IntersectionObserver(
    (entries) => {
      const near = entries.filter((entry) => entry.isIntersecting).map((entry) => entry.target);
      if (near.length) inTurn(() => keepingPlace(() => typeset(near)));
    },
    { rootMargin: "100% 0px" },
  );

  /** @param {() => unknown} job */
  const inTurn = (job) => (jobs = (jobs ?? load()).then(job, job));

  function load() {
    const options = { enableMenu: false, renderActions: window.bookFormulaLines }; // its menu is a stop for Tab
    // formula-fonts.css has them. Declared this late, they would lay the whole page out again.
    const ready = () => ((MathJax._.output.chtml.fonts.tex_ts.TeXFont.defaultFonts = {}), MathJax.startup.defaultReady());
    Object.assign(window, { MathJax: { ...MathJax, startup: { typeset: false, ready }, options: { ...MathJax.options, ...options } } });
    const loaded = new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src: script, onload })));
    return loaded.then(() => MathJax.startup.promise);
  }

  /** @param {Element[]} formulas */
  function take(formulas) {
    MathJax.typesetClear(); // or it would go through all earlier ones again
    for (const formula of formulas) nearby.unobserve(formula);
    return formulas.filter((formula) => waiting.delete(formula) && formula.isConnected);
  }

  /** @param {Element[]} formulas */
  function typeset(formulas) {
    const due = take(formulas);
    if (due.length) MathJax.typeset(due);
  }

  /**
   * Others may build on these, and the extensions that they load could not be awaited in print.
   * @param {Element[]} formulas
   */
  function typesetDefinitions(formulas) {
    const autoloaded = Object.values(MathJax.startup.input[0].parseOptions.options.autoload).flat(2);
    const defines = new RegExp(`[\\\\{](?:${[...autoloaded, "DeclareMathOperator", "label", "require"].join("|")})\\b`);
    const due = take(formulas.filter((formula) => defines.test(formula.textContent ?? "")));
    return due.length && MathJax.typesetPromise(due);
  }

  /**
   * Formulas above the screen change their height, which Safari does not make up for.
   * @param {() => void} change
   */
  function keepingPlace(change) {
    const top = (/** @type {Element} */ element) => element.getBoundingClientRect().top;
    const marks = [":target", "article :focus", "mark.found", BLOCKS].flatMap((kind) => [...document.querySelectorAll(kind)]);
    const held = marks.find((element) => top(element) > 0 && top(element) < innerHeight);
    const before = held ? top(held) : 0;
    change();
    if (held && scrollY && Math.abs(top(held) - before) >= 1) scrollBy({ top: top(held) - before, behavior: "instant" });
  }

  /** @param {Element} parent */
  function watch(parent) {
    const formulas = [parent, ...parent.querySelectorAll(".math")].filter((each) => each.matches(".math:not(:has(mjx-container))"));
    if (!formulas.length) return;
    for (const formula of formulas) {
      waiting.add(formula);
      nearby.observe(formula);
    }
    inTurn(() => typesetDefinitions(formulas));
  }

  function typesetShown() {
    const hidden = window.bookLanguage.hidden().map((code) => `body [lang="${code}"]`);
    if (Reflect.get(window, "MathJax")?.typeset) typeset([...waiting].filter((formula) => !hidden.some((side) => formula.closest(side))));
  }

  document.addEventListener("DOMContentLoaded", () => {
    watch(document.body);
    new MutationObserver((changes) => {
      for (const added of changes.flatMap((change) => [...change.addedNodes])) if (added instanceof Element) watch(added);
    }).observe(document.body, { childList: true, subtree: true });
  });
  window.addEventListener("beforeprint", typesetShown);
  window.bookFormulas = {
    async typesetAll() {
      await jobs;
      typesetShown();
      await document.fonts.ready;
    },
  };
})();
