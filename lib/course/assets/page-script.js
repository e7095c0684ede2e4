// The page's side of `PageScript`: requests go into its hidden field, replies come as its hidden text.
const RETRY_MILLISECONDS = 100;

/**
 * A widget's parts come together in no fixed order.
 * @param {HTMLElement} output
 * @param {string} selector
 */
async function partBeside(output, selector) {
  for (;;) {
    const part = output.closest(".page-script")?.querySelector(`:scope > ${selector}`);
    if (part) return part;
    await new Promise((later) => setTimeout(later, RETRY_MILLISECONDS));
  }
}

/**
 * @param {HTMLElement} output
 * @param {string} address of a module that exports `start`
 * @param {unknown} data
 */
export async function run(output, address, data) {
  const { start } = await import(address);
  const field = /** @type {HTMLInputElement} */ (await partBeside(output, ".widget-text input"));
  const replies = await partBeside(output, ".widget-html .widget-html-content");
  /** @type {Map<number, (reply: { answer?: unknown, failure?: string }) => void>} */
  const waiting = new Map();
  new MutationObserver(() => {
    const reply = JSON.parse(replies.textContent || "{}");
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
  }).observe(replies, { childList: true });

  /** @param {unknown} request */
  const ask = (request) =>
    new Promise((resolve, reject) => {
      const id = Math.random(); // all views of a widget hear every reply
      waiting.set(id, (reply) => {
        if ("answer" in reply) resolve(reply.answer);
        else reject(Object.assign(new Error("The kernel failed."), { html: reply.failure }));
      });
      field.value = JSON.stringify({ id, request });
      field.dispatchEvent(new Event("change", { bubbles: true }));
    });
  await start(output, data, ask);
}
