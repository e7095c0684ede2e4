// Marks the formulas, tables and code that scroll sideways: for the keyboard, and for
// scrolling.css, since a phone shows no scroll bar.
document.addEventListener("DOMContentLoaded", () => {
  const SCROLLERS = "article :is(pre, .math, .output, .results, .pst-scrollable-table-container, .pair > div)";
  const SLACK = 2; // pixels that rounding and slanted letters may stick out
  /** @type {Set<Element>} Only these are measured, since a page has thousands. */
  const near = new Set();

  /** @param {Element[]} elements */
  function mark(elements) {
    // All are measured before any is changed, which takes one layout.
    const measured = elements.map((element) => {
      const { scrollLeft, clientWidth, scrollWidth } = element;
      return { element, scrollLeft, clientWidth, scrollWidth };
    });
    for (const { element, scrollLeft, clientWidth, scrollWidth } of measured) {
      if (scrollWidth > clientWidth + SLACK && element instanceof HTMLElement) {
        element.tabIndex = 0;
        element.dataset.scrolls = scrollLeft + clientWidth + SLACK < scrollWidth ? "on" : "back";
        element.style.setProperty("--seen-from", `${(100 * scrollLeft) / scrollWidth}%`);
        element.style.setProperty("--seen-to", `${(100 * (scrollLeft + clientWidth)) / scrollWidth}%`);
      } else if (element.hasAttribute("data-scrolls")) {
        for (const name of ["data-scrolls", "tabindex"]) element.removeAttribute(name);
      }
    }
  }

  const markNear = () => requestAnimationFrame(() => mark([...near]));
  const nearby = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) near[isIntersecting ? "add" : "delete"](target);
      markNear();
    },
    { rootMargin: "100% 0px" },
  );
  /** @param {Element} parent */
  const watch = (parent) => [parent, ...parent.querySelectorAll(SCROLLERS)].forEach((each) => each.matches(SCROLLERS) && nearby.observe(each));

  const main = document.querySelector("main") ?? document.body;
  watch(main);
  new ResizeObserver(markNear).observe(main);
  new MutationObserver((changes) => {
    for (const added of changes.flatMap((change) => [...change.addedNodes])) if (added instanceof Element) watch(added);
    markNear();
  }).observe(main, { childList: true, subtree: true });
  main.addEventListener("scroll", ({ target }) => target instanceof Element && target.matches(SCROLLERS) && mark([target]), true);
});
