/** An entry of an index, from search.py. */
interface SearchSection {
  page: string;
  id: string;
  chapter: string;
  title: string;
  text: string;
  slides: string[];
  /** The names and synonyms of each glossary term that it explains, the index's own first. */
  terms: string[][];
  /** False for the API reference. */
  lesson: boolean;
  /** Whether it repeats the cards of a lesson. */
  copied: boolean;
}

interface SearchHit {
  section: SearchSection;
  language: string;
  score: number;
  /** What to highlight: the query, or the glossary term that it translates. */
  words: string;
}

interface Window {
  /** From search-spelling.js. */
  bookSpelling: {
    /** A query in the book's own words, if these are not and one is near. */
    correct(words: string[], indexes: SearchSection[][]): string | undefined;
  };
  /** From search.js. */
  bookSearch: {
    /** By language; each index's script adds itself. */
    indexes: Record<string, SearchSection[]>;
    /**
     * The sections that hold every word, best first. After a slip they begin with those
     * for what was `meant`. The indexes must be loaded.
     */
    find(query: string, languages: string[]): { hits: SearchHit[]; meant?: string };
    /** Where the words stand in a text, in order. `whole` marks the complete phrase. */
    places(words: string, text: string): { start: number; end: number; whole: boolean }[];
  };
}
