// Remembers the section that the student is reading, and offers it, or else the first chapter, on the start page.
document.addEventListener("DOMContentLoaded", () => {
  const store = window.bookStore;
  /** @param {string} path */
  const pageOf = (path) => path.replace(/^.*\/|\.html$/g, "");
  const page = pageOf(location.pathname);
  const menu = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll(".bd-sidenav a[href]")]);
  const offer = document.querySelector("p.continue:not(.begun)");

  /** @type {(offer: Element | null, chapter?: HTMLAnchorElement, anchor?: string) => void} */
  function lead(offer, chapter, anchor = "") {
    const link = offer?.querySelector("a");
    offer?.toggleAttribute("hidden", !chapter);
    if (!chapter || !link) return;
    Object.assign(link, { href: chapter.href, hash: anchor });
    link.lastElementChild?.replaceChildren(...chapter.cloneNode(true).childNodes);
  }

  function showOffer() {
    const place = store.get("place");
    // Through the menu, so that a chapter which has left the book is not offered.
    const chapter = menu.find((link) => pageOf(link.pathname) === place?.page);
    const first = menu.find((link) => pageOf(link.pathname) !== page && !link.closest(".off-route"));
    lead(offer, chapter, String(place?.anchor ?? ""));
    lead(document.querySelector("p.begin"), chapter ? undefined : first);
  }

  function remember() {
    const begun = [...document.querySelectorAll("article section[id]")].filter(
      (section) => section.getBoundingClientRect().top < innerHeight / 3,
    );
    const section = begun.at(-1);
    if (!section) return;
    // The id from links.py outlives a reworded heading.
    const ids = [section, ...section.querySelectorAll(":scope > span[id]")].map(({ id }) => id);
    const anchor = ids.findLast((id) => id.startsWith(`${page.replace(/^\d\d_/, "").replaceAll("_", "-")}-`)) ?? section.id;
    const before = store.get("place");
    if (before?.page !== page || before.anchor !== anchor) store.set("place", { page, anchor });
  }

  if (offer) {
    showOffer();
    store.subscribe((key) => ["place", "scope"].includes(key) && showOffer());
  } else if (!document.querySelector(".study") && menu.some((link) => pageOf(link.pathname) === page)) {
    let timer = 0;
    window.addEventListener("scroll", () => {
      clearTimeout(timer);
      timer = setTimeout(remember, 300);
    });
  }
});
