// The page's list of contents, which a narrow screen shows as a dialog.
document.addEventListener("DOMContentLoaded", () => {
  const toTop = Object.assign(document.createElement("button"), { type: "button", className: "btn to-top", onclick: () => scrollTo(0, 0) });
  toTop.append(Object.assign(document.createElement("i"), { className: "fa-solid fa-arrow-up" }), "Back to top");
  document.querySelector(".sidebar-secondary-item")?.append(toTop);

  // The theme marks a section as its heading passes, and so misses a jump into the middle of one.
  window.addEventListener("scrollend", () => {
    const links = [...document.querySelectorAll(".page-toc a.nav-link")];
    const begun = links.findLast((link) => {
      const section = document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
      return section?.checkVisibility() && section.getBoundingClientRect().top < 0.3 * innerHeight;
    });
    for (const link of links) {
      link.classList.toggle("active", link === begun);
      link.ariaCurrent = link === begun ? "true" : null;
      link.parentElement?.classList.toggle("active", link.parentElement.contains(begun ?? null));
    }
  });

  const dialog = document.getElementById("pst-secondary-sidebar-modal");
  if (!(dialog instanceof HTMLDialogElement)) return;
  dialog.addEventListener("click", ({ target }) => {
    const chosen = target instanceof Element && target.closest("a, button");
    if (!chosen) return;
    const place = document.getElementById(chosen.getAttribute("href")?.slice(1) ?? "") ?? document.body;
    // On closing, the theme focuses the menu's button, which would stop the scrolling.
    dialog.addEventListener("close", () => place.scrollIntoView({ behavior: "instant" }), { once: true });
    dialog.close();
  });
});
