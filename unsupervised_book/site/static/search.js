// Finding and ranking sections, by the rules of matching.js; search.d.ts describes the interface.
(() => {
  const { FIT, fold, wordsOf, pattern, fitOf } = window.bookMatching;
  // Each kind of evidence outranks those after it.
  const WEIGHT = { term: 1000, slide: 400, inflectedTerm: 200, title: 20, partOfTerm: 10, phrase: 5 };
  /** @type {Record<number, number>} */
  const TERM_WEIGHT = { [FIT.exact]: WEIGHT.term, [FIT.inflected]: WEIGHT.inflectedTerm, [FIT.part]: WEIGHT.partOfTerm };
  /** @type {Record<string, SearchSection[]>} */
  const indexes = {};
  const foldings = new WeakMap();

  /** @type {Window["bookSearch"]["places"]} */
  function places(query, text) {
    const words = wordsOf(query);
    if (!words.length) return [];
    // One letter is worth marking only as part of the phrase.
    const single = words.filter((word) => !/^[a-z]$/.test(word)).map((word) => pattern(word));
    const any = new RegExp([`(${pattern(...words)})`, ...single].join("|"), "gu");
    return [...fold(text).matchAll(any)].map((match) => ({
      start: match.index,
      end: match.index + match[0].length,
      whole: Boolean(match[1]),
    }));
  }

  /**
   * @param {SearchSection} section
   * @returns {{ title: string, text: string }}
   */
  function folded(section) {
    if (!foldings.has(section)) foldings.set(section, { title: fold(section.title), text: fold(section.text) });
    return foldings.get(section);
  }

  /**
   * @param {string[]} words
   * @param {string} language
   * @returns {SearchHit[]}
   */
  function hitsIn(words, language) {
    const patterns = words.map((word) => new RegExp(pattern(word), "gu"));
    const phrase = new RegExp(pattern(...words), "u");
    const fit = fitOf(words);
    return indexes[language].flatMap((section) => {
      const { title, text } = folded(section);
      const scores = patterns.map((word, at) => {
        // The fewer slides a section covers, the more it is about this one.
        if (section.slides.includes(words[at])) return WEIGHT.slide * (1 + 1 / section.slides.length);
        const count = text.match(word)?.length ?? 0;
        return (title.match(word) ? WEIGHT.title : 0) + (10 * count) / (count + 1 + text.length / 1500);
      });
      const fits = section.terms.map(fit);
      const best = Math.max(...fits);
      const named = best >= FIT.part ? section.terms[fits.indexOf(best)] : null;
      const inText = scores.every(Boolean);
      if (!inText && !named) return [];
      const score = scores.reduce((sum, each) => sum + each) + (TERM_WEIGHT[best] ?? 0) + (phrase.test(text) ? WEIGHT.phrase : 0);
      const asTyped = !named || (inText && words.every((word) => text.includes(word)));
      return [{ section, language, score: section.copied ? score / 2 : score, words: asTyped ? words.join(" ") : named[0] }];
    });
  }

  /** @type {Window["bookSearch"]["find"]} */
  function find(query, languages) {
    /** @param {string[]} words */
    const ranked = (words) =>
      (words.length ? languages : [])
        .flatMap((language) => hitsIn(words, language))
        .sort((a, b) => Number(b.section.lesson) - Number(a.section.lesson) || b.score - a.score);

    const words = wordsOf(query);
    const asTyped = ranked(words);
    const guess = window.bookSpelling.correct(words, languages.map((language) => indexes[language]));
    const guessed = ranked(wordsOf(guess ?? ""));
    const seen = new Set();
    const hits = [...guessed, ...asTyped].filter(({ section: { page, id } }) => !seen.has(page + id) && seen.add(page + id));
    // Chinese that was only cut into words is no slip.
    const isSlip = guessed.length > 0 && wordsOf(guess ?? "").some((word) => !words.some((typed) => typed.includes(word)));
    return { hits, meant: isSlip ? guess : undefined };
  }

  window.bookSearch = { indexes, find, places };
})();
