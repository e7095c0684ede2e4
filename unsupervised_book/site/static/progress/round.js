// "Practise now": plays the round that schedule.js chooses. The store holds it under `round`,
// and the answer on show under `round/ID`, since a phone reloads its tabs unasked.
(() => {
  const store = window.bookStore;
  const { items, follow, tell } = window.bookRecord;
  const schedule = window.bookSchedule;
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(`.study.round ${selector}`));

  /** @type {Record<string, string> | undefined} */
  let sheets;
  /** @type {string[]} */
  let round = [];
  let position = 0;
  /** @type {Map<string, MarkedResult>} Each first answer in this round. */
  let firsts = new Map();

  const unpack = () => window.quizPage.unpack(window.bookSyllabus.sheets);

  function drawLobby() {
    const { due, fresh, next } = schedule.sort(items());
    const waiting = due.length + fresh.length > 0;
    tell("due", waiting, { due: due.length, fresh: fresh.length });
    tell("rest", !waiting && !!next, { date: (code) => next?.toLocaleDateString(code, { dateStyle: "long" }) ?? "" });
    tell("empty", !waiting && !next);
    part("[value=start]").hidden = !waiting;
  }

  function drawSteps() {
    part("[value=next]").hidden = !firsts.has(round[position]);
    part("[value=skip]").hidden = firsts.has(round[position]);
  }

  const save = () => store.set("round", { sheets: round, position, firsts: [...firsts.values()] });

  /** The sheet at the present position, or the lobby if there is none. */
  function draw() {
    const id = round[position] ?? "";
    part(".lobby").hidden = Boolean(id);
    part(".playing").hidden = !id;
    part(".position").textContent = `${position + 1} / ${round.length}`;
    drawSteps();
    if (part(".stage").dataset.sheet === id) return;
    part(".stage").dataset.sheet = id;
    part(".stage").innerHTML = sheets?.[id] ?? "";
    // Rereading must not end the round.
    for (const link of part(".stage").querySelectorAll("a")) link.target = "_blank";
  }

  /** @param {number} at past the last sheet, the round is over */
  function show(at) {
    position = at;
    const id = round[position];
    for (const key of store.keys("round/")) store.remove(key);
    if (id) {
      store.set(`seen/${id}`, true);
      save();
    } else {
      store.remove("round");
      const right = [...firsts.values()].filter(({ share }) => share === 1).length;
      tell("finished", firsts.size > 0, { right, answered: firsts.size });
    }
    draw();
    part(id ? ".playing" : ".lobby").focus({ preventScroll: true });
    part("").scrollIntoView({ block: "start", behavior: "instant" });
  }

  /** An earlier day's round makes way for what is due now, unless it holds an unfinished answer. */
  const isOutdated = () =>
    new Date(store.changedAt("round") ?? 0).toDateString() !== new Date().toDateString() &&
    store.keys("round/").every((key) => store.get(key)?.checked && !store.get(key).revises);

  /** Takes up the stored round, after a reload or beside another tab. */
  async function resume() {
    if (!isOutdated()) sheets ??= await unpack();
    const stored = isOutdated() ? undefined : store.get("round");
    /** @type {string[]} */
    const ids = stored?.sheets ?? [];
    // A new edition may lack some of them.
    const known = (/** @type {string} */ id) => sheets?.[id];
    round = ids.filter(known);
    position = ids.slice(0, stored?.position).filter(known).length;
    firsts = new Map(stored?.firsts.map((/** @type {MarkedResult} */ result) => [result.id, result]));
    draw();
  }

  /** @param {number} share */
  function scoreTerm(share) {
    window.bookResults.log(round[position], share);
    show(position + 1);
  }

  /** @type {Record<string, () => void>} */
  const ACTIONS = {
    async start() {
      sheets ??= await unpack();
      round = schedule.round(items()).map(schedule.sheet);
      firsts.clear();
      show(0);
    },
    next: () => show(position + 1),
    skip: () => show(position + 1),
    stop: () => show(round.length),
    knew: () => scoreTerm(1),
    forgot: () => scoreTerm(0),
  };

  part("").addEventListener("click", ({ target }) => {
    const action = target instanceof Element && target.closest(".actions > button")?.getAttribute("value");
    if (action) ACTIONS[action]?.();
  });
  document.addEventListener("book-result", (event) => {
    const result = /** @type {CustomEvent<MarkedResult>} */ (event).detail;
    if ((firsts.get(result.id) ?? result).at === result.at) firsts.set(result.id, result);
    save();
    drawSteps();
  });
  store.subscribe((key, { elsewhere }) => elsewhere && key === "round" && resume());

  tell("pages-apart", window.bookLanguage.pagesApart);
  part("[value=start]").hidden = true;
  Promise.all([window.bookLibrary("fsrs"), resume()]).then(
    () => follow(drawLobby),
    () => tell("no-scheduler", true),
  );
})();
