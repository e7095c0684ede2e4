// Pyodide with NumPy and `lib`. python.js sends one request at a time, and keeps the clock.
const MAX_BYTES = 512 * 2 ** 20;
const MAX_PRINTED = 10_000;

let printed = 0;
/** @type {((request: string) => string) | undefined} */
let answer;

// Left alone, the heap would grow to gigabytes, and a phone would close the tab.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 2 ** 16 > MAX_BYTES) {
    postMessage({ fatal: "memory" }); // a heap never shrinks: the page starts a new worker
    throw new RangeError("memory limit");
  }
  return grow.call(this, pages);
};

/**
 * Report the bytes of these files as they arrive, whoever fetches them.
 * @param {Record<string, number>} sizes
 */
function watchDownloads(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const plainFetch = fetch;
  let arrived = 0;
  /** @param {Response} response */
  async function count(response) {
    if (!response.ok || !response.body) throw new Error(`${response.status} ${response.url}`);
    const reader = response.body.getReader();
    for (let piece; !(piece = await reader.read()).done; ) {
      arrived += piece.value.length;
      if (!answer) postMessage({ share: Math.min(arrived / total, 1) });
    }
  }
  self.fetch = (...request) => {
    const response = plainFetch(...request);
    // Pyodide only logs some failed downloads, and would then wait for ever.
    response.then((each) => count(each.clone())).catch((error) => postMessage({ fatal: "download", cause: `${error}` }));
    return response;
  };
  return () => (self.fetch = plainFetch);
}

function output() {
  const decoder = new TextDecoder();
  return {
    isatty: true, // line by line, so that a run that is cut off has shown its output
    /** @param {Uint8Array} bytes */
    write(bytes) {
      const room = MAX_PRINTED - printed;
      printed += bytes.length;
      if (room >= 0) {
        postMessage({ printed: decoder.decode(bytes.slice(0, room), { stream: true }) });
        if (printed > MAX_PRINTED) postMessage({ clipped: true });
      }
      return bytes.length;
    },
  };
}

/**
 * @param {string} root
 * @param {{ pyodide: string, wheel: string, archive: string, sizes: Record<string, number> }} files
 */
async function load(root, files) {
  postMessage({ share: 0 });
  const stopWatching = watchDownloads(files.sizes);
  const [wheel, archive] = [files.wheel, files.archive].map(async (path) => (await fetch(root + path)).arrayBuffer());
  const { loadPyodide } = await import(root + files.pyodide);
  const pyodide = await loadPyodide();
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(await wheel, "zip", { extractDir });
  pyodide.unpackArchive(await archive, "zip", { extractDir });
  stopWatching();
  pyodide.setStdin({ error: true });
  pyodide.setStdout(output());
  pyodide.setStderr(output());
  const dispatch = pyodide.pyimport("dispatch");
  dispatch.learn_languages();
  return dispatch.answer;
}

self.onmessage = async ({ data: { root, python, request } }) => {
  try {
    answer ??= await load(root, python);
    printed = 0;
    postMessage({ started: true });
    postMessage(JSON.parse(answer?.(request) ?? ""));
  } catch (error) {
    postMessage({ fatal: answer ? "crash" : "download", cause: `${error}` });
  }
};
