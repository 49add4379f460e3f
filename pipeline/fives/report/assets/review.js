// The reader's changes: making, undoing, keeping and exporting them. Nothing here draws.

const REVIEW_FORMAT = 1;

class Review extends EventTarget {
  /** Every step, oldest first: {word, hidden, change}. No change takes the word's change back. */
  #steps = [];
  #key;
  #reasons;
  changes = new Map();
  isKept = true;

  constructor({ identity, earlier, reasons }) {
    super();
    this.#key = `fives-review-${identity}`;
    this.#reasons = reasons;
    this.earlier = new Map(earlier.map(([word, verdict, reason, note]) => [word, { verdict, reason, note }]));
    this.load();
  }

  get canUndo() {
    return this.#steps.length > 0;
  }

  /** An empty verdict drops an earlier override. */
  set(entry, change) {
    if (!isLetters(entry.word) || entry.kind.slur) return;
    this.#steps.push({ word: entry.word, hidden: entry.kind.hidden, change });
    this.#save();
  }

  takeBack(word) {
    this.#steps.push({ word });
    this.#save();
  }

  undo() {
    const step = this.#steps.pop();
    this.#save();
    return step?.word;
  }

  csv() {
    const rows = [...new Map([...this.earlier, ...this.changes])]
      .filter(([, change]) => change.verdict)
      .map(([word, { verdict, reason, note }]) => `${word},${verdict},${reason},${csvCell(note)}\n`);
    return ["# format: 1\nword,verdict,reason,note\n", ...rows.sort()].join("");
  }

  /** What is stored and not understood is left alone, and the reader is told that nothing is kept. */
  load() {
    try {
      const { format, steps } = JSON.parse(localStorage.getItem(this.#key)) ?? { format: REVIEW_FORMAT, steps: [] };
      if (format !== REVIEW_FORMAT || !steps.every((step) => this.#isSound(step))) throw new Error("not understood");
      this.#steps = steps;
    } catch {
      this.isKept = false;
    }
    this.#replay();
  }

  #isSound({ word, change }) {
    if (!change) return isLetters(word);
    const fitting = Object.keys(this.#reasons[change.verdict] ?? {});
    const reasonFits = fitting.length ? fitting.includes(change.reason) : ["", "target"].includes(change.verdict) && !change.reason;
    return isLetters(word) && reasonFits && typeof change.note === "string";
  }

  #save() {
    try {
      if (this.isKept) localStorage.setItem(this.#key, JSON.stringify({ format: REVIEW_FORMAT, steps: this.#steps }));
    } catch {
      this.isKept = false;
    }
    this.#replay();
  }

  #replay() {
    this.changes = new Map();
    for (const { word, hidden, change } of this.#steps) {
      this.changes.delete(word);
      if (change) this.changes.set(word, { ...change, hidden });
    }
    this.dispatchEvent(new Event("change"));
  }
}

/** On one line, and never a spreadsheet formula. */
function csvCell(text) {
  const line = text.replace(/[\p{Cc}\s]+/gu, " ").trim().replace(/^[=+\-@]/, "'$&");
  return line && `"${line.replaceAll('"', '""')}"`;
}
