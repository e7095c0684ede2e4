interface Window {
  /** From matching.js: the rules that the search and the glossary's filter share. */
  bookMatching: {
    /** How well words name a term, from worst to best. */
    FIT: { none: 0; begun: 1; part: 2; inflected: 3; exact: 4 };
    /** In lower case, without accents other than umlauts. Each character keeps its place. */
    fold(text: string): string;
    /** The folded words of a query. */
    wordsOf(query: string): string[];
    /** The source of a regular expression that finds these words in a row, in folded text. */
    pattern(...words: string[]): string;
    /** Gives the `FIT` of these words to a term, from all of the term's names. */
    fitOf(words: string[]): (names: string[]) => number;
    /** The name, or word of a name, that `typed` is a slip for. Of equals, the first. */
    nearest(typed: string, names: Iterable<string>, slips?: number): string | undefined;
    /** The first name with a word that begins with `typed` but for one slip, as "Ellbogenmethode" does with "elbogen". */
    nearestCompound(typed: string, names: Iterable<string>): string | undefined;
  };
}
