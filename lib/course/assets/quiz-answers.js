// Carries a question's inputs to the store and back; quiz.d.ts describes the interface.
(() => {
  const { all } = window.quizPage;
  const store = window.bookStore;
  /** @type {WeakMap<HTMLElement, string | undefined>} The stored answer that each question shows. */
  const onShow = new WeakMap();

  /**
   * The parts with their inputs. Parts of the same words are counted, to keep keys apart.
   * @param {HTMLElement} question
   * @param {string} selector
   */
  function parts(question, selector) {
    const elements = all(question, selector);
    return elements.map((element, at) => {
      const { key = "", value: answer = "" } = element.dataset;
      const twins = elements.slice(0, at).filter((other) => other.dataset.key === key).length;
      const input = /** @type {HTMLInputElement} */ (element.querySelector("input"));
      return { key: twins ? `${key}-${twins}` : key, answer, input };
    });
  }

  /** @param {HTMLElement} question */
  const boxes = (question) => parts(question, ".option, .criterion");

  /**
   * A round keeps its answer apart from the chapter's. An output that has no keys yet keeps none.
   * @param {HTMLElement} question
   */
  const storeKey = (question) =>
    question.dataset.id && question.querySelector("[data-key]")
      ? `${question.closest("[data-fresh]") ? "round" : "answer"}/${question.dataset.id}`
      : null;

  /**
   * @param {HTMLElement} question
   * @returns {SavedAnswer}
   */
  const read = (question) => ({
    ticks: boxes(question).flatMap(({ key, input }) => (input.checked ? [key] : [])),
    fields: parts(question, ".number").flatMap(({ key, answer, input }) =>
      input.value ? [{ key, answer, typed: input.value }] : [],
    ),
    text: question.querySelector("textarea")?.value ?? "",
    checked: question.classList.contains("checked"),
    revises: Number(question.dataset.revises) || undefined,
  });

  /**
   * Fills the fields by their keys, and reworded ones by their right values.
   * @param {HTMLElement} question
   * @param {any[]} entries
   * @returns {boolean} whether every entry has a field
   */
  function writeFields(question, entries) {
    const fields = parts(question, ".number");
    const typed = entries.filter((entry) => typeof entry?.typed === "string");
    for (const { key, input } of fields) input.value = typed.find((entry) => entry.key === key)?.typed ?? "";
    const reworded = typed.filter((entry) => !fields.some(({ key }) => key === entry.key));
    const placed = [...new Set(reworded.map(({ answer }) => answer))].map((value) => {
      const alike = fields.filter(({ answer }) => answer === value);
      const empty = alike.filter(({ input }) => !input.value);
      const waiting = reworded.filter(({ answer }) => answer === value);
      // None is empty once the student has typed again under the new words.
      if (empty.length < waiting.length) return alike.length > 0 && !empty.length;
      waiting.forEach((entry, at) => (empty[at].input.value = entry.typed));
      return true;
    });
    return placed.every(Boolean);
  }

  /**
   * @param {HTMLElement} question
   * @param {any} saved a `SavedAnswer`, unless an imported file says otherwise
   */
  function write(question, saved) {
    const ticks = new Set(Array.isArray(saved?.ticks) ? saved.ticks : []);
    for (const { key, input } of boxes(question)) input.checked = ticks.delete(key);
    const area = question.querySelector("textarea");
    if (area) area.value = typeof saved?.text === "string" ? saved.text : "";
    const isWhole = writeFields(question, Array.isArray(saved?.fields) ? saved.fields : []) && !ticks.size;
    question.classList.toggle("checked", isWhole && saved?.checked === true);
    question.dataset.revises = Number.isFinite(saved?.revises) ? saved.revises : "";
    return isWhole;
  }

  /**
   * Edition 2.1.0 did not note that a free answer, marked before it was scored, awaits its result.
   * @param {HTMLElement} question
   * @param {string} key
   */
  function load(question, key) {
    const saved = store.get(key);
    const awaits = saved?.checked && !saved.typedAt && !saved.ticks?.length && question.querySelector(".criterion");
    return awaits ? { ...saved, revises: store.changedAt(key) } : saved;
  }

  window.quizAnswers = {
    isBlank(question) {
      const { ticks, fields, text } = read(question);
      return !ticks.length && !fields.length && !text;
    },
    isStale(question) {
      const key = storeKey(question);
      return key !== null && onShow.get(question) !== JSON.stringify(store.get(key));
    },
    save(question) {
      const key = storeKey(question);
      if (!key) return;
      const answer = window.bookMerge.dated(key, read(question));
      onShow.set(question, JSON.stringify(answer));
      store.set(key, answer);
    },
    saveEarly(question) {
      const key = storeKey(question);
      if (!key) return;
      const { value } = window.bookMerge.entries({ [key]: { at: Date.now(), value: read(question) } })[key] ?? {};
      if (value) store.set(key, value);
    },
    restore(question) {
      const key = storeKey(question);
      if (!key) return true;
      onShow.set(question, JSON.stringify(store.get(key)));
      return write(question, load(question, key));
    },
    clear: (question) => write(question, null),
  };
})();
