// Elements, messages and sheets for the quiz scripts; quiz.d.ts describes the interface.
(() => {
  /** @type {Record<string, Record<string, string>> | undefined} */
  let messages;

  /**
   * @param {string} name
   * @param {Record<string, number | string>} values
   */
  function sides(name, values = {}) {
    const known = (messages ??= JSON.parse(
      document.querySelector("[data-quiz-words]")?.getAttribute("data-quiz-words") ?? "null",
    ));
    /** @type {Record<string, string>} */
    const filled = {};
    for (const [code, template] of Object.entries(known?.[name] ?? {})) {
      const { format } = new Intl.NumberFormat(code, { maximumSignificantDigits: 8, useGrouping: false });
      filled[code] = template.replace(/\{(\w+)\}/g, (/** @type {string} */ _, /** @type {string} */ key) => {
        const value = values[key];
        return typeof value === "number" ? format(value + 0).replace("-", "−") : value;
      });
    }
    return filled;
  }

  /** @type {Window["quizPage"]["make"]} */
  function make(tag, className, ...children) {
    const element = document.createElement(tag);
    element.className = className;
    element.append(...children);
    return element;
  }

  window.quizPage = {
    unpack(base64) {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
    },
    all: (parent, selector) => /** @type {any[]} */ ([...parent.querySelectorAll(selector)]),
    make,
    button: (className, label) => Object.assign(make("button", className, label), { type: "button" }),
    say(name, values) {
      const filled = Object.entries(sides(name, values));
      if (new Set(filled.map(([, side]) => side)).size === 1) return make("span", "", filled[0][1]);
      const spans = filled.map(([lang, side]) => Object.assign(make("span", "", side), { lang }));
      return make("span", "", ...spans.flatMap((span) => [" ", span]).slice(1));
    },
    sayPlainly: (name) => window.bookLanguage.pick(sides(name)),
    status: (parent) =>
      parent.querySelector(":scope > [role=status]") ??
      parent.appendChild(Object.assign(make("div", ""), { role: "status" })),
  };
})();
