/** A value, and when it was set, in milliseconds since 1970. */
interface StoredEntry {
  at: number;
  value: any;
}

/** The detail of the "book-result" event, which `document` gets for each marked answer. */
interface MarkedResult {
  id: string;
  /** Of the question's points, from 0 to 1. */
  share: number;
  /** The result's time. An event with the time of an earlier one revises that result. */
  at: number;
}

interface Points {
  earned: number;
  possible: number;
}

/** A graded quiz's points, and the time at which it was `marked`, which its results share. */
interface Score extends Points {
  key: string;
  marked: number;
  /** The answers were changed beside the solutions of an earlier marking. */
  corrects?: boolean;
}

interface Window {
  /** From store.js: the student's work in this book. docs/progress.md lists the keys. */
  bookStore: {
    /** The version of the stored format. */
    version: number;
    /** It may come from an imported file: check its type, and show it only as text. */
    get(key: string): any;
    /** False if the browser refused, and the value lasts only as long as this page. */
    set(key: string, value: unknown): boolean;
    remove(key: string): void;
    keys(prefix?: string): string[];
    changedAt(key: string): number | undefined;
    /** Take the entries that are newer than ours, all or none: their number, or null. A null entry removes ours. */
    merge(entries: Record<string, StoredEntry | null>): number | null;
    erase(): void;
    /** In Jupyter, merges what Notebook 7 stored while it did not know the book's folder. */
    adoptUnnamed(join: Window["bookMerge"]["work"]): void;
    /** `elsewhere`: not by this page's `set` or `remove`. Returns how to unsubscribe. */
    subscribe(listener: (key: string, change: { elsewhere: boolean }) => void): () => void;
  };
  /** From transfer.js. */
  bookTransfer: {
    /** Show one of the messages in `panel`, and fill its slots. A function gets the slot's language. */
    tell(panel: Element, name: string, values?: Record<string, string | number | ((language: string) => string)>): void;
    /** Download all work, and give the file's name. `document` gets a "book-exported" event. */
    save(): string;
  };
  /** From store-merge.js. */
  bookMerge: {
    /** The answer to store under `key`, with the present time on each part that has changed. */
    dated(key: string, answer: SavedAnswer): SavedAnswer;
    /** The code with which a stored exercise last passed, if any has. */
    passedCode(work?: { checked?: string; passed?: boolean; solved?: string }): string | undefined;
    /** Entries from elsewhere, joined with ours, for `bookStore.merge`. */
    entries(entries: Record<string, StoredEntry>): Record<string, StoredEntry>;
    /** The same for all of another device's work, less the blank markings of a test that one side has worked on. */
    work(entries: Record<string, StoredEntry>): Record<string, StoredEntry | null>;
  };
  /** From results.js. A sheet is a mock exam such as `exam/3`, or a graded quiz's first question. */
  bookResults: {
    /** The present, or just after it if one of these already has a result of that time. */
    freeTime(ids: string[]): number;
    /** Adds a result, or revises the one at `at`. Returns the share gained. */
    log(id: string, share: number, at?: number): number;
    /** Those that were ever marked. */
    sheets(): string[];
    /** From the first on. */
    scores(sheet: string): Score[];
    addScore(sheet: string, points: Points, marked: number): void;
    /** Notes that the answers were cleared, so that the next marking is a new try. */
    startOver(sheet: string): void;
    /** Adds the points that a revised result has gained to each score that counted it. */
    amendScores(sheet: string, since: number, gain: number): void;
  };
}
