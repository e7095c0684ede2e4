// The log of marked answers and of scores, from which the progress page derives everything;
// store.d.ts describes the interface. A later try is added, and never replaces the first.
(() => {
  const store = window.bookStore;

  /** @type {Window["bookResults"]["freeTime"]} */
  function freeTime(ids) {
    let at = Date.now();
    while (ids.some((id) => store.get(`result/${id}@${at}`) !== undefined)) at++;
    return at;
  }

  /** @type {Window["bookResults"]["scores"]} */
  function scores(sheet) {
    return [`score/${sheet}`, ...store.keys(`score/${sheet}@`)]
      .map((key) => {
        const { earned, possible, marked = store.changedAt(key), corrects } = store.get(key) ?? {};
        return { key, earned, possible, marked, corrects };
      })
      .filter(({ earned, possible, marked }) => [earned, possible, marked].every(Number.isFinite))
      .sort((a, b) => a.marked - b.marked);
  }

  window.bookResults = {
    freeTime,
    scores,
    sheets: () => [...new Set(store.keys("score/").map((key) => key.replace(/^score\/|@\d+$/g, "")))],
    log(id, share, at = freeTime([id])) {
      const before = Number(store.get(`result/${id}@${at}`)) || 0;
      store.set(`result/${id}@${at}`, share);
      document.dispatchEvent(new CustomEvent("book-result", { detail: { id, share, at } }));
      return share - before;
    },
    addScore(sheet, points, marked) {
      if (!scores(sheet).length) store.set(`score/${sheet}`, { ...points, marked });
      else store.set(`score/${sheet}@${marked}`, { ...points, marked, corrects: store.get(`revealed/${sheet}`) });
      store.set(`revealed/${sheet}`, true);
    },
    startOver: (sheet) => store.set(`revealed/${sheet}`, false),
    amendScores(sheet, since, gain) {
      for (const { key, ...score } of scores(sheet)) {
        if (score.marked >= since) store.set(key, { ...score, earned: Math.max(0, score.earned + gain) });
      }
    },
  };
})();
