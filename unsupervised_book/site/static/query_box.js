// The search box of lib/course/query_box.py, answered by the Python in the page.
document.addEventListener("DOMContentLoaded", () => {
  const { call, data, offer, progress, worded } = window.bookPython;
  for (const place of document.querySelectorAll(".query-box")) {
    if (!(place instanceof HTMLElement) || !offer(place)) continue;
    const form = document.createElement("form");
    const label = worded("label", "query");
    const field = Object.assign(document.createElement("input"), { type: "search", value: place.dataset.example });
    const result = Object.assign(document.createElement("div"), { role: "status", className: "result" });
    label.append(field);
    form.append(label, Object.assign(worded("button", "search"), { className: "check" }));
    place.replaceChildren(form, result);
    form.onsubmit = async (event) => {
      event.preventDefault();
      // Each query writes into its own element, so that a late answer to an earlier one is not seen.
      const answer = document.createElement("div");
      result.replaceChildren(answer);
      try {
        const onProgress = progress(answer);
        const request = [await data(place.dataset.python ?? ""), field.value];
        answer.innerHTML = await call("lib.course.page_search:search_html", request, { onProgress });
      } catch (error) {
        answer.replaceChildren(worded("div", /** @type {PythonError} */ (error).sides));
      }
    };
  }
});
