// Brings the quizzes of quizzes.py to life, in the site and in JupyterLab, whenever they enter
// the page. A question has the class `checked` while its present answer stands marked.
(() => {
  const { all, button, make, say, sayPlainly, status } = window.quizPage;
  const { quizAnswers: answers, quizClock: clock, quizMarks: marks } = window;
  const quizzes = /** @type {HTMLCollectionOf<HTMLElement>} */ (document.getElementsByClassName("quiz"));
  const adopted = new WeakSet();
  /** Questions that were marked during this visit with a field that could not be read. */
  const markedUnread = new WeakSet();

  /** @param {HTMLElement} quiz */
  const questionsOf = (quiz) => all(quiz, ".question");
  /** @param {HTMLElement} question */
  const isChecked = (question) => question.matches(".checked");
  /** @param {HTMLElement} question */
  const isFree = (question) => Boolean(question.querySelector(".criterion"));

  /**
   * Tells the progress page of a result that says something about the student.
   * @param {HTMLElement} question
   * @param {Mark} mark
   */
  function report(question, { state, share }) {
    const { id } = question.dataset;
    const handedIn = question.closest(".graded") && share > 0;
    if (!id || !(state === "right" || state === "wrong" || handedIn)) return;
    document.dispatchEvent(new CustomEvent("book-result", { detail: { id, share, selfScored: isFree(question) } }));
  }

  /**
   * Shows a graded quiz's score if it is true of the answers as they stand, and returns it.
   * @param {HTMLElement} quiz
   */
  function updateScore(quiz) {
    const questions = questionsOf(quiz);
    quiz.classList.toggle("marked", questions.some(isChecked));
    if (questions.every(isChecked)) {
      return window.showScore(quiz, new Map(questions.map((question) => [question, marks.mark(question, true)])));
    }
    status(quiz).replaceChildren(quiz.matches(".marked") ? make("p", "verdict changed", say("changed")) : "");
    return null;
  }

  /** @param {HTMLElement} quiz */
  function saveScore(quiz) {
    const score = updateScore(quiz);
    const name = quiz.dataset.sheet ?? questionsOf(quiz)[0].dataset.id;
    if (score && name && !quiz.closest("[data-fresh]")) window.bookStore.set(`score/${name}`, score);
  }

  /** @param {HTMLElement} question */
  function check(question) {
    const isNew = !isChecked(question);
    question.classList.add("checked");
    const mark = marks.mark(question, Boolean(question.closest(".graded")));
    if (!isNew) return;
    if (question.querySelector(".refused")) markedUnread.add(question);
    answers.save(question);
    report(question, mark);
  }

  /** @param {HTMLElement} quiz */
  function grade(quiz) {
    questionsOf(quiz).forEach(check);
    saveScore(quiz);
    clock.stop(quiz);
    // The explanations have just unfolded above it.
    status(quiz).scrollIntoView({ behavior: "instant", block: "start" });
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
    if (quiz.matches(".graded")) updateScore(quiz);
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
      if (!graded) question.classList.add("checked");
      if (isChecked(question)) report(question, marks.mark(question, graded));
    } else if (!isFree(question)) {
      question.classList.remove("checked");
      marks.unmark(question, field instanceof HTMLElement ? field : question);
      if (field instanceof HTMLElement) marks.showReading(field, false);
    }
    answers.save(question);
    if (!graded) return;
    if (!quiz.matches(".marked")) clock.start(quiz);
    else if (!input.matches("textarea")) saveScore(quiz);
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
    const graded = quiz.matches(".graded");
    const early = refused.filter((question) => markedUnread.has(question) && isChecked(question));
    for (const question of early) report(question, marks.mark(question, graded));
    if (graded && refused.length) (early.length ? saveScore : updateScore)(quiz);
  }

  /** @param {HTMLElement} quiz */
  function adopt(quiz) {
    adopted.add(quiz);
    for (const question of questionsOf(quiz)) {
      addNoCriterion(question);
      if (answers.isBlank(question)) restore(question);
      else answers.save(question); // answered before this script could listen
    }
    if (quiz.matches(".graded")) updateScore(quiz);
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
      handle(/** @type {HTMLElement} */ (target), target.closest(".question"), quiz, event);
    });
  }

  on("click", (target, question, quiz) => {
    if (question && target.closest(".check")) check(question);
    if (target.closest(".grade")) grade(quiz);
    if (target.closest(".start-over")) startOver(quiz);
  });
  on("input", (target, question, quiz) => question && edited(target, question, quiz));
  on("keydown", (target, question, quiz, event) => {
    const isEnter = event instanceof KeyboardEvent && event.key === "Enter" && !event.isComposing;
    if (isEnter && question && target.matches(".number input") && !quiz.matches(".graded")) check(question);
  });
  // An exam warns of an unreadable field before it costs points. Not on leaving the field:
  // the note would move the button that is being pressed.
  on("focusin", (target, question, quiz) => {
    if (!target.matches("input[type=text], textarea")) return;
    for (const field of all(quiz, ".number")) if (!field.contains(target)) marks.showReading(field, true);
  });

  window.bookStore.subscribe((key, { elsewhere }) => {
    if (!elsewhere) return;
    for (const quiz of quizzes) {
      const changed = questionsOf(quiz).filter((question) => key === `answer/${question.dataset.id}`);
      if (!changed.length || !adopted.has(quiz) || quiz.closest("[data-fresh]")) continue;
      changed.forEach(restore);
      if (quiz.matches(".graded")) updateScore(quiz);
    }
  });
  new MutationObserver(adoptNew).observe(document.documentElement, { childList: true, subtree: true });
  document.addEventListener("readystatechange", adoptNew);
  adoptNew();
})();
