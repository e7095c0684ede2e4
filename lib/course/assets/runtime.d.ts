/** What `bookPython.call` rejects with. Its `message` is in the chosen language. */
interface PythonError extends Error {
  /** A key of `WORDS` in unsupervised_book/site/runtime_words.py, such as "timeout". */
  kind: string;
  /** The message in each language, for a place that follows the switch. */
  sides: Record<string, string>;
  /** What a student's code last printed before it was cut off. */
  printed: string;
}

interface PythonOptions {
  /** While Python loads: the share of its bytes that has arrived, and words for it. */
  onProgress?(share: number, message: string): void;
}

interface Window {
  /** The libraries that have loaded. */
  bookLibraries?: Record<string, any>;
  /** The exports of lib/course/vendor/entries/NAME.js. Rejects if they are missing. */
  bookLibrary(name: string): Promise<any>;
  /** From python.js; in the site only. */
  bookPython: {
    /** The function names of all code exercises in the book. */
    readonly exercises: string[];
    /** Why Python cannot run here, in the chosen language; null if it can. */
    readonly unavailable: string | null;
    /** The same in each language. */
    readonly unavailableSides: Record<string, string> | null;
    /**
     * Run "lib.module:function". An array is its positional arguments, an object its
     * keywords. The result comes back as JSON, with arrays as lists. Calls wait in turn.
     */
    call(target: string, args?: unknown[] | Record<string, unknown>, options?: PythonOptions): Promise<any>;
    /** The same call for its side effect: Python starts, and has its imports when they are needed. */
    prepare(target: string, args: unknown[]): void;
    /** What `publish_json` stored, fetched once. Rejects as `call` does. */
    data(address: string): Promise<unknown>;
    /** Whether Python can run. If not, adds the reason to the `.verdict` in `place`. */
    offer(place: Element): boolean;
    /** Shows in `place` that work is under way, and gives the `onProgress` for it. */
    progress(place: Element): (share: number, message: string) => void;
    /** One of `WORDS` in the chosen language. */
    say(key: string): string;
    /** An element that follows the switch, from a key of `WORDS` or from all sides. */
    worded(tag: string, words: string | Record<string, string>): HTMLElement;
  };
}
