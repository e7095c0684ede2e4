// Puts the book's styles, scripts and switch into JupyterLab's page. The extension calls
// `install` at start-up; the widget that setup() shows calls `start`.

/**
 * From `front_end()` in Python.
 * @typedef {object} FrontEnd
 * @property {string[]} styles
 * @property {string[]} scripts
 * @property {string} languageSwitch
 * @property {Record<string, Record<string, string>>} notes for lab.css, by name and language
 */

// For a moment after reconnecting, the status of a living kernel is unknown too.
const RECONNECT_MILLISECONDS = 2000;
const NO_KERNEL = ".jp-Notebook-ExecutionIndicator:is([data-status=unknown], [data-status=dead])";
const ERROR = "[data-mime-type$=stderr]";

/**
 * The page's one element of this id. Outside the cells, it survives scrolling.
 * @param {string} id
 * @param {string} tag
 * @param {Element} parent
 */
function single(id, tag, parent) {
  return document.getElementById(id) ?? parent.appendChild(Object.assign(document.createElement(tag), { id }));
}

/**
 * The rules that depend on the language; lab.css has the others.
 * @param {FrontEnd["notes"]} notes
 */
function writeRules(notes) {
  const { hidden, pick } = window.bookLanguage;
  single("book-lab-rules", "style", document.head).textContent = [
    ...hidden().map((code) => `.jp-OutputArea-child:has(.picture-in[lang="${code}"]) + * { display: none; }`),
    ...Object.entries(notes).map(([name, note]) => `:root { --book-${name}: ${JSON.stringify(pick(note))}; }`),
  ].join("\n");
}

/** ipywidgets marks its views after a restart, but not after a shutdown. */
function watchKernels() {
  const withoutKernel = () => [...document.querySelectorAll(NO_KERNEL)];
  /** @param {Element} indicator */
  function disconnect(indicator) {
    if (!withoutKernel().includes(indicator)) return;
    const views = indicator.closest(".jp-NotebookPanel")?.querySelectorAll(".jupyter-widgets") ?? [];
    for (const view of views) view.classList.add("jupyter-widgets-disconnected");
  }
  new MutationObserver(() => {
    for (const indicator of withoutKernel()) setTimeout(disconnect, RECONNECT_MILLISECONDS, indicator);
  }).observe(document.body, { subtree: true, attributeFilter: ["data-status"] });
}

/** A restarted kernel has none of the book's code, so only the page can explain its NameError. */
function watchErrors() {
  const texts = document.getElementsByClassName("jp-RenderedText");
  new MutationObserver(() => {
    for (const text of texts) {
      if (text.matches(ERROR)) text.classList.toggle("unknown-name", /^NameError: name /m.test(text.textContent ?? ""));
    }
  }).observe(document.body, { subtree: true, childList: true });
}

/**
 * Notebook 7 takes the arrow keys for moving between cells, before a slider or a choice sees them.
 * @param {KeyboardEvent} event
 */
function leaveArrowsToControls({ target, key }) {
  if (target instanceof Element && target.matches(".jp-Notebook:has(.pair) .jp-OutputArea-output *")) {
    target.toggleAttribute("data-lm-suppress-shortcuts", key.startsWith("Arrow"));
  }
}

/** @param {FrontEnd} frontEnd */
export function install({ styles, scripts, languageSwitch, notes }) {
  single("book-style", "style", document.head).textContent = styles.join("\n");
  const bar = document.getElementById("jp-top-panel") ?? document.getElementById("menu-panel"); // Notebook 7
  const holder = single("book-switch", "div", bar ?? document.head);
  holder.innerHTML = languageSwitch;
  if (!window.bookLanguage) {
    for (const text of scripts) document.head.append(Object.assign(document.createElement("script"), { text }));
    document.addEventListener("book-language", () => writeRules(notes));
    watchKernels();
    watchErrors();
    window.addEventListener("keydown", leaveArrowsToControls, { capture: true });
  }
  window.bookLanguage.apply();
}

/**
 * Installs, shows the switch in an output of `Switch`, and tells its kernel every choice.
 * @param {HTMLElement} output
 * @param {FrontEnd} frontEnd
 * @param {(shown: string[]) => Promise<unknown>} tell
 */
export function start(output, frontEnd, tell) {
  install(frontEnd);
  output.innerHTML = frontEnd.languageSwitch;
  // The cell may be out of the page just now, where `apply` would not find it.
  window.bookLanguage.mark(output);
  const report = () => tell(window.bookLanguage.shown());
  report();
  document.addEventListener("book-language", report);
}
