// The site's worker, in which chance falls the same way in every run.
// @ts-expect-error sandbox.py puts it beside this file
import "./worker.js";

let state = 1;
// All of Python's entropy comes from here, that of `default_rng()` and of sets' order too.
crypto.getRandomValues = (/** @type {any} */ array) => {
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  bytes.forEach((_, at) => (bytes[at] = (state = (state * 48271) % (2 ** 31 - 1))));
  return array;
};
