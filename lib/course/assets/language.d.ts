/** The JSON in a `data-book-languages` attribute, from `language_list()` in Python. */
interface BookLanguages {
  /** The languages that each choice shows: a code, "both", or a pair such as "de+en". */
  choices: Record<string, string[]>;
  /** The choice for a browser whose language is not on offer. */
  initial: string;
  /** The languages in which the code is written. */
  written: string[];
  /** What a page may hold. A language that is not offered stays hidden. */
  known: string[];
}

interface Window {
  /**
   * From language.js. After each `apply`, `<html data-language>` holds the choice, a
   * pair sets `data-side-by-side`, and `document` gets a "book-language" event.
   */
  bookLanguage: {
    /** Read the list of languages and mark the switches; call it after adding one. */
    apply(choice?: string): void;
    /** Show the present choice in the switches inside `parent`. */
    mark(parent: ParentNode): void;
    /** The codes of the languages on show, in the book's order. */
    shown(): string[];
    /** The codes of all others. Elements with such a `lang` are hidden. */
    hidden(): string[];
    /** One string for a place that cannot hold elements, from `variants(text)`. */
    pick(sides: Record<string, string>): string;
    /** Whether the browser keeps a separate storage for each page of the book. */
    pagesApart: boolean;
  };
}
