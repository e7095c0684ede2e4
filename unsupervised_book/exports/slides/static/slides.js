// Shows one screen of a deck. The address names it: #7, or #7.2 where slide 7 continues.
Object.assign(window, { MathJax: { options: { processHtmlClass: "math" }, chtml: { matchFontHeight: false } } });

document.addEventListener("DOMContentLoaded", () => {
  const SWIPE = 60;
  const OWN_GESTURES = "input, textarea, select, .playground";
  const stage = /** @type {HTMLElement} */ (document.querySelector(".stage"));
  const slides = /** @type {HTMLElement[]} */ ([...stage.querySelectorAll(".slide")]);
  const counter = /** @type {HTMLElement} */ (stage.querySelector("footer > output"));
  let [at, screen, screens] = [0, 0, 1];

  /**
   * @param {number} number
   * @param {number} highest
   */
  const within = (number, highest) => Math.max(0, Math.min(number || 0, highest));

  /**
   * @param {number} slide
   * @param {number} part
   */
  function show(slide, part) {
    at = within(slide, slides.length - 1);
    slides.forEach((each, index) => (each.hidden = index !== at));
    screens = window.fitSlide(slides[at]);
    screen = within(part, screens - 1);
    slides[at].style.setProperty("--screen", String(screen));
    slides[at].classList.toggle("continues", screen < screens - 1);
    counter.textContent = `${at + 1}${screens > 1 ? `.${screen + 1}` : ""} / ${slides.length}`;
  }

  /**
   * @param {number} slide
   * @param {number} part
   */
  function go(slide, part) {
    show(slide, part);
    const address = new URL(location.href);
    address.hash = `${at + 1}${screen ? `.${screen + 1}` : ""}`;
    history.replaceState(null, "", address);
  }

  function followAddress() {
    const [slide, part] = location.hash.slice(1).split(".");
    show(parseInt(slide) - 1, parseInt(part) - 1);
  }

  const actions = {
    on: () => (screen < screens - 1 ? go(at, screen + 1) : at < slides.length - 1 && go(at + 1, 0)),
    back: () => (screen ? go(at, screen - 1) : at && go(at - 1, Infinity)),
    first: () => go(0, 0),
    last: () => go(Infinity, 0),
    screen: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.()),
  };
  /** @type {Record<string, () => unknown>} */
  const keys = {
    ArrowRight: actions.on,
    ArrowDown: actions.on,
    PageDown: actions.on,
    " ": actions.on,
    ArrowLeft: actions.back,
    ArrowUp: actions.back,
    PageUp: actions.back,
    Home: actions.first,
    End: actions.last,
    f: actions.screen,
    F: actions.screen,
  };

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || !(target instanceof HTMLElement)) return;
    if (key === "Escape") target.blur();
    // A clicker sends these two, and must turn the page wherever the focus is.
    const isClicker = key === "PageDown" || key === "PageUp";
    const isTaken = target.closest(`.slide:not([hidden]) :is(${OWN_GESTURES})`) || (key === " " && target.matches("button, select, summary"));
    if (!keys[key] || (isTaken && !isClicker)) return;
    event.preventDefault();
    keys[key]();
  });

  stage.querySelector(":scope > footer")?.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (button?.dataset.go) actions[/** @type {keyof typeof actions} */ (button.dataset.go)]();
    if (/** @type {MouseEvent} */ (event).detail) button?.blur(); // or the space bar would press it again
  });
  stage.querySelector(":scope > footer select")?.addEventListener("change", ({ target }) => {
    /** @type {HTMLElement} */ (target).blur();
  });

  /** @type {Touch | null} */
  let begun = null;
  document.addEventListener("touchstart", ({ touches, target }) => {
    begun = touches.length > 1 || /** @type {Element} */ (target).closest(OWN_GESTURES) ? null : touches[0];
  });
  document.addEventListener("touchend", ({ changedTouches: [ended] }) => {
    if (!begun) return;
    const [right, down] = [ended.clientX - begun.clientX, ended.clientY - begun.clientY];
    if (Math.abs(right) > Math.max(SWIPE, Math.abs(down))) actions[right < 0 ? "on" : "back"]();
  });

  function fillWindow() {
    const { clientWidth, clientHeight } = document.body;
    stage.style.scale = String(Math.min(clientWidth / stage.offsetWidth, clientHeight / stage.offsetHeight));
  }

  window.addEventListener("resize", fillWindow);
  window.addEventListener("hashchange", followAddress);
  // Whatever changes the size of a slide's contents.
  document.addEventListener("book-language", followAddress);
  document.addEventListener("toggle", followAddress, true);
  document.fonts.addEventListener("loadingdone", followAddress);
  for (const result of stage.querySelectorAll(".query-box")) {
    new MutationObserver(followAddress).observe(result, { childList: true, subtree: true });
  }
  window.addEventListener("load", () => MathJax.startup.promise.then(followAddress));
  fillWindow();
  followAddress();
});
