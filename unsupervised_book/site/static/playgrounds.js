// The site's playgrounds compute in the worker, which the first gesture starts. A trial's code may drive them.
document.addEventListener("DOMContentLoaded", () => {
  const python = window.bookPython;

  /** @param {HTMLElement} root */
  function connect(root) {
    /** @type {Driver | null} */
    let driver = null;
    /** The last code that ran and could drive it. @type {Driver | null} */
    let offered = null;
    const bar = Object.assign(document.createElement("div"), { className: "pg-driver screen-only", role: "status" });

    /** @param {number} share */
    const onProgress = (share) => {
      root.dataset.loading = "";
      root.style.setProperty("--loaded", String(share));
    };
    /** @type {(target: string, args: unknown[]) => Promise<any>} */
    const call = (target, args) => python.call(target, args, { onProgress }).finally(() => delete root.dataset.loading);

    /** @param {Driver} from */
    function linkTo({ place }) {
      // A closed trial must open, or the link would lead nowhere.
      const onclick = () => void (place.hidden && place.nextElementSibling?.querySelector("button")?.click());
      return Object.assign(python.worded("a", "toCode"), { href: `#${place.id}`, onclick });
    }

    /** Says whose code runs, once there is a choice. */
    function showBar() {
      root.toggleAttribute("data-driven", Boolean(driver));
      bar.replaceChildren();
      if (!offered) return;
      // The button goes, and would take the focus with it.
      const onclick = () => (drive(driver ? null : offered), root.querySelector("button")?.focus({ preventScroll: true }));
      const [state, other] = driver ? ["driven", "undrive"] : ["booksCode", "yourCode"];
      bar.append(python.worded("strong", state), linkTo(offered), Object.assign(python.worded("button", other), { onclick }));
    }

    /** @param {Driver | null} next */
    function drive(next) {
      [driver, offered] = [next, next ?? offered];
      showBar();
      session.restart();
    }

    /** A trial has run this code, or null if that is no use here. @type {(place: HTMLElement, next: Driver | null) => void} */
    function hear(place, next) {
      const isDriver = driver?.place === place;
      if (isDriver || (!driver && (next || offered?.place === place))) offered = next;
      if (isDriver) drive(next);
      else showBar();
    }

    /** @type {PlaygroundPython} */
    async function ask(request) {
      const asked = driver;
      if (!asked) return call("lib.course.playgrounds:respond", request);
      const answer = await call("lib.course.trials.driving:respond_edited", [asked.declaration, asked.code, request]).catch(
        (/** @type {PythonError} */ error) => {
          if (["download", "start"].includes(error.kind)) throw error;
          return { error: Object.assign(python.worded("div", error.sides), { className: "verdict wrong" }).outerHTML };
        },
      );
      if (!answer.error) return answer;
      // Code that has failed once would fail, or hang, at every gesture.
      if (driver === asked) {
        drive(null);
        bar.innerHTML = answer.error; // Python has escaped the student's text
        bar.append(python.worded("span", "undriven"), linkTo(asked));
        bar.scrollIntoView({ block: "nearest" });
      }
      return ask([request[0], request[1], []]);
    }

    const session = window.bookPlayground.mount(root, (request) =>
      ask(request).catch((/** @type {PythonError} */ error) => {
        root.querySelector("[data-note=failed]")?.replaceChildren(python.worded("span", error.sides));
        throw error;
      }),
    );
    root.prepend(bar);
    root.id = `playground-${root.dataset.playground}`;
    return {
      id: root.id,
      drive,
      hear,
      follows: (/** @type {HTMLElement} */ place) => driver?.place === place,
      runs: (/** @type {Driver} */ { edited }) => edited.some((step) => root.dataset.steps?.split(" ").includes(step)),
    };
  }

  const roots = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-playground]"))];
  if (python.unavailableSides) {
    for (const root of roots) {
      root.dataset.still = "";
      root.appendChild(python.worded("p", python.unavailableSides)).classList.add("pg-unavailable");
    }
    return;
  }
  const playgrounds = roots.map(connect);

  window.bookPlaygrounds = {
    offer(driver) {
      for (const each of playgrounds) each.hear(driver.place, each.runs(driver) ? driver : null);
      const fitting = playgrounds.filter((each) => each.runs(driver));
      const last = fitting.at(-1);
      if (!last) return null;
      const onclick = () => fitting.forEach((each) => each.follows(driver.place) || each.drive(driver));
      return Object.assign(python.worded("a", "drive"), { className: "drive", href: `#${last.id}`, onclick });
    },
    release(place) {
      for (const each of playgrounds) each.hear(place, null);
    },
  };
});
