/** Its settings, until its script has run. */
declare const MathJax: any;

interface Window {
  /** From formulas.js. */
  bookFormulas: {
    /** Typesets every formula of the languages on show, however far off the screen. */
    typesetAll(): Promise<void>;
  };
  /** From formula-lines.js, for MathJax's option `renderActions`. */
  bookFormulaLines: object;
}
