// Opens a figure or an explorer's frame enlarged, on a tap or with Enter or Space.
document.addEventListener("DOMContentLoaded", () => {
  const PICTURES = "article :is(.pictures, .cell_output) > img";
  // Of the size that it was drawn for. A phone pans; a wide screen shows it whole.
  const SCALE = 1.5;
  const dialog = document.querySelector("dialog.enlarged");
  const view = dialog?.querySelector("div");
  if (!(dialog instanceof HTMLDialogElement) || !view) return;

  /** @param {Event} event */
  const enlarge = (event) => {
    const picture = event.target;
    if (!(picture instanceof HTMLImageElement) || !picture.matches(PICTURES)) return;
    event.preventDefault();
    const width = SCALE * (Number(picture.getAttribute("width")) || picture.naturalWidth);
    view.replaceChildren(Object.assign(new Image(width), { src: picture.src, alt: picture.alt }));
    dialog.showModal();
    document.documentElement.classList.add("enlarging");
    view.scrollTo(0, 0);
  };

  for (const picture of document.querySelectorAll(PICTURES)) {
    picture.setAttribute("tabindex", "0");
    picture.setAttribute("role", "button");
    picture.setAttribute("aria-haspopup", "dialog");
  }
  document.addEventListener("click", enlarge);
  document.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && enlarge(event));
  dialog.addEventListener("click", () => dialog.close());
  // Sphinx cancels what the browser itself does on Escape.
  dialog.addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close());
  dialog.addEventListener("close", () => {
    view.replaceChildren();
    document.documentElement.classList.remove("enlarging");
  });
});
