interface Window {
  /** From routes.js. */
  bookRoute: {
    /** `exam`, `textbook`, or empty for everything. */
    route(): string;
    /** Opens the part that is folded around the element. False if there is none. */
    reveal(element: Element | null): boolean;
  };
}
