// The theme would decide this last, and so flash white and style the whole page twice.
if (document.documentElement.dataset.mode === "auto") {
  document.documentElement.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}
// Paper is white, so the dark theme's pale colours could not be read on it.
window.addEventListener("beforeprint", () => {
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = "light";
  window.addEventListener("afterprint", () => (dataset.theme = theme), { once: true });
});
