// What a reader meant by words that the book does not have; search.d.ts describes the interface.
(() => {
  const { FIT, fold, wordsOf, pattern, fitOf, nearest, nearestCompound } = window.bookMatching;
  const HAN = /\p{sc=Han}/u;
  /** What turns Chinese terms into a question. */
  const PARTICLES = /为什么|什么|怎么样|怎么|怎样|如何|[的是吗呢]/;
  /** @typedef {{ text: string, terms: string[][], titles: string[], longWords: string[] }} Vocabulary */
  /** @type {WeakMap<SearchSection[], Vocabulary>} */
  const vocabularies = new WeakMap();

  /** @param {SearchSection[]} index */
  function vocabularyOf(index) {
    let vocabulary = vocabularies.get(index);
    if (!vocabulary) {
      const text = index.map((section) => `${section.title} ${section.text}`).join(" ");
      const terms = index.flatMap((section) => section.terms);
      const titles = index.filter((section) => section.lesson).map((section) => section.title);
      const longWords = [...new Set(text.match(/\p{sc=Latin}{6,}/gu))];
      vocabulary = { text: fold(`${text} ${terms.flat().join(" ")}`), terms, titles, longWords };
      vocabularies.set(index, vocabulary);
    }
    return vocabulary;
  }

  /**
   * Chinese has no spaces: cuts into the longest pieces that the text has, if it can.
   * @param {string} run
   * @param {string} text
   * @returns {string[] | undefined}
   */
  function pieces(run, text) {
    if (!run) return [];
    let length = run.length;
    while (length > 1 && !text.includes(run.slice(0, length))) length--;
    // A single character stands somewhere in any long text.
    if (length < 2) return undefined;
    const rest = pieces(run.slice(length), text) ?? (length > 2 ? pieces(run.slice(--length), text) : undefined);
    return rest && [run.slice(0, length), ...rest];
  }

  /** @type {Window["bookSpelling"]["correct"]} */
  function correct(words, indexes) {
    const all = indexes.map(vocabularyOf);
    const text = all.map((each) => each.text).join(" ");
    const terms = all.flatMap((each) => each.terms);
    const names = new Set(terms.flat());
    const has = (/** @type {string} */ source) => new RegExp(source, "u").test(text);

    // Only at the start of a word, since "mens" for "means" stands inside "Dimension".
    if (has(`(?<![a-zäöüß])${pattern(...words)}`)) return undefined;
    if (Math.max(...terms.map(fitOf(words))) >= FIT.inflected) return undefined;
    const areWords = words.length > 1 && words.every((word) => has(pattern(word)));
    const term = nearest(words.join(""), names, areWords ? 1 : undefined);
    if (term) return term;

    /** @param {string} word */
    function corrected(word) {
      if (/^\d/.test(word) || has(pattern(word))) return word;
      const keyWord = nearest(word, [...names, ...all.flatMap((each) => each.titles)]);
      if (keyWord) return keyWord;
      if (!HAN.test(word)) {
        const longWord = word.length > 6 && nearest(word, all.flatMap((each) => each.longWords), word.length > 11 ? 2 : 1);
        return longWord || (nearestCompound(word, names) ?? word);
      }
      const runs = word.split(PARTICLES).filter(Boolean);
      return runs.flatMap((run) => (names.has(run) ? run : (pieces(run, text) ?? nearest(run, names) ?? run))).join(" ");
    }
    const guess = words.map(corrected).join(" ");
    return wordsOf(guess).join(" ") === words.join(" ") ? undefined : guess;
  }

  window.bookSpelling = { correct };
})();
