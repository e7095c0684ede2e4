// Exam practice without a kernel: the pager fetches its sheets when it is first turned.
// Its number stands in the address, as in ?pca=7, and in the store.
(() => {
  const { all, make, say, unpack } = window.quizPage;

  /**
   * @param {string} src from `publish_script`
   * @returns {Promise<string[]>}
   */
  async function loadSheets(src) {
    const script = document.createElement("script");
    await new Promise((onload, onerror) => document.head.append(Object.assign(script, { src, onload, onerror })));
    return unpack(script.dataset.text ?? "");
  }

  /**
   * The exams of a series that were begun and not marked, by their clocks.
   * @param {string} series
   */
  function begunExams(series) {
    const store = window.bookStore;
    return store.keys(`clock/${series}/`).flatMap((key) => {
      const sheet = key.slice("clock/".length);
      const { spent, since } = store.get(key) ?? {};
      const running = Number.isFinite(since);
      const isMarked = store.keys(`answer/${sheet}/`).some((answer) => store.get(answer)?.checked);
      return running || (spent > 0 && !isMarked) ? [{ number: Number(sheet.split("/")[1]), running }] : [];
    });
  }

  /**
   * Where the student left off: the question that was answered last.
   * @param {HTMLElement} sheet
   */
  function lastAnswered(sheet) {
    /** @param {HTMLElement} question */
    const time = (question) => window.bookStore.changedAt(`answer/${question.dataset.id}`) ?? 0;
    const answered = all(sheet, ".question").filter((question) => !window.quizAnswers.isBlank(question));
    return answered.sort((a, b) => time(b) - time(a))[0];
  }

  /**
   * The exams stand far down the page, so its top leads to those that were begun.
   * @param {HTMLElement} practice
   * @param {string} series
   * @param {(number: unknown) => boolean} isHeld
   * @param {(number: number) => Promise<void>} turn
   */
  function offerBegunExams(practice, series, isHeld, turn) {
    const offers = make("div", "screen-only");
    const heading = practice.closest("section")?.querySelector(":scope > :is(h1, h2, h3, h4)");

    /** @param {{ number: number, running: boolean }} exam */
    function offer({ number, running }) {
      const title = [...(heading?.cloneNode(true).childNodes ?? [])].filter((node) => node.nodeName !== "A");
      const link = Object.assign(make("a", "", ...title), { href: `?${series}=${number}#${practice.id}` });
      link.addEventListener("click", async (event) => {
        event.preventDefault();
        await turn(number);
        (lastAnswered(practice) ?? practice).scrollIntoView({ behavior: "instant" });
      });
      return make("p", "continue begun", say(running ? "examRunning" : "examPaused", { number }), " ", link);
    }

    const draw = () => offers.replaceChildren(...begunExams(series).filter(({ number }) => isHeld(number)).map(offer));
    document.querySelector("article h1")?.after(offers);
    draw();
    window.bookStore.subscribe((key, { elsewhere }) => {
      // A first offer during the exam would move the page under the student's finger.
      if (/^(clock|score)\//.test(key) && (elsewhere || offers.hasChildNodes())) draw();
    });
  }

  /** @param {HTMLElement} practice */
  function connect(practice) {
    const { series = "", sheets: source = "" } = all(practice, ".pager")[0].dataset;
    const [sheet] = all(practice, ".sheet");
    const [note] = all(practice, ".pager-note");
    const [another] = all(practice, ".pager button");
    const select = /** @type {HTMLSelectElement} */ (practice.querySelector(".pager select"));
    const addresses = new Map(all(practice, ".pager a").map((link) => [link.dataset.target, link.getAttribute("href")]));
    /** @type {Promise<string[]> | undefined} */
    let sheets;
    let shown = 1;
    let filled = 1;

    /** @param {number} number */
    async function show(number) {
      select.value = String(number);
      if (number === shown) return;
      shown = number;
      // Nothing may be typed into the old sheet under the new number.
      sheet.inert = true;
      try {
        sheet.innerHTML = (await (sheets ??= loadSheets(source)))[shown - 1];
        filled = shown;
      } catch {
        sheets = undefined;
        select.value = String((shown = filled));
        note.replaceChildren("The other problems could not be loaded.");
      }
      sheet.inert = false;
      for (const link of all(sheet, "a")) {
        const target = link.getAttribute("href") ?? "";
        link.setAttribute("href", addresses.get(target) ?? target);
      }
    }

    /** @param {string} hash */
    function writeAddress(hash = location.hash) {
      const address = new URL(location.href);
      address.searchParams.set(series, String(shown));
      address.hash = hash;
      history.replaceState(history.state, "", address);
    }

    /** @param {number} number */
    function turn(number) {
      const wasFilled = !all(sheet, ".question").every(window.quizAnswers.isBlank);
      note.replaceChildren(wasFilled ? say("kept", { number: shown }) : "");
      for (const quiz of all(sheet, ".quiz")) window.quizClock.stop(quiz);
      const turning = show(number);
      window.bookStore.set(`chosen/${series}`, number);
      writeAddress(practice.id);
      return turning;
    }

    select.addEventListener("change", () => turn(Number(select.value)));
    another.addEventListener("click", () => turn((shown % select.length) + 1));
    another.removeAttribute("disabled");
    // Back within the page returns to an address from before the last turn.
    addEventListener("popstate", () => {
      if (shown > 1 || new URLSearchParams(location.search).has(series)) writeAddress();
    });

    /** @param {unknown} number */
    const isHeld = (number) => Number.isInteger(number) && Number(number) >= 1 && Number(number) <= select.length;
    if (sheet.querySelector("[data-minutes]")) {
      offerBegunExams(practice, series, isHeld, async (number) => (number === shown ? undefined : turn(number)));
    }
    const linked = Number(new URLSearchParams(location.search).get(series));
    const chosen = window.bookStore.get(`chosen/${series}`);
    if (select.selectedIndex > 0) {
      turn(Number(select.value)); // chosen while the page was loading
    } else if (isHeld(linked)) {
      show(linked);
      // Work on a linked problem makes it the one to come back to.
      sheet.addEventListener("input", () => window.bookStore.set(`chosen/${series}`, shown), { once: true });
    } else if (Number.isInteger(linked) && linked > select.length) {
      note.replaceChildren(say("notInSite", { number: linked, last: select.length }));
    } else if (isHeld(chosen) && chosen > 1) {
      show(chosen);
      writeAddress();
    }
  }

  document.addEventListener("DOMContentLoaded", () => all(document, ".practice:has(.pager)").forEach(connect));
})();
