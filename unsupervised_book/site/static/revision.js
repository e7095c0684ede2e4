// The button of a revision sheet. revision.css lays the page out for paper.
document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof Element && target.closest(".print-sheet"))) return;
  await window.bookFormulas.typesetAll();
  window.print();
});
