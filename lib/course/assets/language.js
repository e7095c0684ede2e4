// The language switch of the site and of JupyterLab; language.d.ts describes its interface.
(() => {
  const KEY = "book-language";
  const root = document.documentElement;
  const rules = document.head.appendChild(document.createElement("style"));
  /** @type {BookLanguages} */
  let book = { choices: {}, initial: "", written: [], known: [] };

  // A browser may forbid storage; the switch then works for this page only.
  function stored() {
    try {
      return localStorage.getItem(KEY);
    } catch {
      return null;
    }
  }
  /** @param {string} choice */
  function store(choice) {
    try {
      localStorage.setItem(KEY, choice);
    } catch {
      // As above.
    }
  }

  // From file://, Firefox gives each page a storage of its own: links carry the choice.
  function carryAlong() {
    const here = new URL(location.href);
    const carried = here.searchParams.get(KEY);
    if (carried) {
      store(carried);
      here.searchParams.delete(KEY);
      history.replaceState(history.state, "", here);
    }
    /** @param {Event} event */
    function addToLink({ target }) {
      const link = target instanceof Element && target.closest("a[href]:not([download])");
      const choice = stored();
      if (!choice || !(link instanceof HTMLAnchorElement) || link.protocol !== "file:") return;
      if (!link.pathname.endsWith(".html") || link.pathname === here.pathname) return;
      const query = new URLSearchParams(link.search);
      query.set(KEY, choice);
      link.search = query.toString();
    }
    for (const type of ["click", "auxclick", "contextmenu"]) document.addEventListener(type, addToLink, true);
    document.addEventListener("formdata", ({ formData }) => formData.set(KEY, stored() ?? ""), true);
  }

  const shown = () => book.choices[root.dataset.language ?? ""] ?? [];
  const hidden = () => book.known.filter((code) => !shown().includes(code));

  /** @param {Record<string, string>} sides */
  const pick = (sides) => [...new Set(shown().map((code) => sides[code]))].join(" / ");

  function writeRules() {
    const [first, second] = shown();
    const text = [
      ...hidden().map((each) => `body :is([lang="${each}"], .by-${each}) { display: none !important; }`),
      second ? `span[lang="${first}"] ~ span[lang="${second}"] { --book-between: "/ "; }` : "",
      `body .alone:not([lang="${first}"]) { display: none !important; }`,
    ].join("\n");
    if (rules.textContent !== text) rules.textContent = text; // or the whole page is styled again
  }

  /** @param {ParentNode} parent */
  function mark(parent) {
    const choice = root.dataset.language ?? "";
    for (const button of parent.querySelectorAll(".language-switch button")) {
      button.setAttribute("aria-pressed", String(button.getAttribute("value") === choice));
    }
    for (const list of parent.querySelectorAll(".language-switch select")) {
      if (!(list instanceof HTMLSelectElement)) continue;
      const single = list.parentElement?.querySelector("[aria-pressed=true]")?.getAttribute("data-short");
      list.options[0].text = `${single ?? "…"} + …`;
      list.value = single ? "" : choice;
    }
  }

  /** @param {string} [wanted] */
  function apply(wanted) {
    const list = document.querySelector("[data-book-languages]")?.getAttribute("data-book-languages");
    if (list) book = JSON.parse(list);
    if (!book.initial) return;
    const wishes = [wanted, root.dataset.language, stored(), navigator.language, navigator.language.split("-")[0]];
    const choice = wishes.find((wish) => wish && Object.hasOwn(book.choices, wish)) ?? book.initial;
    root.dataset.language = choice;
    root.toggleAttribute("data-side-by-side", shown().length > 1);
    root.toggleAttribute("data-as-written", book.written.every((code) => shown().includes(code)));
    writeRules();
    mark(document);
    document.dispatchEvent(new CustomEvent("book-language", { detail: choice }));
  }

  /** @param {string | null | undefined} choice */
  function choose(choice) {
    if (!choice) return;
    store(choice);
    apply(choice);
  }

  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element) choose(target.closest(".language-switch button")?.getAttribute("value"));
  });
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.closest(".language-switch")) choose(target.value);
  });
  document.addEventListener("DOMContentLoaded", () => apply());

  const pagesApart = location.protocol === "file:" && navigator.userAgent.includes("Firefox");
  if (pagesApart) carryAlong();
  window.bookLanguage = { apply, mark, shown, hidden, pick, pagesApart };
  apply();
})();
