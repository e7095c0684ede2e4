// Puts the book's styles, scripts and switch into JupyterLab's page. The extension calls
// `install` at start-up; as the widget that setup() shows, this module does so again.

/**
 * From `front_end()` in Python.
 * @typedef {object} FrontEnd
 * @property {string[]} styles
 * @property {string[]} scripts
 * @property {string} languageSwitch
 * @property {Record<string, string>} untrusted
 */

/**
 * @typedef {object} Model
 * @property {(name: "front_end") => FrontEnd} get
 * @property {(name: "chosen", codes: string[]) => void} set
 * @property {() => void} save_changes
 */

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
 * @param {FrontEnd["untrusted"]} untrusted
 */
function writeRules(untrusted) {
  const { hidden, pick } = window.bookLanguage;
  single("book-lab-rules", "style", document.head).textContent = [
    ...hidden().map((code) => `.jp-OutputArea-child:has(.picture-in[lang="${code}"]) + * { display: none; }`),
    `:root { --book-untrusted: ${JSON.stringify(pick(untrusted))}; }`,
  ].join("\n");
}

/** @param {FrontEnd} frontEnd */
export function install({ styles, scripts, languageSwitch, untrusted }) {
  single("book-style", "style", document.head).textContent = styles.join("\n");
  const bar = document.getElementById("jp-top-panel");
  const holder = single("book-switch", "div", bar ?? document.head);
  holder.innerHTML = languageSwitch;
  if (!window.bookLanguage) {
    for (const text of scripts) document.head.append(Object.assign(document.createElement("script"), { text }));
    document.addEventListener("book-language", () => writeRules(untrusted));
  }
  window.bookLanguage.apply();
}

export default {
  /** @param {{ model: Model }} widget */
  initialize({ model }) {
    install(model.get("front_end"));
    const report = () => {
      model.set("chosen", window.bookLanguage.shown());
      model.save_changes();
    };
    report();
    document.addEventListener("book-language", report);
    return () => document.removeEventListener("book-language", report);
  },

  /** @param {{ model: Model, el: HTMLElement }} widget */
  render({ model, el }) {
    const { languageSwitch } = model.get("front_end");
    el.innerHTML = languageSwitch;
    // The cell may be out of the page just now, where `apply` would not find it.
    window.bookLanguage.mark(el);
  },
};
