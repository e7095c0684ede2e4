// Joins two versions of the student's work; store.d.ts describes the interface.
// What was typed gives way only to what was typed later, never to a blank or a marking.
(() => {
  /** Milliseconds. Answers that were saved closer together were saved by one button. */
  const AT_ONCE = 200;
  const store = window.bookStore;

  /**
   * @param {unknown} a
   * @param {unknown} b
   */
  const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

  /**
   * @param {string} key
   * @returns {StoredEntry | undefined}
   */
  function stored(key) {
    const at = store.changedAt(key);
    return at === undefined ? undefined : { at, value: store.get(key) };
  }

  /**
   * What an answer holds, under the names "text", "ticks" and each field's key.
   * @param {any} answer a `SavedAnswer`, unless an imported file says otherwise
   */
  function partsOf(answer) {
    /** @type {Map<string, any>} */
    const parts = new Map();
    if (typeof answer?.text === "string" && answer.text.trim()) parts.set("text", answer.text);
    if (Array.isArray(answer?.ticks) && answer.ticks.length) parts.set("ticks", answer.ticks);
    for (const field of Array.isArray(answer?.fields) ? answer.fields : []) {
      if (typeof field?.typed === "string" && field.typed.trim()) parts.set(field.key, field);
    }
    return parts;
  }

  /**
   * The names of the parts in which two answers differ.
   * @param {unknown} first
   * @param {unknown} second
   */
  function differences(first, second) {
    const [a, b] = [partsOf(first), partsOf(second)];
    return [...new Set([...a.keys(), ...b.keys()])].filter((name) => !isSame(a.get(name), b.get(name)));
  }

  /**
   * When each part was typed or emptied. Edition 2.1.0 dated only the whole.
   * @param {StoredEntry} entry
   * @returns {Record<string, number>}
   */
  const timesOf = ({ at, value }) => ({
    ...Object.fromEntries([...partsOf(value).keys()].map((name) => [name, at])),
    ...value?.typedAt,
  });

  /**
   * @param {StoredEntry} ours
   * @param {StoredEntry} theirs
   * @param {Record<string, number>} theirTimes
   */
  function joinAnswers(ours, theirs, theirTimes) {
    const [parts, typedAt] = [partsOf(ours.value), timesOf(ours)];
    for (const [name, part] of partsOf(theirs.value)) {
      if (theirTimes[name] <= typedAt[name]) continue;
      parts.set(name, part);
      typedAt[name] = theirTimes[name];
    }
    const fields = [...parts].flatMap(([name, part]) => (name === "text" || name === "ticks" ? [] : [part]));
    const typed = { ticks: parts.get("ticks") ?? [], fields, text: parts.get("text") ?? "" };
    // A verdict holds only for the very answer that it was given to.
    const whole = (theirs.at > ours.at ? [theirs, ours] : [ours, theirs]).find(({ value }) => !differences(value, typed).length);
    if (whole === ours) return ours.value;
    return { ...typed, checked: whole?.value?.checked === true, revises: whole?.value?.revises, typedAt };
  }

  /**
   * Marking a whole test in edition 2.1.0 dated all its answers anew, however old they were.
   * @param {StoredEntry} entry
   * @param {StoredEntry[]} answers
   */
  const isDatedByMarking = (entry, answers) =>
    entry.value?.checked && answers.some((other) => other !== entry && Math.abs(other.at - entry.at) < AT_ONCE);

  /** @type {Window["bookMerge"]["passedCode"]} */
  const passedCode = (work) => (work?.passed === true ? work.checked : work?.solved);

  /**
   * The code typed later is on show. Other versions stay beside it, and so does a verdict.
   * @param {StoredEntry} ours
   * @param {StoredEntry} theirs
   */
  function joinCode(ours, theirs) {
    const [our, their] = [ours, theirs].map(({ at, value }) => ({ typedAt: at, ...value, code: String(value?.code ?? "") }));
    if (!their.code.trim()) return ours.value;
    const isLater = our.code === their.code ? theirs.at > ours.at : their.typedAt > our.typedAt;
    const [shown, other] = isLater ? [their, our] : [our, their];
    const versions = new Set([other.code, shown.others, other.others].flat());
    const others = [...versions].filter((code) => typeof code === "string" && code.trim() && code !== shown.code);
    const { checked, passed } = shown.checked ? shown : other;
    const solved = passed ? undefined : [shown, other].map(passedCode).find((code) => code && code !== checked);
    if (!isLater && checked === our.checked && solved === our.solved && others.length === (our.others?.length ?? 0)) return ours.value;
    return { ...shown, checked, passed, solved, others };
  }

  /**
   * An entry that the store takes in place of ours, if its value is another.
   * @param {string} key
   * @param {unknown} value
   * @param {StoredEntry} ours
   * @param {StoredEntry} theirs
   * @returns {[string, StoredEntry][]}
   */
  const replacing = (key, value, ours, theirs) =>
    isSame(value, ours.value) ? [] : [[key, { at: Math.max(ours.at + 1, theirs.at), value }]];

  /**
   * Edition 2.1.0 did not note when a score was marked.
   * @param {StoredEntry} score
   */
  const markedAt = ({ at, value }) => value?.marked ?? at;
  /** @param {StoredEntry} score */
  const withMarked = (score) => ({ at: score.at, value: { ...score.value, marked: markedAt(score) } });

  /**
   * The earlier of two first scores stays the first, and the other becomes a later one.
   * @param {string} key
   * @param {StoredEntry} ours
   * @param {StoredEntry} theirs
   * @returns {[string, StoredEntry][]}
   */
  function joinScores(key, ours, theirs) {
    const [first, later] = [ours, theirs].map(withMarked).sort((a, b) => a.value.marked - b.value.marked);
    if (first.value.marked === later.value.marked) return [[key, theirs]];
    return [...replacing(key, first.value, ours, theirs), [`${key}@${later.value.marked}`, later]];
  }

  /** @typedef {Record<string, StoredEntry>} Work all entries of one device */

  /**
   * The keys of a test's scores.
   * @param {Work} work
   * @param {string} sheet
   */
  const scoreKeys = (work, sheet) => Object.keys(work).filter((key) => key.split("@")[0] === `score/${sheet}`);

  /**
   * The keys of a test's answers: those with a result of its markings, or in edition 2.1.0 saved by one.
   * @param {Work} work
   * @param {string} sheet
   */
  function answerKeys(work, sheet) {
    const times = scoreKeys(work, sheet).map((key) => markedAt(work[key]));
    return Object.entries(work).flatMap(([key, { at, value }]) => {
      const [, id, time] = key.match(/^result\/(.+)@(\d+)$/) ?? [];
      if (times.includes(Number(time))) return [`answer/${id}`];
      const isOld = key.startsWith("answer/") && value?.checked && !value.typedAt;
      return isOld && times.some((marked) => Math.abs(marked - at) < AT_ONCE) ? [key] : [];
    });
  }

  /**
   * Whether one of these answers holds anything, or was emptied after that time.
   * @param {Work} work
   * @param {string[]} answers
   * @param {number} since
   */
  const hasTyping = (work, answers, since) =>
    answers.some((key) => key in work && (partsOf(work[key].value).size || Object.values(timesOf(work[key])).some((at) => at > since)));

  /**
   * Marking a wholly blank test, and typing nothing into it afterwards, is only a look at the solutions.
   * The keys that such looks have left, where the other device has really worked on that test.
   * @param {Work} work
   * @param {Work} other
   */
  function idleMarkings(work, other) {
    return Object.entries(work).flatMap(([key, score]) => {
      const [, sheet] = key.match(/^score\/([^@]+)/) ?? [];
      if (!sheet || score.value?.earned !== 0) return [];
      const [answers, marked] = [answerKeys(work, sheet), markedAt(score)];
      const otherScores = scoreKeys(other, sheet).map((each) => other[each]);
      const isShared = otherScores.some((each) => markedAt(each) === marked);
      const isWorkedOn = hasTyping(other, answers, 0) || otherScores.some(({ value }) => value?.earned > 0);
      if (!answers.length || hasTyping(work, answers, marked) || isShared || !isWorkedOn) return [];
      const results = answers.map((answer) => `${answer.replace("answer", "result")}@${marked}`);
      // An answer that was emptied on purpose must stay empty.
      const untouched = answers.filter((answer) => !hasTyping(work, [answer], 0));
      return [key, `revealed/${sheet}`, `clock/${sheet}`, ...results, ...untouched].filter((each) => each in work);
    });
  }

  /**
   * @param {Work} work
   * @param {string[]} keys
   */
  const without = (work, keys) => Object.fromEntries(Object.entries(work).filter(([key]) => !keys.includes(key)));

  window.bookMerge = {
    dated(key, answer) {
      const ours = stored(key);
      const changes = differences(ours?.value, answer).map((name) => [name, Date.now()]);
      return { ...answer, typedAt: { ...(ours && timesOf(ours)), ...Object.fromEntries(changes) } };
    },
    entries(entries) {
      const answers = Object.keys(entries).flatMap((key) => (key.startsWith("answer/") ? [entries[key]] : []));
      const joined = Object.entries(entries).flatMap(([key, theirs]) => {
        const ours = stored(key);
        if (ours && key.startsWith("answer/")) {
          const times = timesOf(isDatedByMarking(theirs, answers) ? { ...theirs, at: 0 } : theirs);
          return replacing(key, joinAnswers(ours, theirs, times), ours, theirs);
        }
        if (ours && /^(exercise|trial)\//.test(key)) return replacing(key, joinCode(ours, theirs), ours, theirs);
        return ours && key.startsWith("score/") ? joinScores(key, ours, theirs) : [/** @type {const} */ ([key, theirs])];
      });
      return Object.fromEntries(joined);
    },
    passedCode,
    work(incoming) {
      /** @type {Work} */
      const here = Object.fromEntries(store.keys().map((key) => [key, stored(key)]).filter(([, entry]) => entry));
      const theirs = without(incoming, idleMarkings(incoming, here));
      // Two versions of an answer are joined as ever.
      const dropped = idleMarkings(here, incoming).filter((key) => !(key.startsWith("answer/") && key in theirs));
      const successors = dropped.flatMap((key) => {
        if (!(key in theirs)) return /** @type {[string, StoredEntry | null][]} */ ([[key, null]]);
        const { value } = key.startsWith("score/") ? withMarked(theirs[key]) : theirs[key];
        return replacing(key, value, here[key], theirs[key]);
      });
      return { ...window.bookMerge.entries(without(theirs, dropped)), ...Object.fromEntries(successors) };
    },
  };
  store.adoptUnnamed(window.bookMerge.work);
})();
