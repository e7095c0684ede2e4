/** Code that ran without an error in the trial at `place`, and the steps that it `edited`. */
interface Driver {
  place: HTMLElement;
  declaration: unknown;
  code: string;
  edited: string[];
}

interface Window {
  /** From playgrounds.js. */
  bookPlaygrounds?: {
    /**
     * A link that lets the code drive the playgrounds which run one of its steps; null if none does.
     * Those that the same trial drives already take the new code at once.
     */
    offer(driver: Driver): HTMLElement | null;
    /** The playgrounds that this trial drives return to the book's steps. */
    release(place: HTMLElement): void;
  };
}
