/** `Action` in lib/course/playgrounds/model.py. */
interface PlaygroundAction {
  do: string;
  [detail: string]: unknown;
}

/** The front end keeps the state, and reads only the preset's number. */
interface PlaygroundState {
  preset: number;
}

/** The result and the arguments of `respond` in lib/course/playgrounds. */
interface PlaygroundAnswer {
  state: PlaygroundState;
  html: string;
}
type PlaygroundRequest = [name: string, state: PlaygroundState, actions: PlaygroundAction[]];
type PlaygroundPython = (request: PlaygroundRequest) => Promise<PlaygroundAnswer>;

interface Window {
  /** From playground.js. A playground gets a "playground-drawn" event after each answer. */
  bookPlayground: {
    /** `restart` draws anew, and takes a run back to its start. */
    mount(root: HTMLElement, python: PlaygroundPython): { restart(): void };
  };
}
