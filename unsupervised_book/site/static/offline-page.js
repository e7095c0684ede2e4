// Works the offline page, whose words and controls come from offline/markup.py.
(() => {
  const { bookCopy: copy, bookDownload: download, bookDevice: device } = window;
  const RETRY_SECONDS = 3;
  const { tell } = window.bookTransfer;
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(`article ${selector}`));
  const [panel, arrival, installButton] = [".keeping", ".arrival", "[value=install]"].map(find);

  /** @param {number} bytes */
  const megabytes = (bytes) => (/** @type {string} */ code) => (Math.ceil(bytes / 1e5) / 10).toLocaleString(code, { minimumFractionDigits: 1 });
  /** @param {string[]} codes */
  const named = (codes) => (/** @type {string} */ code) =>
    new Intl.ListFormat(code).format(codes.map((each) => new Intl.DisplayNames(code, { type: "language" }).of(each) ?? each));

  let retry = 0;
  /** @type {(state: string, buttons: string[], values?: Parameters<typeof tell>[2]) => void} */
  function show(state, buttons, values) {
    const hadFocus = panel.contains(document.activeElement);
    tell(find(".states"), state, values);
    // A weak network comes back without an "online" event.
    clearTimeout(retry);
    if (state === "unreachable") retry = setTimeout(refresh, RETRY_SECONDS * 1000);
    arrival.hidden = state !== "loading";
    for (const button of panel.querySelectorAll("button")) button.hidden = !buttons.includes(button.value);
    if (hadFocus) Object.assign(find(".states"), { tabIndex: -1 }).focus({ preventScroll: true });
  }

  function obstacle() {
    if (location.protocol === "file:") return "file";
    if (!isSecureContext) return "insecure";
    return panel.matches(".unbuilt") ? "unbuilt" : "";
  }

  /** @type {{ edition: Edition, languages: string[] } | undefined} What the size on show belongs to. */
  let offered;
  /** @type {AbortController | undefined} */
  let running;
  let latestLook = 0;

  async function look() {
    const kept = await copy.kept();
    const servers = await copy.newest().then((id) => (id ? copy.edition(id) : undefined)).catch(() => undefined);
    const edition = servers ?? (kept && (await copy.edition(kept.id)));
    if (!edition) return { state: "unreachable", buttons: (await caches.has(copy.cacheNames.files)) ? ["ask"] : [] };
    const languages = [...new Set([...(kept?.languages ?? []), ...(servers ? window.bookLanguage.shown() : [])])];
    const { total, missing, isBegun, isServed } = await download.plan(edition, languages);
    const isWhole = !servers || (!missing && isServed && languages.length === kept?.languages.length);
    const state = kept && kept.id !== edition.id ? "outdated" : isWhole ? "kept" : isBegun ? "begun" : "absent";
    const values = { total: megabytes(total), missing: megabytes(missing), languages: named(languages) };
    return { state, buttons: isBegun ? [state, "ask"] : [state], values, offer: { edition, languages } };
  }

  async function refresh() {
    if (obstacle()) return show(obstacle(), []);
    const turn = ++latestLook;
    const seen = await look().catch(() => undefined);
    if (running || turn !== latestLook) return;
    offered = seen?.offer;
    show(seen?.state ?? "unsupported", seen?.buttons ?? [], seen?.values);
  }

  /** @type {(arrived: number, total: number) => void} */
  function report(arrived, total) {
    Object.assign(find("progress"), { max: total, value: arrived });
    tell(arrival, "progress", { arrived: megabytes(arrived), total: megabytes(total) });
  }

  /** @param {NonNullable<typeof offered>} offer */
  async function keep({ edition, languages }) {
    running = new AbortController();
    show("loading", ["stop"]);
    showSafety(true);
    // A phone whose screen goes dark would stop the download.
    const awake = navigator.wakeLock?.request().catch(() => undefined);
    try {
      await download.keep(edition, languages, running, report);
    } finally {
      running = undefined;
      awake?.then((lock) => lock?.release());
    }
  }

  panel.addEventListener("click", async ({ target }) => {
    const action = /** @type {Element} */ (target).closest("button")?.value;
    if (action === "stop") running?.abort();
    if (action === "cancel") return refresh();
    if (action === "ask") {
      latestLook++; // or a look under way would withdraw the question
      return show("asking", ["cancel", "remove"]);
    }
    if (!action || running || !(offered || action === "remove")) return;
    tell(find(".events"), "");
    try {
      await (offered && action !== "remove" ? keep(offered) : download.remove().then(() => tell(find(".events"), "removed")));
    } catch (error) {
      const { name, kind = "refused" } = /** @type {Error & { kind?: string }} */ (error);
      if (name !== "AbortError") tell(find(".events"), kind);
    }
    device.checkCopy();
    refresh();
  });

  async function showSafety(ask = false) {
    tell(find(".safety"), (await device.isSafe(ask)) ? "safe" : "unsafe");
  }

  /** @param {string} way */
  function showWay(way) {
    tell(find(".ways"), way);
    installButton.hidden = way !== "offered";
  }

  window.addEventListener("beforeinstallprompt", (offer) => {
    showWay("offered");
    installButton.onclick = () => {
      showWay("menu"); // an offer serves once
      Reflect.get(offer, "prompt").call(offer);
    };
  });
  window.addEventListener("appinstalled", () => showWay("installed"));
  showWay(device.isApple ? (device.isInstalled ? "safari-app" : "safari") : device.isInstalled ? "installed" : "menu");
  find("#carry").hidden = !device.isApple;
  // An empty app that copied would overwrite the work on the clipboard.
  find(`#carry [value=${device.isInstalled ? "copy" : "paste"}]`).hidden = true;
  find("#install").hidden = !device.isHosted;
  // Here a copy made before installing would have to be made again.
  if (device.isApple && !device.isInstalled) find("#keep").before(find("#install"));

  if (location.hash === "#not-kept") tell(find(".events"), "not-kept");
  document.addEventListener("book-language", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  window.addEventListener("online", refresh);
  showSafety();
})();
