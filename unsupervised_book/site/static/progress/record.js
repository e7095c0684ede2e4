// The book's items joined with the student's results; progress.d.ts describes the interface.
(() => {
  const LAST_TIME = 1e13;
  const store = window.bookStore;
  const { items } = window.bookSyllabus;
  const problems = new Set(items.filter(({ kind }) => kind === "problem").map(({ id }) => id));

  /**
   * `exam/3/pca` and `pca/7` both count for the item `pca`.
   * @param {string} id
   */
  function itemId(id) {
    const kind = id.replace(/\/\d+$/, "");
    return problems.has(kind) ? kind : id.replace(/^[\w-]*exam\/\d+\//, "");
  }

  /** @param {number} time */
  const dayOf = (time) => new Date(time).toDateString();

  /**
   * A calculation of which some fields were checked, and none was wrong.
   * @param {SavedAnswer} answer
   */
  const isUnderWay = ({ revises, fields }) => revises && fields?.length;

  function results() {
    const logged = store.keys("result/").flatMap((key) => {
      const [, id, at] = key.match(/^result\/(.+)@(\d{1,13})$/) ?? [];
      const share = store.get(key);
      return id && typeof share === "number" && share >= 0 && share <= 1 ? [{ id, at: Number(at), share }] : [];
    });
    // Edition 2.1.0 logged nothing for an answer that was blank or unscored when it was marked.
    const ids = new Set(logged.map(({ id }) => id));
    const unlogged = store
      .keys("answer/")
      .filter((key) => store.get(key)?.checked === true && !isUnderWay(store.get(key)))
      .map((key) => ({ id: key.slice("answer/".length), at: Number(store.changedAt(key)), share: 0 }))
      .filter(({ id, at }) => !ids.has(id) && at > 0 && at < LAST_TIME);
    return [...logged, ...unlogged].sort((a, b) => a.at - b.at);
  }

  /**
   * For each test, the times of its corrections, or of its other markings.
   * @param {boolean} correcting
   */
  function markings(correcting) {
    const { sheets, scores } = window.bookResults;
    return sheets().map((sheet) => scores(sheet).flatMap(({ marked, corrects }) => (Boolean(corrects) === correcting ? [marked] : [])));
  }

  /** The times at which a test was marked for the first time that day. */
  const sittings = () =>
    new Set(markings(false).flatMap((each) => each.filter((time, at) => !at || dayOf(time) !== dayOf(each[at - 1]))));

  /** Only first tries, since any other may have been copied from the solution. */
  function attemptsByItem() {
    /** @type {Map<string, Attempt[]>} */
    const found = new Map();
    const occasions = new Set();
    const [tests, corrections] = [sittings(), new Set(markings(true).flat())];
    for (const { id, at, share } of results().filter(({ at }) => !corrections.has(at))) {
      const occasion = `${id} ${dayOf(at)}`;
      // A test counts even if a round has asked the same question that morning.
      if (occasions.has(occasion) && !tests.has(at)) continue;
      occasions.add(occasion);
      found.set(itemId(id), [...(found.get(itemId(id)) ?? []), { id, at, share }]);
    }
    return found;
  }

  /**
   * A day counts with its worst first try, so a success with other numbers hides no miss.
   * @param {Attempt[]} attempts
   */
  function worstOfEachDay(attempts) {
    /** @type {Map<string, Attempt>} */
    const worst = new Map();
    for (const attempt of attempts) {
      if (attempt.share < (worst.get(dayOf(attempt.at))?.share ?? Infinity)) worst.set(dayOf(attempt.at), attempt);
    }
    return [...worst.values()];
  }

  window.bookRecord = {
    items() {
      const attempts = attemptsByItem();
      const chosen = window.bookRoute.route();
      return items
        .filter((item) => !chosen || item.scopes.includes(chosen))
        .map((item) => {
          const own = attempts.get(item.id) ?? [];
          return { ...item, days: worstOfEachDay(own), latest: own.at(-1)?.share };
        });
    },
    follow(draw) {
      let waiting = false;
      function soon() {
        if (waiting) return;
        waiting = true;
        setTimeout(() => {
          waiting = false;
          draw();
        });
      }
      store.subscribe(soon);
      // A tab that stayed open overnight has more to review.
      document.addEventListener("visibilitychange", soon);
      draw();
    },
    tell(name, shown, values = {}) {
      const message = document.querySelector(`.study [data-message="${name}"]`);
      message?.toggleAttribute("hidden", !shown);
      for (const slot of message?.querySelectorAll("[data-slot]") ?? []) {
        const value = values[slot.getAttribute("data-slot") ?? ""] ?? "";
        const code = slot.closest("[lang]")?.getAttribute("lang") ?? "";
        slot.textContent = typeof value === "function" ? value(code) : String(value);
      }
    },
  };
})();
