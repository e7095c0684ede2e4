// Printing a deck gives a page for each of its screens.
window.addEventListener("load", () => {
  // A hidden slide loads no fonts, and printing waits for none.
  MathJax.startup.promise = MathJax.startup.promise.then(() => Promise.allSettled([...document.fonts].map((font) => font.load())));
});
window.addEventListener("beforeprint", () => {
  const slides = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".stage .slide")]);
  const pages = slides.flatMap((slide, at) => {
    const wasHidden = slide.hidden;
    slide.hidden = false;
    const screens = window.fitSlide(slide);
    const copies = Array.from({ length: screens }, (_, screen) => {
      const copy = /** @type {HTMLElement} */ (slide.cloneNode(true));
      copy.style.setProperty("--screen", String(screen));
      copy.classList.toggle("continues", screen < screens - 1);
      // In one group with the original, a copy would take its tick.
      for (const input of copy.querySelectorAll("input")) input.removeAttribute("name");
      const page = Object.assign(document.createElement("article"), { className: "page" });
      page.dataset.number = `${at + 1}${screens > 1 ? `.${screen + 1}` : ""} / ${slides.length}`;
      page.append(copy);
      return page;
    });
    slide.hidden = wasHidden;
    return copies;
  });
  document.body.append(...pages);
});
window.addEventListener("afterprint", () => {
  for (const page of document.querySelectorAll("body > .page")) page.remove();
});
