interface Window {
  /** From routes.js. `document` gets the event "book-unfolded" when more may have come into view. */
  bookRoute: {
    /** `exam`, `textbook`, or empty for everything. */
    route(): string;
    /** Opens the part that is folded around the element. False if there is none. */
    reveal(element: Element | null): boolean;
    /** Whether it lies in a folded section. */
    hides(element: Element | null): boolean;
  };
}
