// Makes, renews and removes the copy; offline.d.ts describes the interface.
// A file is stored under its checksum, so a download resumes by itself and harms no other edition.
(() => {
  const AT_ONCE = 6;
  const SILENCE_SECONDS = 20;
  const copy = window.bookCopy;
  const { root, cacheNames } = copy;

  /** @type {(edition: Edition, languages: string[]) => KeptFile[]} */
  const filesOf = ({ files }, languages) =>
    Object.entries(files)
      .filter(([, [, , ...onlyIn]]) => !onlyIn.length || onlyIn.some((code) => languages.includes(code)))
      .map(([path, [checksum, size]]) => ({ address: copy.address(path, checksum), checksum, size }));
  /** @param {KeptFile[]} files */
  const sizeOf = (files) => files.reduce((sum, { size }) => sum + size, 0);

  async function stored() {
    const keys = (await caches.has(cacheNames.files)) ? await (await caches.open(cacheNames.files)).keys() : [];
    return new Set(keys.map(({ url }) => url));
  }

  /** Of this book, and not of one whose folder holds it. */
  async function registration() {
    const found = await navigator.serviceWorker.getRegistration(root);
    return found?.scope === root ? found : undefined;
  }

  /** @type {Window["bookDownload"]["plan"]} */
  async function plan(edition, languages) {
    const [files, present] = [filesOf(edition, languages), await stored()];
    const lacking = files.filter(({ address }) => !present.has(address));
    return { lacking, total: sizeOf(files), missing: sizeOf(lacking), isBegun: present.size > 0, isServed: Boolean(await registration()) };
  }

  /** @param {string} kind */
  const failure = (kind) => Object.assign(new Error(kind), { kind });

  /** @type {(file: KeptFile, stop: AbortController, count: (bytes: number) => void) => Promise<Response>} */
  async function fetched({ address, checksum }, { signal }, count) {
    const pieces = [];
    let response;
    try {
      response = await fetch(address, { cache: "no-store", signal });
      const reader = /** @type {ReadableStream} */ (response.body).getReader();
      for (let piece; !(piece = await reader.read()).done; count(piece.value.length)) pieces.push(piece.value);
    } catch {
      throw failure("interrupted");
    }
    if (response.status >= 500) throw failure("interrupted");
    const content = await new Blob(pieces).arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    if (btoa(String.fromCharCode(...digest)) !== checksum) throw failure("changed");
    return copy.plain(content, response);
  }

  /** @type {(cache: Cache, files: KeptFile[], stop: AbortController, count: (bytes: number) => void) => Promise<void>} */
  async function download(cache, files, stop, count) {
    let timer = 0;
    /** @param {number} bytes */
    function heard(bytes) {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(failure("interrupted")), SILENCE_SECONDS * 1000);
      count(bytes);
    }
    const queue = files.values();
    async function work() {
      for (const file of queue) await cache.put(file.address, await fetched(file, stop, heard));
    }
    heard(0);
    await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch((error) => stop.abort(error))));
    clearTimeout(timer);
    stop.signal.throwIfAborted();
  }

  async function startWorker() {
    const { installing, waiting, active } = await navigator.serviceWorker.register(`${root}service-worker.js`);
    const worker = active ?? waiting ?? installing;
    while (worker?.state !== "activated") {
      if (!worker || worker.state === "redundant") throw failure("refused");
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    }
  }

  /** Delete all that the finished copy, if there is one, does not need. @param {Cache} cache */
  async function tidy(cache) {
    const kept = await copy.kept();
    const files = kept ? filesOf(await copy.edition(kept.id), kept.languages) : [];
    const needed = new Set([copy.record, kept && copy.listAddress(kept.id), ...files.map(({ address }) => address)]);
    await Promise.all([...(await stored())].filter((address) => !needed.has(address)).map((address) => cache.delete(address)));
  }

  /** @type {Window["bookDownload"]["keep"]} */
  async function keep(edition, languages, stop, report) {
    const cache = await caches.open(cacheNames.files);
    const { lacking, total, missing } = await plan(edition, languages);
    let arrived = total - missing;
    try {
      await download(cache, lacking, stop, (bytes) => report((arrived += bytes), total));
      await cache.put(copy.listAddress(edition.id), new Response(JSON.stringify(edition)));
      await startWorker();
      // This one write turns the copy into the new edition.
      await cache.put(copy.record, new Response(JSON.stringify({ id: edition.id, languages })));
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "QuotaExceededError") throw error;
      await tidy(cache); // or the student's next answer might find no room
      throw failure("full");
    }
    await tidy(cache);
  }

  async function remove() {
    await (await registration())?.unregister();
    for (const name of Object.values(cacheNames)) await caches.delete(name);
  }

  // One tab at a time, or one would tidy away what another has just downloaded.
  window.bookDownload = {
    plan,
    keep: (edition, languages, stop, report) =>
      navigator.locks.request(cacheNames.files, { signal: stop.signal }, () => keep(edition, languages, stop, report)),
    remove: () => navigator.locks.request(cacheNames.files, remove),
  };
})();
