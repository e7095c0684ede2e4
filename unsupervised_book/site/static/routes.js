// The route as a view: folds what routes.py has marked, and adapts menu, times and neighbours.
(() => {
  const store = window.bookStore;
  const root = document.documentElement;
  /** @type {{ fixed: string, off: Record<string, string[]> }} */
  const book = JSON.parse(document.querySelector("meta[name=book-routes]")?.getAttribute("content") ?? "");
  /** @type {(selector: string, parent?: ParentNode) => HTMLElement[]} */
  const all = (selector, parent = document) => [.../** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(selector))];
  /** @param {string} name */
  const part = (name) => {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("route-parts"));
    return /** @type {HTMLElement} */ (template.content.querySelector(name)?.cloneNode(true));
  };

  const route = () => book.fixed || (Object.hasOwn(book.off, store.get("scope")) ? store.get("scope") : "");
  /** Only the outermost part folds, and nothing does in a chapter that is off the route as a whole. */
  const foldable = () => `article section .off-${root.dataset.route}:not(.off-${root.dataset.route} *)`;
  /** What a fold shows while it is closed. A tap on it opens the fold, and closes it again. */
  const firstLine = () =>
    [":is(li, p)", " > :is(h2, h3, h4, .count)", ".lesson-card > p:first-child", ".question .prompt [lang] > :first-child"].map((line) => foldable() + line).join();
  /** @param {Element | null} element */
  const foldAround = (element) => element?.closest(`${foldable()}:not(.unfolded)`);

  /** @type {(fold: Element, open: boolean) => void} */
  function setOpen(fold, open) {
    fold.classList.toggle("unfolded", open);
    fold.querySelector(".fold-route")?.setAttribute("aria-expanded", String(open));
    followContents();
  }

  /** @param {Element | null} element */
  function reveal(element) {
    const fold = foldAround(element);
    if (fold) setOpen(fold, true);
    return Boolean(fold);
  }

  /** @param {string} hash */
  const targetOf = (hash) => document.getElementById(decodeURIComponent(hash.slice(1)));

  function revealTarget() {
    const target = targetOf(location.hash);
    if (reveal(target)) target?.scrollIntoView({ behavior: "instant" });
  }

  function followContents() {
    for (const link of all(".page-toc a.nav-link")) {
      link.parentElement?.classList.toggle("off-route", Boolean(foldAround(targetOf(link.getAttribute("href") ?? ""))));
    }
  }

  function followMenu() {
    const site = new URL(root.dataset.content_root ?? "", location.href);
    const off = new Set(book.off[route()]?.map((page) => new URL(`${page}.html`, site).pathname));
    const links = /** @type {HTMLAnchorElement[]} */ (all(".bd-sidenav a[href]"));
    const here = links.findIndex((link) => link.pathname === location.pathname);
    links.forEach((link, at) => link.parentElement?.classList.toggle("off-route", at !== here && off.has(link.pathname)));
    if (here < 0) return;
    const onRoute = (/** @type {HTMLAnchorElement} */ link) => !off.has(link.pathname);
    const neighbours = { ".left-prev": links.slice(0, here).findLast(onRoute), ".right-next": links.slice(here + 1).find(onRoute) };
    for (const [side, neighbour] of Object.entries(neighbours)) {
      for (const link of all(`.prev-next-area ${side}`)) {
        link.classList.toggle("off-route", !neighbour);
        if (!neighbour) continue;
        link.setAttribute("href", neighbour.getAttribute("href") ?? "");
        link.querySelector(".prev-next-title")?.replaceChildren(...neighbour.cloneNode(true).childNodes);
      }
    }
  }

  function follow() {
    root.dataset.route = route();
    for (const button of all(".route-switch button")) {
      button.setAttribute("aria-pressed", String(button.getAttribute("value") === route()));
    }
    for (const time of all(".minutes")) {
      time.dataset.whole ??= time.textContent ?? "";
      time.textContent = time.dataset[route()] ?? time.dataset.whole;
    }
    for (const button of all(".fold-route")) button.remove();
    for (const fold of all(".unfolded")) fold.classList.remove("unfolded");
    for (const fold of all(foldable())) {
      const line = fold.querySelector(":scope > :is(h2, h3, h4)") ?? fold;
      line.append(Object.assign(part(".fold-route"), { ariaDescribedByElements: [line] }));
    }
    // Only where it shows, since a new element there styles the whole chapter again.
    document.querySelector(`article section.off-${route()} > h1:not(:has(+ .beside-route))`)?.after(part(".beside-route"));
    followContents();
    followMenu();
  }

  document.addEventListener("click", (event) => {
    const { target } = event;
    if (!(target instanceof Element)) return;
    const choice = target.closest(".route-switch button");
    const link = target.closest("a[href]");
    const isBusy = target.closest("a[href], img") || !getSelection()?.isCollapsed;
    const handle = target.closest(".fold-route") ?? (isBusy ? null : target.closest(firstLine()));
    const fold = handle?.closest(foldable()) ?? foldAround(target);
    if (choice) store.set("scope", choice.getAttribute("value"));
    else if (fold) {
      event.preventDefault(); // a link in the one line that is shown
      setOpen(fold, !fold.classList.contains("unfolded"));
    } else if (link instanceof HTMLAnchorElement && link.pathname === location.pathname) reveal(targetOf(link.hash));
  });
  window.addEventListener("hashchange", revealTarget);
  document.addEventListener("DOMContentLoaded", () => {
    document.querySelector("nav.bd-links")?.before(...all(".route-switch", part("div")));
    document.querySelector("nav.bd-links")?.append(part(".further-chapters"));
    follow();
    store.subscribe((key) => key === "scope" && root.dataset.route !== route() && follow());
    revealTarget();
  });

  root.dataset.route = route(); // before the first paint, so that nothing jumps
  window.bookRoute = { route, reveal };
})();
