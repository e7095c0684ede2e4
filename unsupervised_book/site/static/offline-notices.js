// On every page: the manifest, the state of the copy, and the offer of a backup.
(() => {
  /** The offer rests so long after it stood above a page, and after either of its buttons; a closed notice too. */
  const REST_DAYS = { offered: 7, answered: 1, "other-language": 1 };
  /** So many unsaved answers are worth an offer above the page. */
  const WORTH_ASKING = 5;
  const { bookCopy: copy, bookStore: store } = window;
  const isApple = navigator.vendor.startsWith("Apple");
  const isHosted = isSecureContext && location.protocol !== "file:";
  const isInstalled = Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;

  // About this device alone, so not in the store, whose entries travel.
  const NOTES = `book-device ${new URL(copy.root).pathname} `;
  /** @param {string} name */
  const lastTime = (name) => Number(localStorage.getItem(NOTES + name));
  /** @param {string} name */
  function noteTime(name) {
    try {
      localStorage.setItem(NOTES + name, `${Date.now()}`);
    } catch {
      // store.js tells of a full storage.
    }
  }
  /** @param {keyof typeof REST_DAYS} name */
  const isRecent = (name) => Date.now() - lastTime(name) < REST_DAYS[name] * 24 * 3600 * 1000;

  /** @param {string} key */
  const isWork = (key) => /^(answer|result|exercise|trial)\//.test(key);
  /** How many questions and programs were worked on since then. @param {number} time */
  function workSince(time) {
    const keys = store.keys().filter((key) => isWork(key) && (store.changedAt(key) ?? 0) > time);
    return new Set(keys.map((key) => key.replace(/^\w+\/|@\d+$/g, ""))).size;
  }

  /** @type {Window["bookDevice"]["isSafe"]} */
  async function isSafe(ask = false) {
    const promised = await navigator.storage?.[ask ? "persist" : "persisted"]().catch(() => false);
    return Boolean(promised) || (isApple && isInstalled);
  }

  /** @type {(name: string, onClose?: () => void) => HTMLElement} */
  function notice(name, onClose) {
    const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(`notice-${name}`));
    const box = /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
    box.querySelector("[value=close]")?.addEventListener("click", () => (box.remove(), onClose?.()));
    box.querySelector("[value=save]")?.addEventListener("click", () => window.bookTransfer.save());
    return box;
  }

  /** @type {HTMLElement | undefined} */
  let offer;
  /** Below the page, where it moves nothing; once a week above it. @param {boolean} isArriving */
  async function offerBackup(isArriving) {
    const unsaved = workSince(lastTime("saved"));
    // Firefox would open a dialog, so there it takes a tap.
    if (!unsaved || (await isSafe(!navigator.userAgent.includes("Firefox")))) return;
    if (offer || isRecent("answered") || window.bookLanguage.pagesApart || document.querySelector(".keeping")) return;
    const isAbove = isArriving && unsaved >= WORTH_ASKING && !isRecent("offered") && !location.hash && !scrollY;
    if (isArriving && !isAbove && !document.querySelector(".transfer")) return;
    offer = notice(isApple && isHosted ? "safari-backup" : "backup", () => noteTime("answered"));
    document.querySelector("article")?.[isAbove ? "prepend" : "append"](offer);
    if (isAbove) noteTime("offered");
  }

  /** Over the page, in place of an earlier one. @param {string} [name] */
  function alertWith(name) {
    document.querySelector("body > .device-notice")?.remove();
    if (name) document.body.append(Object.assign(notice(name, () => noteTime(name)), { role: "alert" }));
  }

  async function checkCopy() {
    const kept = await copy.kept();
    const newest = kept && (await copy.newest().catch(() => null));
    document.querySelector(".offline-link small")?.toggleAttribute("hidden", !newest || newest === kept?.id);
    const isLacking = newest === null && !window.bookLanguage.shown().every((code) => kept?.languages.includes(code));
    const isDue = !isRecent("other-language") || document.querySelector(".bd-search-container");
    alertWith(isLacking && isDue ? "other-language" : undefined);
  }

  /** A picture that the copy lacks gives way to the same one in a language that it has. @param {HTMLImageElement} image */
  async function borrowPicture(image) {
    const languages = (await copy.kept())?.languages ?? [];
    const twin = [...(image.parentElement?.querySelectorAll("img") ?? [])].find(({ lang }) => languages.includes(lang));
    if (!twin || languages.includes(image.lang)) return;
    if (image.src !== twin.src) image.src = twin.src;
  }

  function linkManifest() {
    if (!isHosted) return;
    const files = { manifest: `app-${window.bookLanguage.shown()[0]}.json`, "apple-touch-icon": "icon-192.png" };
    for (const [rel, name] of Object.entries(files)) {
      const link = document.querySelector(`link[rel=${rel}]`) ?? document.head.appendChild(document.createElement("link"));
      const href = `${copy.root}_offline/${name}`;
      // Any change makes the browser drop the manifest that it is loading.
      if (link.getAttribute("href") !== href) Object.assign(link, { rel, href });
    }
  }

  window.bookDevice = { isApple, isHosted, isInstalled, isSafe, checkCopy };
  // Or Chrome would push a banner of its own; the offline page has a button.
  window.addEventListener("beforeinstallprompt", (event) => event.preventDefault());
  document.addEventListener("error", ({ target }) => target instanceof HTMLImageElement && target.lang && borrowPicture(target), true);
  // A download that fails leaves no trace in the page.
  document.addEventListener("click", ({ target }) => {
    const link = /** @type {Element} */ (target).closest?.("a[download]");
    if (isHosted && link instanceof HTMLAnchorElement && link.href.startsWith(copy.root)) copy.newest().catch(() => alertWith("no-download"));
  });
  document.addEventListener("book-exported", () => {
    noteTime("saved");
    noteTime("answered");
    offer?.remove();
    isSafe(true);
  });
  document.addEventListener("DOMContentLoaded", () => {
    if (!document.querySelector(".offline-link")) return;
    for (const follow of [linkManifest, checkCopy]) {
      follow();
      document.addEventListener("book-language", follow);
    }
    offerBackup(true);
    const stopListening = store.subscribe((key, { elsewhere }) => {
      if (elsewhere || !isWork(key)) return;
      stopListening();
      offerBackup(false);
    });
    if (!isApple || !isInstalled || lastTime("welcomed") || workSince(0)) return;
    if (document.querySelector(".keeping")) noteTime("welcomed");
    else document.querySelector("article")?.prepend(notice("empty-app", () => noteTime("welcomed")));
  });
})();
