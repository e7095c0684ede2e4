/** Why typed text gives no number; each is the name of a message in `feedback.py`. */
type Refusal = "unreadable" | "ambiguous" | "noParser";

/** What the store holds under `answer/ID`. Keys are `data-key`s, never positions. */
interface SavedAnswer {
  /** The options or criteria that are ticked. */
  ticks: string[];
  /** `answer` is the field's right value, which finds it again if its label changes. */
  fields: { key: string; answer: string; typed: string }[];
  text: string;
  /** Whether this very answer has been marked. */
  checked: boolean;
  /** The time of a result that is provisional or still to come, and that this answer goes on to settle. */
  revises?: number;
  /** When "text", "ticks" and each field, by its key, were last typed or emptied. */
  typedAt?: Record<string, number>;
}

interface Mark {
  /** "open" and "unreadable" pass no judgement on the student. */
  state: "right" | "wrong" | "open" | "unreadable";
  /** Of the question's points, from 0 to 1. */
  share: number;
}

/** The detail of the "book-sheet" event, which bubbles from each quiz that enters the page. */
type SheetId = string | undefined;

interface Window {
  /** From quiz-page.js: what the other quiz scripts build their elements with. */
  quizPage: {
    all<T extends HTMLElement = HTMLElement>(parent: ParentNode, selector: string): T[];
    make<K extends keyof HTMLElementTagNameMap>(tag: K, className: string, ...children: (Node | string)[]): HTMLElementTagNameMap[K];
    button(className: string, label: Node): HTMLButtonElement;
    /** A message of `feedback.py` in each language, with numbers in that language's format. */
    say(name: string, values?: Record<string, number | string>): HTMLElement;
    /** The same as one string, in the languages on show. */
    sayPlainly(name: string): string;
    /** JSON that the build has gzipped into base 64. */
    unpack(base64: string): Promise<any>;
    /** The place for a question's or a quiz's feedback. */
    status(parent: HTMLElement): HTMLElement;
  };
  /** From quiz-numerals.js: the one value that typed text stands for, or why there is none. */
  readNumber(typed: string, field: { inPercent: boolean; isLarge: boolean }): number | Refusal;
  /** From quiz-answers.js: between a question's inputs and the store. */
  quizAnswers: {
    isBlank(question: HTMLElement): boolean;
    save(question: HTMLElement): void;
    /** Keeps what was typed before the scripts came, beside what was stored. */
    saveEarly(question: HTMLElement): void;
    /** Whether the stored answer has changed since this element last showed it. */
    isStale(question: HTMLElement): boolean;
    /** Fills in the saved answer. False if part of it has no place in this edition. */
    restore(question: HTMLElement): boolean;
    clear(question: HTMLElement): void;
  };
  /** From quiz-marks.js: the feedback on one question. */
  quizMarks: {
    /** Under a number's field: the value that was understood, or the reason if `explain`. */
    showReading(field: HTMLElement, explain: boolean): void;
    /** `final`: there is no second try, so everything is explained and points are shown. */
    mark(question: HTMLElement, final: boolean): Mark;
    /** Withdraws the verdict, and the marks inside `part`. */
    unmark(question: HTMLElement, part?: HTMLElement): void;
  };
  /** From quiz-score.js: the result of a graded quiz. */
  quizScore: {
    total(marks: Map<HTMLElement, Mark>): Points;
    /** `first`: the score on record, if this is a later one. */
    show(quiz: HTMLElement, marks: Map<HTMLElement, Mark>, first?: Points): void;
  };
  /** From quiz-clock.js. They do nothing to a quiz without `data-minutes`. */
  quizClock: Record<"add" | "start" | "stop" | "reset", (quiz: HTMLElement) => void>;
}
