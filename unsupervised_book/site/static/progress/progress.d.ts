interface SyllabusLink {
  href: string;
  html: string;
}

/** An `Item` of syllabus.py. */
interface SyllabusItem {
  id: string;
  kind: "question" | "term" | "problem" | "exercise" | "exam";
  chapter: string;
  /** The section that it stands in, and the one to reread: keys of `Syllabus["sections"]`. */
  place: string;
  topic: string;
  /** It takes pen, paper and minutes. */
  isLong: boolean;
  /** Never new in a round, which must not give a mock exam or a paper exercise away. */
  onlyReviewed: boolean;
  /** The position of the topic's chapter in the book. */
  taughtIn: number;
  scopes: string[];
  /** The ids under which a round can ask it. */
  sheets: string[];
}

/** From `progress_data` in progress.py. */
interface Syllabus {
  chapters: Record<string, SyllabusLink>;
  sections: Record<string, SyllabusLink>;
  items: SyllabusItem[];
  /** The mock exams, by the id of their series. Each title has a `{number}` to fill. */
  exams: Record<string, SyllabusLink | undefined>;
  /** The HTML of each sheet by its id, as JSON, gzipped, in base 64. */
  sheets: string;
}

/** A question's first marked answer of a day, or of a test. */
interface Attempt {
  id: string;
  at: number;
  share: number;
}

/** An item, with what the student has made of it. */
interface StudiedItem extends SyllabusItem {
  /** For each day with an answer, from the oldest on, the first try that counts. */
  days: Attempt[];
  /** The share that the latest first try earned. */
  latest?: number;
}

interface Window {
  bookSyllabus: Syllabus;
  /** From record.js. */
  bookRecord: {
    /** The items of that material. */
    items(): StudiedItem[];
    /** Call `draw` now, and after each burst of changes to the store. */
    follow(draw: () => void): void;
    /** Show or hide a message of markup.py. A function gives a value for a language. */
    tell(name: string, shown: boolean, values?: Record<string, number | ((code: string) => string)>): void;
  };
  /** From schedule.js, once the library `fsrs` has loaded. */
  bookSchedule: {
    /** What is due today, longest first; what is new; when the next falls due. */
    sort(items: StudiedItem[]): { due: StudiedItem[]; fresh: StudiedItem[]; next?: Date };
    /** A short round of those, mixed. */
    round(items: StudiedItem[]): StudiedItem[];
    /** The id of the sheet to show: as a rule one that was seen never, or else longest ago. */
    sheet(item: StudiedItem): string;
  };
}
