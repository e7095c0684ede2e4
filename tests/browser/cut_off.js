// The formulas in an element that are cut off, with no bar to show that they scroll.
async (scope) => {
  // A bar is drawn once its formula is within a screen's height of the view.
  const [start, { top, bottom }] = [scrollY, scope.getBoundingClientRect()];
  for (let y = top; y < bottom + innerHeight; y += 2.8 * innerHeight) {
    scrollTo(0, start + y);
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  }
  scrollTo(0, start);
  const SLACK = 3;

  /** @param {Element} formula */
  function isCutOff(formula) {
    const { left, width } = formula.getBoundingClientRect();
    let right = left + Math.max(width, formula.scrollWidth);
    for (let box = formula.parentElement; box; box = box.parentElement) {
      const { overflowX, backgroundImage } = getComputedStyle(box);
      if (overflowX === "visible") continue;
      const frame = box.getBoundingClientRect();
      if (left + box.scrollLeft < frame.left - SLACK) return true;
      if (right > frame.right + SLACK && (overflowX !== "auto" || backgroundImage === "none")) return true;
      right = Math.min(right, frame.right);
    }
    return right > innerWidth;
  }

  return [...scope.querySelectorAll("mjx-math:not(:empty)")]
    .filter((formula) => formula.checkVisibility() && isCutOff(formula))
    .map((formula) => formula.nextElementSibling?.textContent);
};
