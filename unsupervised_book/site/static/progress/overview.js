// Fills the progress page's tables. Only the book's own titles are written as HTML.
(() => {
  const store = window.bookStore;
  const { chapters, sections, exams } = window.bookSyllabus;
  const { items, follow, tell } = window.bookRecord;

  /** @param {SyllabusLink} target */
  const link = ({ href, html }) => Object.assign(document.createElement("a"), { href, innerHTML: html });

  /**
   * @param {number} done
   * @param {number} of
   */
  function fraction(done, of) {
    if (!of) return ["–"];
    const format = new Intl.NumberFormat(window.bookLanguage.shown()[0], { maximumFractionDigits: 1 });
    const bar = Object.assign(document.createElement("span"), { className: "bar" });
    bar.style.setProperty("--share", `${(100 * done) / of}%`);
    return [`${format.format(done)} / ${format.format(of)}`, bar];
  }

  /**
   * @param {string} name
   * @param {[Node, ...(Node | string)[][]][]} rows
   */
  function fill(name, rows) {
    const table = /** @type {HTMLTableElement} */ (document.querySelector(`.study table.${name}`));
    table.tBodies[0].replaceChildren();
    for (const [heading, ...cells] of rows) {
      const row = table.tBodies[0].insertRow();
      row.appendChild(Object.assign(document.createElement("th"), { scope: "row" })).append(heading);
      for (const cell of cells) row.insertCell().append(...cell);
    }
    table.hidden = !rows.length;
    tell(`no-${name}`, !rows.length);
  }

  /** @param {StudiedItem} item */
  const isSolved = ({ id, kind, latest }) =>
    kind === "exercise" ? Boolean(window.bookMerge.passedCode(store.get(`exercise/${id}`))) : latest === 1;

  /** @param {StudiedItem[]} all */
  function drawChapters(all) {
    const columns = [["question", "problem"], ["term"], ["exercise"]];
    const rows = Object.entries(chapters).map(([name, target]) => ({
      target,
      groups: columns.map((kinds) => all.filter(({ chapter, kind }) => chapter === name && kinds.includes(kind))),
    }));
    fill(
      "chapters",
      rows
        .filter(({ groups }) => groups.flat().length)
        .map(({ target, groups }) => [
          link(target),
          ...groups.map((group) => fraction(group.filter(isSolved).length, group.length)),
        ]),
    );
  }

  /** @param {StudiedItem[]} all */
  function drawTopics(all) {
    const rows = Object.entries(sections).map(([name, target]) => {
      const shares = all
        .filter(({ topic }) => topic === name)
        .flatMap(({ days }) => days.at(-1)?.share ?? []);
      const missed = shares.reduce((sum, share) => sum + 1 - share, 0);
      // The added 1 ranks three misses of four above one of one.
      return { target, shares, weakness: missed / (shares.length + 1) };
    });
    fill(
      "topics",
      rows
        .filter(({ weakness }) => weakness > 0)
        .sort((a, b) => b.weakness - a.weakness)
        .map(({ target, shares }) => [link(target), fraction(shares.filter((share) => share === 1).length, shares.length)]),
    );
  }

  /**
   * A graded quiz is a mock exam, or is named after its first question.
   * @param {string} id
   */
  function sheetLink(id) {
    const [, series, number] = id.match(/^([\w-]*exam)\/(\d+)$/) ?? [];
    const exam = exams[series];
    if (exam) return { href: exam.href.replace("#", `?${series}=${number}#`), html: exam.html.replaceAll("{number}", number) };
    const item = window.bookSyllabus.items.find((each) => each.id === id);
    return item && sections[item.place];
  }

  function drawScores() {
    const { sheets, scores } = window.bookResults;
    const tests = sheets().flatMap((sheet) => {
      const [target, [first, ...later]] = [sheetLink(sheet), scores(sheet)];
      return target && first ? [{ target, first, last: later.at(-1) }] : [];
    });
    tests.sort((a, b) => a.first.marked - b.first.marked);
    fill(
      "scores",
      tests.map(({ target, first, last }, at) => {
        const twins = tests.slice(0, at).filter((other) => other.target === target).length;
        const heading = link(twins ? { ...target, html: `${target.html} (${twins + 1})` } : target);
        return [heading, fraction(first.earned, first.possible), fraction(last?.earned ?? 0, last?.possible ?? 0)];
      }),
    );
  }

  if (!document.querySelector(".study.overview")) return;
  follow(() => {
    const all = items();
    drawChapters(all);
    drawTopics(all);
    drawScores();
  });
  document.addEventListener("book-language", drawScores);
})();
