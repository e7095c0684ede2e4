// Lets a formula that is wider than its line go on in the next, which MathJax 3 cannot.
// Its symbols go into nested boxes, and the browser breaks the outermost that does not fit.
(() => {
  /** TeX's classes of symbols, as MathJax numbers them. */
  const TEX = { operator: 2, relation: 3, open: 4, close: 5, comma: 6 };
  const SHORTEST = 6; // symbols; fewer fit any line
  const STUB = 4; // symbols; a left side as short as f(x) gets no line to itself
  /** @typedef {{ element: Element, looseness: number }} Atom A line may end before it, the looser the sooner. */

  /**
   * @param {any[]} nodes MathJax's tree for each of the elements
   * @param {Element[]} elements
   * @returns {Atom[]}
   */
  function atomsOf(nodes, elements) {
    let depth = 0;
    return elements.map((element, at) => {
      const [before, here] = [nodes[at - 1]?.texClass, nodes[at].texClass];
      const space = elements[at - 1]?.closest("mjx-mstyle")?.querySelector(":scope > mjx-mspace:only-child");
      let looseness = -Infinity;
      if (space instanceof HTMLElement && parseFloat(space.style.width) >= 1) looseness = 4;
      else if (here === TEX.relation && before !== TEX.relation) looseness = at > STUB ? 3 : 0;
      else if (before === TEX.comma && element.hasAttribute("space")) looseness = 2;
      else if (here === TEX.operator && element.hasAttribute("space")) looseness = 1;
      else if (before === TEX.close && here === TEX.open) looseness = 0;
      looseness -= 5 * depth;
      depth += Number(here === TEX.open) - Number(here === TEX.close);
      return { element, looseness };
    });
  }

  /**
   * @param {Atom[]} atoms
   * @returns {Element}
   */
  function boxOf(atoms) {
    const box = document.createElement("mjx-part");
    const loosest = Math.max(...atoms.slice(1).map((atom) => atom.looseness));
    if (loosest === -Infinity) box.append(...atoms.map((atom) => atom.element));
    else {
      const starts = [...atoms.keys()].filter((at) => at === 0 || atoms[at].looseness === loosest);
      box.append(...starts.map((start, at) => boxOf(atoms.slice(start, starts[at + 1]))));
      box.className = "breaks";
    }
    return box;
  }

  /** @type {(className: string, textContent: string) => Element} */
  const span = (className, textContent) => Object.assign(document.createElement("span"), { className, textContent });

  /** @param {any} page MathJax's document */
  function allowBreaks({ math }) {
    for (const item of math) {
      const formula = item.typesetRoot?.querySelector("mjx-math");
      // After this it has one child, and is passed over.
      if (!formula || formula.childElementCount < SHORTEST) continue;
      const last = formula.lastElementChild;
      formula.append(boxOf(atomsOf(item.root.childNodes[0].childNodes, [...formula.children])));
      // Beside a formula of two lines, the full stop would stand alone at the margin.
      const stop = item.start.node.parentElement?.closest(".unbroken")?.lastChild;
      if (!(stop instanceof Text)) continue;
      last.after(span("punctuation", stop.data));
      stop.replaceWith(span("visually-hidden", stop.data));
    }
  }
  const AFTER_TYPESETTING = 160;
  window.bookFormulaLines = { allowBreaks: [AFTER_TYPESETTING, allowBreaks, "", false] };
})();
