/** `_offline/files.json`, from files.py, with its own checksum as `id`. */
interface Edition {
  id: string;
  /** The start page. Paths begin at the site's root. */
  start: string;
  files: Record<string, [checksum: string, size: number, ...onlyIn: string[]]>;
}

/** What was last downloaded to the end. */
interface KeptCopy {
  id: string;
  languages: string[];
}

interface KeptFile {
  address: string;
  checksum: string;
  size: number;
}

interface Window {
  /** From offline-download.js. */
  bookDownload: {
    /** Sizes are bytes. `isBegun`: anything is stored; `isServed`: the worker is registered. */
    plan(edition: Edition, languages: string[]): Promise<{ lacking: KeptFile[]; total: number; missing: number; isBegun: boolean; isServed: boolean }>;
    /** Rejects with the abort, or with an error whose `kind` is a key of `EVENTS` in markup.py. */
    keep(edition: Edition, languages: string[], stop: AbortController, report: (arrived: number, total: number) => void): Promise<void>;
    remove(): Promise<void>;
  };
  /** From offline-copy.js, in the pages and in the service worker. */
  bookCopy: {
    root: string;
    /** The caches of this book: the copy, and what the worker notes about open pages. */
    cacheNames: { files: string; editions: string; tabs: string };
    /** The addresses under which the `files` cache holds its `KeptCopy` and that one's list. */
    record: string;
    listAddress(id: string): string;
    /** A file's address in the cache and on the server. The worker leaves such requests alone. */
    address(path: string, checksum: string): string;
    /** A response that no browser reuses without asking the worker, and that hides redirects. */
    plain(body: BodyInit | null, like: Response): Response;
    kept(): Promise<KeptCopy | undefined>;
    /** The id of the server's edition; "" if it has none. Rejects if the server fails or is silent. */
    newest(): Promise<string>;
    /** From a cache, or else from the server. */
    edition(id: string): Promise<Edition>;
  };
  /** From offline-notices.js. */
  bookDevice: {
    /** Safari, or any browser on iOS. */
    isApple: boolean;
    /** By https, or on this computer: only then can a book be kept or installed. */
    isHosted: boolean;
    isInstalled: boolean;
    /** Whether the browser has promised not to erase the storage; `ask` may open a dialog. */
    isSafe(ask?: boolean): Promise<boolean>;
    /** Bring the menu's line and the notice of a missing language up to date. */
    checkCopy(): Promise<void>;
  };
}
