// The glossary's filter: keeps the terms that the typed words name, in any language.
document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.matches(".glossary-filter input")) return;
  const { wordsOf, fitOf, nearest, nearestCompound } = window.bookMatching;
  const terms = [...(target.closest(".glossary-filter")?.nextElementSibling?.querySelectorAll("dt") ?? [])];
  const names = terms.map((term) => [
    ...[...term.querySelectorAll("[lang]")].map((name) => name.textContent ?? ""),
    ...(term.dataset.synonyms?.split("|") ?? []),
  ]);

  const words = wordsOf(target.value);
  let fits = names.map(fitOf(words));
  const [typed, known] = [words.join(""), new Set(names.flat())];
  const meant = !fits.some(Boolean) && (nearest(typed, known) ?? nearestCompound(typed, known));
  if (meant) fits = names.map(fitOf(wordsOf(meant)));
  terms.forEach((term, at) => term.classList.toggle("filtered", !fits[at]));
});
