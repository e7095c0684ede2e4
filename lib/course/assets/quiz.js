// Brings the quizzes of quizzes.py to life, in the site and in JupyterLab, whenever they enter
// the page. A question has the class `checked` while its present answer stands marked, and
// `data-revises` while its result is to come or provisional: unfinished, unreadable, or being self-scored.
(() => {
  const { all, button, make, say, sayPlainly, status } = window.quizPage;
  const { quizAnswers: answers, quizClock: clock, quizMarks: marks, quizScore: score, bookResults: results } = window;
  const quizzes = /** @type {HTMLCollectionOf<HTMLElement>} */ (document.getElementsByClassName("quiz"));
  const adopted = new WeakSet();
  /** @type {WeakMap<HTMLElement, number>} The result of a question that had an unreadable field. */
  const markedUnread = new WeakMap();

  /** @param {HTMLElement} quiz */
  const questionsOf = (quiz) => all(quiz, ".question");
  /** @param {HTMLElement} question */
  const isChecked = (question) => question.matches(".checked");
  /** @param {HTMLElement} question */
  const isFree = (question) => Boolean(question.querySelector(".criterion"));
  /** @param {HTMLElement} quiz */
  const sheetOf = (quiz) => quiz.dataset.sheet ?? questionsOf(quiz)[0].dataset.id ?? "";

  /**
   * @param {HTMLElement} question
   * @param {number} at
   */
  function noteUnread(question, at) {
    if (question.querySelector(".refused")) markedUnread.set(question, at);
  }

  /**
   * @param {HTMLElement} question
   * @param {number} share
   * @param {number} at
   * @returns {number} the points gained on an earlier result of that time
   */
  function log(question, share, at) {
    const { id, points } = question.dataset;
    noteUnread(question, at);
    return id ? results.log(id, share, at) * Number(points) : 0;
  }

  /**
   * Logs the result of an ungraded question, in place of today's provisional one.
   * A calculation may be checked field by field: it has none until it is right or wrong.
   * @param {HTMLElement} question
   * @param {Mark} mark
   */
  function report(question, { state, share }) {
    const earlier = Number(question.dataset.revises);
    const isToday = new Date(earlier).toDateString() === new Date().toDateString();
    const at = isToday ? earlier : results.freeTime([question.dataset.id ?? ""]);
    const isSettled = !isFree(question) && (state === "right" || state === "wrong");
    question.dataset.revises = isSettled ? "" : String(at);
    if (isSettled || isFree(question)) log(question, share, at);
    else noteUnread(question, at);
  }

  /**
   * Marks an unchanged answer again, in place of its result at `at` and in the scores since.
   * @param {HTMLElement} question
   * @param {HTMLElement} quiz
   * @param {number} at
   */
  function revise(question, quiz, at) {
    const graded = quiz.matches(".graded");
    const gain = log(question, marks.mark(question, graded).share, at);
    if (graded) results.amendScores(sheetOf(quiz), at, gain);
  }

  /** @param {HTMLElement} quiz */
  const markAll = (quiz) => new Map(questionsOf(quiz).map((question) => [question, marks.mark(question, true)]));

  /**
   * Shows a graded quiz's score if it is true of the answers as they stand.
   * @param {HTMLElement} quiz
   */
  function updateScore(quiz) {
    if (!quiz.matches(".graded")) return;
    const questions = questionsOf(quiz);
    quiz.classList.toggle("marked", questions.some(isChecked));
    if (questions.every(isChecked)) {
      const [first, later] = results.scores(sheetOf(quiz));
      score.show(quiz, markAll(quiz), later && first);
    } else {
      status(quiz).replaceChildren(quiz.matches(".marked") ? make("p", "verdict changed", say("changed")) : "");
    }
  }

  /** @param {HTMLElement} question */
  function check(question) {
    const mark = marks.mark(question, false);
    if (isChecked(question) || answers.isBlank(question)) return;
    question.classList.add("checked");
    report(question, mark);
    answers.save(question);
  }

  /** @param {HTMLElement} quiz */
  function grade(quiz) {
    const marked = markAll(quiz);
    const changed = questionsOf(quiz).filter((question) => !isChecked(question));
    const at = results.freeTime(questionsOf(quiz).map((question) => question.dataset.id ?? ""));
    for (const [question, { state, share }] of marked) {
      if (changed.includes(question)) {
        question.classList.add("checked");
        question.dataset.revises = String(at);
        log(question, share, at);
      }
      // Only the scoring of a free answer may still follow.
      if (!isFree(question) || state !== "open") question.dataset.revises = "";
      answers.save(question);
    }
    if (changed.length && sheetOf(quiz)) results.addScore(sheetOf(quiz), score.total(marked), at);
    updateScore(quiz);
    clock.stop(quiz);
    // The explanations have just unfolded above it.
    status(quiz).scrollIntoView({ behavior: "instant", block: "start" });
  }

  /**
   * A free answer that was compared with the model counts as missed until it is scored.
   * @param {HTMLElement} question
   */
  function compared(question) {
    if (!isFree(question) || isChecked(question) || answers.isBlank(question)) return;
    report(question, { state: "open", share: 0 });
    answers.save(question);
  }

  /** @param {HTMLElement} quiz */
  function startOver(quiz) {
    const questions = questionsOf(quiz);
    if (!questions.every(answers.isBlank) && !confirm(sayPlainly("confirmStartOver"))) return;
    for (const question of questions) {
      answers.clear(question);
      // Saved as blank, so that an import of older work does not bring the answer back.
      answers.save(question);
      redraw(question);
    }
    for (const fold of all(quiz, "details")) fold.removeAttribute("open");
    if (quiz.matches(".graded")) results.startOver(sheetOf(quiz));
    updateScore(quiz);
    clock.reset(quiz);
    quiz.scrollIntoView({ behavior: "instant", block: quiz.matches(".graded") ? "start" : "nearest" });
  }

  /**
   * @param {HTMLElement} input
   * @param {HTMLElement} question
   * @param {HTMLElement} quiz
   */
  function edited(input, question, quiz) {
    const field = input.closest(".number");
    const criterion = input.closest(".criterion");
    const graded = quiz.matches(".graded");
    if (criterion) {
      const rivals = criterion.matches(".none") ? ".criterion:not(.none) input" : ".criterion.none input";
      for (const box of all(question, rivals)) Object.assign(box, { checked: false });
    }
    if (criterion && !graded) {
      question.classList.add("checked");
      report(question, marks.mark(question, false));
    } else if (criterion && question.dataset.revises) {
      revise(question, quiz, Number(question.dataset.revises));
    } else {
      // Another text, after its verdict, is another try.
      if (isFree(question) && isChecked(question)) question.dataset.revises = "";
      if (graded || !isFree(question)) withdraw(question, field);
    }
    answers.save(question);
    if (graded && quiz.matches(".marked")) updateScore(quiz);
    else clock.start(quiz);
  }

  /**
   * @param {HTMLElement} question
   * @param {Element | null} field the only one that has changed
   */
  function withdraw(question, field) {
    question.classList.remove("checked");
    marks.unmark(question, field instanceof HTMLElement ? field : question);
    if (field instanceof HTMLElement) marks.showReading(field, false);
  }

  /** @param {HTMLElement} question */
  function redraw(question) {
    marks.unmark(question);
    for (const field of all(question, ".number")) marks.showReading(field, true);
    if (isChecked(question)) marks.mark(question, Boolean(question.closest(".graded")));
  }

  /** @param {HTMLElement} question */
  function restore(question) {
    const isWhole = answers.restore(question);
    redraw(question);
    if (!isWhole) status(question).append(make("p", "verdict revised", say("revised")));
  }

  /**
   * Shows what another tab, another view or an import has stored, so that no save undoes it.
   * @param {HTMLElement} quiz
   */
  function catchUp(quiz) {
    const stale = questionsOf(quiz).filter(answers.isStale);
    stale.forEach(restore);
    if (stale.length) updateScore(quiz);
  }

  /**
   * Tells a free answer that earned nothing from one that has not been scored.
   * @param {HTMLElement} question
   */
  function addNoCriterion(question) {
    const box = Object.assign(make("input", ""), { type: "checkbox", autocomplete: "off" });
    const label = make("label", "criterion none screen-only", box, say("noCriterion"));
    label.dataset.key = "none";
    all(question, ".criterion").at(-1)?.after(label);
  }

  /** @param {HTMLElement} quiz */
  function readAgain(quiz) {
    const refused = questionsOf(quiz).filter((question) => question.querySelector(".refused"));
    refused.forEach(redraw);
    // What was stored before the parser came counted its fields as lost.
    for (const question of refused.filter(isChecked)) {
      const at = markedUnread.get(question);
      if (at && quiz.matches(".graded")) revise(question, quiz, at);
      else if (at) {
        question.dataset.revises = String(at);
        report(question, marks.mark(question, false));
        answers.save(question);
      }
    }
    if (refused.length) updateScore(quiz);
  }

  /** @param {HTMLElement} quiz */
  function adopt(quiz) {
    for (const question of questionsOf(quiz)) {
      addNoCriterion(question);
      if (!answers.isBlank(question)) answers.saveEarly(question);
      restore(question);
    }
    adopted.add(quiz);
    updateScore(quiz);
    if (!quiz.closest("[data-fresh]")) status(quiz).after(button("start-over quiet screen-only", say("startOver")));
    clock.add(quiz);
    // Without the parser, a field says which forms it still reads.
    if (quiz.querySelector(".number")) window.bookLibrary("jsep").then(() => readAgain(quiz), () => {});
    quiz.dispatchEvent(new CustomEvent("book-sheet", { bubbles: true, detail: quiz.dataset.sheet }));
  }

  /**
   * Whether the parser has got past this node.
   * @param {Node | null} node
   * @returns {boolean}
   */
  const hasArrived = (node) =>
    document.readyState !== "loading" ||
    (node !== null && node.parentNode !== document.body && (node.nextSibling !== null || hasArrived(node.parentNode)));

  function adoptNew() {
    for (const quiz of quizzes) if (!adopted.has(quiz) && hasArrived(quiz)) adopt(quiz);
  }

  /**
   * @param {string} type
   * @param {(target: HTMLElement, question: HTMLElement | null, quiz: HTMLElement, event: Event) => void} handle
   */
  function on(type, handle) {
    document.addEventListener(type, (event) => {
      const { target } = event;
      if (!(target instanceof Element)) return;
      const quiz = target.closest(".quiz");
      if (!(quiz instanceof HTMLElement) || !adopted.has(quiz)) return;
      // JupyterLab takes cells out of the page, where they miss the store's news.
      if (type !== "input") catchUp(quiz);
      handle(/** @type {HTMLElement} */ (target), target.closest(".question"), quiz, event);
    });
  }

  on("click", (target, question, quiz) => {
    if (question && target.closest(".check")) check(question);
    if (question && target.closest(".quiz:not(.graded) .solution > summary")) compared(question);
    if (target.closest(".grade")) grade(quiz);
    if (target.closest(".start-over")) startOver(quiz);
  });
  on("input", (target, question, quiz) => question && edited(target, question, quiz));
  on("keydown", (target, question, quiz, event) => {
    // MathJax makes each formula a stop for Tab, which would swallow the next number typed.
    for (const formula of all(quiz, "mjx-container[tabindex='0']")) if (formula.closest("label, .number")) formula.tabIndex = -1;
    const isEnter = event instanceof KeyboardEvent && event.key === "Enter" && !event.isComposing;
    if (isEnter && question && target.matches(".number input") && !quiz.matches(".graded")) check(question);
  });
  // An exam warns of an unreadable field before it costs points. Not on leaving the field:
  // the note would move the button that is being pressed.
  on("focusin", (target, question, quiz) => {
    if (!target.matches("input[type=text], textarea")) return;
    for (const field of all(quiz, ".number")) if (!field.contains(target)) marks.showReading(field, true);
  });

  window.bookStore.subscribe((key) => {
    for (const quiz of quizzes) {
      if (!adopted.has(quiz)) continue;
      if (questionsOf(quiz).some((question) => key.endsWith(`/${question.dataset.id}`))) catchUp(quiz);
      if (key.split("@")[0] === `score/${sheetOf(quiz)}`) updateScore(quiz);
    }
  });
  new MutationObserver(adoptNew).observe(document.documentElement, { childList: true, subtree: true });
  document.addEventListener("readystatechange", adoptNew);
  adoptNew();
})();
