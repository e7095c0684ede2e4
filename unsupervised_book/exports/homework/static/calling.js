// The grader's page. sandbox.py begins a call, and waits until it is done.
Object.assign(window, {
  bookLanguage: { pick: () => "" }, // python.js words its errors; only their kinds count here

  /** @type {(target: string, args: unknown[], longest: number) => void} */
  begin(target, args, longest) {
    const root = document.documentElement;
    delete root.dataset.done;
    window.bookPython
      .call(target, args)
      .then((result) => (`${result}`.length > longest ? { kind: "memory" } : { record: `${result}` }))
      .catch((/** @type {PythonError} */ error) => ({ kind: `${error.kind}` }))
      .then((outcome) => {
        Object.assign(window, { outcome });
        root.dataset.done = "";
      });
  },
});
