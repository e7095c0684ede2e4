// Where the copy on this device lies, and which edition the server has; see offline.d.ts.
// The service worker holds this file too.
(() => {
  const SILENCE_SECONDS = 3;
  const LIST_SECONDS = 15;
  const script = /** @type {HTMLScriptElement | undefined} */ (self.document?.currentScript);
  const { href: root, pathname: home } = script ? new URL("..", script.src) : new URL(".", location.href);
  // The books of one host share their caches, as they share `localStorage`.
  const [files, editions, tabs] = ["files", "editions", "tabs"].map((name) => `unsupervised-book 1 ${home} ${name}`);
  const record = `${root}_offline/kept`;

  /** @type {Window["bookCopy"]["address"]} */
  const address = (path, revision) => `${root}${path.split("/").map(encodeURIComponent).join("/")}?${new URLSearchParams({ revision })}`;
  /** @param {string} id */
  const listAddress = (id) => address("_offline/files.json", id);

  self.bookCopy = {
    root,
    cacheNames: { files, editions, tabs },
    record,
    address,
    listAddress,
    plain: (body, like) =>
      new Response(body, { headers: { "Content-Type": like.headers.get("Content-Type") ?? "", "Cache-Control": "no-store" } }),
    async kept() {
      try {
        return await (await caches.match(record, { cacheName: files }))?.json();
      } catch {
        return undefined; // no caches on plain http, or where storage is blocked
      }
    },
    async newest() {
      const signal = AbortSignal.timeout(SILENCE_SECONDS * 1000);
      // A redirect may lead to a login, which the reader must get to see.
      const answer = await fetch(address("_offline/edition.json", `${Date.now()}`), { cache: "no-store", redirect: "manual", signal });
      if (answer.status >= 500) throw new Error(`The server answers ${answer.status}.`);
      return answer.ok ? (await answer.json()).id : "";
    },
    async edition(id) {
      const signal = AbortSignal.timeout(LIST_SECONDS * 1000);
      const list = (await caches.match(listAddress(id))) ?? (await fetch(listAddress(id), { integrity: `sha256-${id}`, cache: "no-cache", signal }));
      return { ...(await list.json()), id };
    },
  };
})();
