interface EditorOptions {
  name: string;
  /** At the first click or edit. Tabbing past and scrolling are neither. */
  onUse(): void;
  /** Follows the student's edits, but not `write`. */
  onChange(): void;
  onSubmit(): void;
}

interface CodeEditor {
  read(): string;
  write(code: string): void;
  /** Brings colours and line numbers now, rather than with the focus. */
  enrich(): void;
}

interface PanelOptions extends EditorOptions {
  /** Where the store keeps the code. */
  key: string;
  starter: string;
  /** Keys of `WORDS`: the main button, and the note on the keyboard. */
  words: { submit: string; keys: string };
  /** The editor has got its code from the store, or was reset. `busy`: during a run. */
  onRestore(busy: boolean): void;
}

interface CodePanel {
  editor: CodeEditor;
  actions: HTMLElement;
  result: HTMLElement;
  /** Shows the stored code, or else the starter. */
  restore(): void;
  /** Stores the code, with these further entries. */
  save(verdict?: object): void;
  /** Makes a message the result. */
  notice(state: string, words: string | Record<string, string>): void;
  /** Adds plain text to the result, under a key of `WORDS`. */
  print(printed: string, label?: string): void;
  /**
   * Shows the `html` and `printed` of what `work` answers, and gives that answer. If it rejects, shows
   * why, and gives the `state` "wrong", or "open" if Python never ran. Null while another is under way.
   */
  run(work: (options: PythonOptions) => Promise<any>): Promise<any>;
}

interface Window {
  /** From editor.js. */
  bookEditor(parent: HTMLElement, options: EditorOptions): CodeEditor;
  /** From code-panel.js. */
  bookPanel(place: HTMLElement, options: PanelOptions): CodePanel;
}
