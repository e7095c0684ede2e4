// Makes the theme's labels, the page title and the alt texts follow the language switch.
// The words come from labels.py.
function nameLanguage() {
  const [first] = window.bookLanguage.shown();
  if (document.documentElement.lang !== first) document.documentElement.lang = first;
}
nameLanguage(); // at once, since a change styles the whole page again

document.addEventListener("DOMContentLoaded", () => {
  /** @typedef {Record<string, string>} Sides */
  /** @type {Map<string, Sides>} */
  const labels = new Map(Object.entries(JSON.parse(document.getElementById("book-labels")?.textContent ?? "{}")));
  const ATTRIBUTES = ["aria-label", "placeholder", "title", "data-bs-original-title", "data-tooltip"];
  const { pick, shown } = window.bookLanguage;

  /** @param {string} text */
  function translation(text) {
    const number = text.match(/\d+/)?.[0] ?? "{n}";
    const sides = labels.get(text) ?? labels.get(text.replace(number, "{n}"));
    return sides && Object.fromEntries(Object.entries(sides).map(([code, side]) => [code, side.replace("{n}", number)]));
  }

  /** @param {Sides} sides */
  function spans(sides) {
    const all = document.createElement("span");
    for (const [lang, textContent] of Object.entries(sides)) {
      if (all.hasChildNodes()) all.append(" ");
      all.append(Object.assign(document.createElement("span"), { lang, textContent }));
    }
    return all;
  }

  /** @param {Node} parent */
  function translateTexts(parent) {
    const walker = document.createTreeWalker(parent, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
    for (const text of texts) {
      if (text.parentElement?.closest("pre, code, table, dl, .pair, span[lang], .editor")) continue;
      const sides = translation(text.data.trim());
      if (sides) text.replaceWith(spans(sides));
    }
  }

  /** @type {WeakMap<Element, Record<string, string>>} */
  const english = new WeakMap();
  function translateAttributes() {
    for (const element of document.querySelectorAll(ATTRIBUTES.map((name) => `[${name}]`).join())) {
      const originals = english.get(element) ?? {};
      for (const name of ATTRIBUTES.filter((name) => element.hasAttribute(name))) {
        const sides = translation((originals[name] ??= element.getAttribute(name) ?? ""));
        if (sides) element.setAttribute(name, pick(sides));
      }
      english.set(element, originals);
    }
  }

  /** @param {(code: string) => string | null | undefined} side */
  const inShownLanguages = (side) => pick(Object.fromEntries(shown().map((code) => [code, side(code) ?? ""])));

  function follow() {
    nameLanguage();
    translateAttributes();
    for (const image of document.querySelectorAll(`img[data-alt-${shown()[0]}]`)) {
      image.setAttribute("alt", inShownLanguages((code) => image.getAttribute(`data-alt-${code}`)));
    }
    const heading = document.querySelector("article h1, .bd-search-container h1");
    if (!heading) return;
    document.title = inShownLanguages(
      (code) => (heading.querySelector(`[lang="${code}"]`) ?? heading.firstChild)?.textContent,
    );
  }

  // The theme and the search add labels later. Formulas, which are many, have none.
  new MutationObserver((changes) => {
    for (const parent of new Set(changes.map((change) => change.target))) {
      if (parent instanceof Element && !parent.closest(".math, .control, .editor")) translateTexts(parent);
    }
  }).observe(document.body, { childList: true, subtree: true });
  translateTexts(document.body);
  // An icon is a private character, which would be read as part of its link's name.
  for (const icon of document.querySelectorAll("i[class*=fa-]")) icon.ariaHidden = "true";
  document.addEventListener("book-language", follow);
  window.addEventListener("load", follow);
  follow();
});
