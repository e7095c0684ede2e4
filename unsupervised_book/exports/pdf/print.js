// Runs in the print page, ahead of MathJax. printing.py calls the functions.
Object.assign(window, {
  MathJax: { options: { processHtmlClass: "math", enableAssistiveMml: false } },

  async shrinkWhatIsTooWide() {
    await Reflect.get(window, "MathJax").startup.promise;
    await document.fonts.ready;
    for (const block of document.querySelectorAll("mjx-math, table")) {
      const room = block.parentElement?.closest("div, section")?.clientWidth;
      if (room && block instanceof HTMLElement && block.offsetWidth > room) {
        block.style.zoom = String(room / block.offsetWidth);
      }
    }
  },

  // Chromium has no string-set(), so each chapter gets a page style of its own.
  nameTheChapters() {
    const sheet = new CSSStyleSheet();
    document.querySelectorAll("article").forEach((article, at) => {
      const title = CSS.escape(article.querySelector("h1")?.innerText ?? "");
      article.style.setProperty("page", `chapter-${at}`);
      sheet.insertRule(`@page chapter-${at} { @top-center { content: "${title}" } }`);
    });
    document.adoptedStyleSheets = [sheet];
  },

  /** @param {Record<string, number>} numbers The page of each link's target. */
  numberTheLinks(numbers) {
    for (const slot of document.querySelectorAll("a > .page")) {
      slot.textContent = String(numbers[slot.closest("a")?.hash ?? ""]);
    }
  },
});
