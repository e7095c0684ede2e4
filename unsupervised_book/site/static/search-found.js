// Opens a hit at its word: highlights what `?find=` names in the section of the address.
document.addEventListener("DOMContentLoaded", () => {
  const SKIPPED = ".math, .solution, .tag_hide-input .cell_input, summary, button, textarea, [contenteditable]";
  const words = new URLSearchParams(location.search).get("find");
  const section = document.getElementById(location.hash.slice(1));
  if (!words || !section) return;

  /** @param {Element} element */
  const isInFold = (element) => element.matches(":is(.off-exam, .off-textbook) > :not([lang], [hidden])");
  /**
   * A folded passage counts as shown.
   * @param {Element | null} element
   * @returns {boolean}
   */
  const isShown = (element) => !element || ((getComputedStyle(element).display !== "none" || isInFold(element)) && isShown(element.parentElement));

  const walker = document.createTreeWalker(section, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  const marks = texts.flatMap((text) => {
    const parent = text.parentElement;
    const found = window.bookSearch.places(words, text.data);
    if (!found.length || parent?.closest("section") !== section || parent.closest(SKIPPED) || !isShown(parent)) return [];
    // From the end, so that the earlier places stay valid.
    const wrapped = found.toReversed().map(({ start, end, whole }) => {
      const range = new Range();
      range.setStart(text, start);
      range.setEnd(text, end);
      const mark = Object.assign(document.createElement("mark"), { className: "found" });
      range.surroundContents(mark);
      return { mark, whole };
    });
    return wrapped.reverse();
  });

  const first = (marks.find(({ whole }) => whole) ?? marks[0])?.mark;
  if (!first) return;
  window.bookRoute.reveal(first);
  for (let fold = first.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;

  // After a reload or Back the browser returns to where the reader was.
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  let steering = navigation?.type === "navigate";
  for (const type of ["wheel", "pointerdown", "keydown"]) window.addEventListener(type, () => (steering = false));
  const reveal = () => steering && first.scrollIntoView({ block: "center", behavior: "instant" });
  reveal();
  // The browser's own jump to the section moves the word.
  window.addEventListener("load", () => requestAnimationFrame(reveal));
});
