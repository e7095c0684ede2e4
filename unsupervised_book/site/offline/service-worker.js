// Gives each open page the files of one edition: the server's if it answers, else the copy's.
// The build puts Workbox and offline-copy.js before this. Only offline-page.js adds to the copy.
(() => {
  /** @typedef {Event & { request: Request, clientId: string, resultingClientId: string, waitUntil(job: Promise<unknown>): void }} FetchEvent */
  const PAGE_SECONDS = 10;
  const REMEMBERED = { tabs: 200, editions: 3 };
  const worker = /** @type {any} */ (self);
  const { registerRoute, CacheFirst } = worker.bookLibraries.workbox;
  const copy = self.bookCopy;
  const { root, cacheNames } = copy;

  const fromCopy = new CacheFirst({
    cacheName: cacheNames.files,
    plugins: [
      {
        cacheWillUpdate: async () => null,
        handlerWillRespond: async (/** @type {{ response: Response }} */ { response }) => copy.plain(response.body, response),
      },
    ],
  });

  /**
   * The file as this edition has it, or a rejection: a server's other version fails the checksum.
   * @type {(event: FetchEvent, edition: Edition, path: string, signal?: AbortSignal) => Promise<Response>}
   */
  function fileOf(event, { files }, path, signal) {
    const [checksum] = files[path];
    const request = new Request(copy.address(path, checksum), { integrity: `sha256-${checksum}`, cache: "no-cache", signal });
    return fromCopy.handle({ event, request });
  }

  /**
   * The browser ends an idle worker while its pages stay open. A full cache must not fail a page.
   * @type {(name: "tabs" | "editions", address: string, value: unknown) => Promise<void>}
   */
  async function remember(name, address, value) {
    try {
      const cache = await caches.open(cacheNames[name]);
      await cache.put(address, new Response(JSON.stringify(value)));
      for (const old of (await cache.keys()).slice(0, -REMEMBERED[name])) await cache.delete(old);
    } catch {
      // It stays in memory.
    }
  }

  /** @type {Map<string, Edition>} */
  const editions = new Map();
  /** @param {string} id */
  async function editionOf(id) {
    if (!id) return { id, start: "", files: {} };
    const edition = editions.get(id) ?? (await copy.edition(id));
    editions.set(id, edition);
    return edition;
  }

  /** @type {Map<string, Promise<string>>} The id of each page's edition. */
  const tabs = new Map();
  /** @param {string} client */
  const tabAddress = (client) => `${root}_offline/tabs/${client}`;

  /** @type {(event: FetchEvent, edition: Edition) => void} */
  function bind(event, { id }) {
    if (!event.resultingClientId) return;
    tabs.set(event.resultingClientId, Promise.resolve(id));
    event.waitUntil(remember("tabs", tabAddress(event.resultingClientId), id));
  }

  /** A page that was open before this worker came is taken to be the server's. @type {(client: string, kept: Edition) => Promise<string>} */
  async function boundTo(client, kept) {
    const noted = await caches.match(tabAddress(client), { cacheName: cacheNames.tabs });
    return noted?.json() ?? copy.newest().catch(() => kept.id);
  }

  /** @type {(kept: Edition, paths: string[]) => Promise<unknown>} */
  async function withdraw(kept, paths) {
    const cache = await caches.open(cacheNames.files);
    return Promise.all(paths.map((path) => cache.delete(copy.address(path, kept.files[path][0]))));
  }

  /** Undefined if the server cannot be reached. @param {Edition} kept */
  async function serversEdition(kept) {
    try {
      const id = await copy.newest();
      const edition = await editionOf(id);
      if (id && id !== kept.id) {
        if (!(await caches.match(copy.listAddress(id)))) await remember("editions", copy.listAddress(id), edition);
        await withdraw(kept, Object.keys(kept.files).filter((path) => path.endsWith(".html") && !edition.files[path]));
      }
      return edition;
    } catch {
      return undefined;
    }
  }

  /** Some hosts leave out the ending. @type {(edition: Edition, path: string) => string | undefined} */
  const pageIn = ({ files }, path) => [path, `${path}.html`].find((each) => Object.hasOwn(files, each));
  /** @param {string} path */
  const folderOf = (path) => path.replace(/[^/]*$/, "");

  /** @type {(event: FetchEvent, kept: Edition, path: string) => Promise<Response>} */
  async function page(event, kept, path) {
    const servers = await serversEdition(kept);
    const [newPage, keptPage] = [servers && pageIn(servers, path), pageIn(kept, path)];
    /** @type {(edition: Edition, response: Response) => Response} */
    const from = (edition, response) => (bind(event, edition), response);

    if (servers) {
      try {
        if (newPage) return from(servers, await fileOf(event, servers, newPage, keptPage ? AbortSignal.timeout(PAGE_SECONDS * 1000) : undefined));
        const response = await fetch(event.request, { cache: "no-cache" });
        if (keptPage && [404, 410].includes(response.status)) await withdraw(kept, [keptPage]);
        return from(servers, response);
      } catch {
        // The server went away, or is half way through an upload.
      }
    }
    if (!path || (path === "index.html" && !keptPage)) return Response.redirect(root + kept.start);
    if (keptPage && (await caches.match(copy.address(keptPage, kept.files[keptPage][0])))) return from(kept, await fileOf(event, kept, keptPage));
    // Any other folder may hold another book, or anything else.
    const isOurs = path !== "offline.html" && Object.keys(kept.files).some((each) => folderOf(each) === folderOf(path));
    return isOurs && !servers ? Response.redirect(`${root}offline.html#not-kept`) : fetch(event.request);
  }

  /** @type {(event: FetchEvent, kept: Edition, path: string) => Promise<Response>} */
  async function part(event, kept, path) {
    const id = tabs.get(event.clientId) ?? boundTo(event.clientId, kept);
    tabs.set(event.clientId, id);
    const edition = await editionOf(await id);
    bind(event, edition); // Python's worker belongs to its page
    return Object.hasOwn(edition.files, path) ? fileOf(event, edition, path) : fetch(event.request);
  }

  registerRoute(
    (/** @type {{ url: URL }} */ { url }) => url.href.startsWith(root) && !url.searchParams.has("revision"),
    async (/** @type {{ url: URL, event: FetchEvent }} */ { url, event }) => {
      const kept = await copy.kept().then((record) => record && editionOf(record.id)).catch(() => undefined);
      if (!kept) return fetch(event.request);
      const path = decodeURIComponent((url.origin + url.pathname).slice(root.length).replace(/%(?![\da-f]{2})/gi, "%25"));
      return (event.request.mode === "navigate" ? page : part)(event, kept, path);
    },
  );
  // A worker holds no edition of its own, so a new one may take over at once.
  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (/** @type {FetchEvent} */ event) => event.waitUntil(worker.clients.claim()));
})();
