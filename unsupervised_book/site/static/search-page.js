// The search page: loads the index of each language on show, and lists hits as you type.
document.addEventListener("DOMContentLoaded", () => {
  const EXCERPT = { before: 50, length: 180 };
  const page = document.querySelector(".bd-search-container");
  const field = page?.querySelector("input");
  const summary = page?.querySelector(".search-summary");
  const retry = page?.querySelector("button");
  const list = page?.querySelector(".search-hits");
  const suggestion = page?.querySelector(".search-meant a");
  if (!field || !summary || !retry || !list || !suggestion) return;
  const { indexes, find, places } = window.bookSearch;
  /** @type {Map<string, Promise<unknown>>} */
  const requests = new Map();

  /** @param {string} language */
  function load(language) {
    const request =
      requests.get(language) ??
      new Promise((onload, onerror) => {
        const src = `_search/${language}.js`;
        document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
      }).catch(() => requests.delete(language));
    requests.set(language, request);
    return request;
  }

  /**
   * @param {string} className
   * @param {SearchHit} hit
   * @param {string} text
   */
  function marked(className, { language, words }, text) {
    const line = Object.assign(document.createElement("span"), { className, lang: language });
    let at = 0;
    for (const { start, end } of places(words, text)) {
      const mark = Object.assign(document.createElement("mark"), { textContent: text.slice(start, end) });
      line.append(text.slice(at, start), mark);
      at = end;
    }
    line.append(text.slice(at));
    return line;
  }

  /** @param {SearchHit} hit */
  function excerpt({ section: { text }, words }) {
    const found = places(words, text);
    const start = Math.max(0, ((found.find((place) => place.whole) ?? found[0])?.start ?? 0) - EXCERPT.before);
    const end = start + EXCERPT.length;
    let part = text.slice(start, end);
    if (start > 0) part = part.replace(/^(\S{0,20} )?/, "… ");
    if (end < text.length) part = part.replace(/( \S{0,20})?$/, " …");
    return part;
  }

  /** @param {SearchHit} hit */
  function item(hit) {
    const { page, id, chapter, title } = hit.section;
    const link = document.createElement("a");
    link.href = `${page}?${new URLSearchParams({ find: hit.words })}#${id}`;
    link.append(marked("title", hit, title));
    const entry = document.createElement("li");
    entry.append(link, marked("chapter", { ...hit, words: "" }, chapter), marked("excerpt", hit, excerpt(hit)));
    return entry;
  }

  const show = async () => {
    retry.hidden = true;
    const missing = () => window.bookLanguage.shown().filter((language) => !indexes[language]);
    if (field.value.trim() && missing().length) {
      summary.textContent = "Searching";
      list.replaceChildren();
      await Promise.all(missing().map(load));
      // A later call may be waiting for another language.
      if (missing().some((language) => requests.has(language))) return;
      retry.hidden = !missing().length;
    }
    // Offline, only one language of a pair may be on the device.
    const loaded = window.bookLanguage.shown().filter((language) => indexes[language]);
    const { hits, meant = "" } = loaded.length ? find(field.value, loaded) : { hits: [] };
    Object.assign(suggestion, { textContent: meant, href: `?${new URLSearchParams({ q: meant })}` });
    suggestion.parentElement?.toggleAttribute("hidden", !meant);
    list.replaceChildren(...hits.map(item));
    if (!retry.hidden) summary.textContent = loaded.length ? `${hits.length} results; one language could not be loaded.` : "The search could not be loaded.";
    else if (!field.value.trim()) summary.textContent = "Type a term or a slide number.";
    else summary.textContent = hits.length ? `${hits.length} results` : "No results.";
  };

  field.addEventListener("input", () => {
    const address = new URL(location.href);
    address.searchParams.set("q", field.value);
    history.replaceState(null, "", address);
    show();
  });
  field.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    field.blur(); // puts a phone's keyboard away
  });
  retry.addEventListener("click", show);
  document.addEventListener("book-language", show);
  field.value = new URLSearchParams(location.search).get("q") ?? "";
  if (!field.value) field.focus();
  show();
});
