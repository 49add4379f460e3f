// The reader's changes: making, undoing, keeping and exporting them. Nothing here draws.

// Format 2 has steps of many words, and steps about phrases and duplicates. Only an audit writes it.
const REVIEW_FORMATS = [1, 2];

/** A decision on a word's later copies is kept apart from one on the word. */
const keyOf = ({ word, copies }) => (copies ? `${word}\n` : word);

class Review extends EventTarget {
  /** Every step, oldest first: {word, hidden, change, place}. No change takes the word's change back. */
  #steps = [];
  #place = 0;
  #data;
  #key;
  #formerKey;
  changes = new Map();
  isKept = true;

  constructor(data) {
    super();
    this.#data = data;
    this.#key = `fives-review-${data.identity}`;
    this.#formerKey = data.formerIdentity && `fives-review-${data.formerIdentity}`;
    this.earlier = new Map(data.earlier.map(([word, verdict, reason, note]) => [keyOf({ word, copies: reason === "duplicate" }), { word, verdict, reason, note }]));
    this.load();
  }

  get canUndo() {
    return this.#steps.length > 0;
  }

  /** How far the reader has got, in the quick pass or the queue. */
  get place() {
    return this.#place;
  }

  set place(place) {
    this.#place = place;
    this.#store();
  }

  /** An audit decides about its own entries, whatever their shape. */
  mayChange({ word, kind, line }) {
    return !kind.slur && (line ? true : isLetters(word) && !shapeComplaint(this.#data.shape, word));
  }

  /** An empty verdict drops an earlier override. */
  set(entry, change) {
    if (this.mayChange(entry)) this.setAll([[entry, change]]);
  }

  /** One undo takes them all back. */
  setAll(changes) {
    changes.forEach(([{ word, copies, kind }, change], index) => {
      this.#steps.push({ word, copies: copies || undefined, hidden: kind.hidden, change, place: this.#place, joined: index > 0 || undefined });
    });
    this.#save();
  }

  takeBack(word, copies) {
    this.#steps.push({ word, copies: copies || undefined, place: this.#place });
    this.#save();
  }

  undo() {
    let step;
    do step = this.#steps.pop();
    while (step?.joined);
    this.#save();
    return step;
  }

  csv() {
    const rows = [...new Map([...this.earlier, ...this.changes]).values()]
      .filter((change) => change.verdict)
      .map(({ word, verdict, reason, note }) => `${entryCell(word)},${verdict},${reason},${csvCell(note)}\n`);
    return ["# format: 1\nword,verdict,reason,note\n", ...rows.sort()].join("");
  }

  /** What is stored and not understood is left alone, and the reader is told that nothing is kept. */
  load() {
    try {
      const stored = localStorage.getItem(this.#key) ?? (this.#formerKey ? localStorage.getItem(this.#formerKey) : null);
      const { format, steps, place } = JSON.parse(stored) ?? { format: 1, steps: [] };
      if (!REVIEW_FORMATS.includes(format) || !steps.every((step) => this.#isSound(step))) throw new Error("not understood");
      [this.#steps, this.#place] = [steps, Number.isInteger(place) && place > 0 ? place : 0];
    } catch {
      this.isKept = false;
    }
    this.#replay();
  }

  #isSound({ word, copies, change }) {
    if (typeof word !== "string" || !(this.#data.listed || isLetters(word))) return false;
    if (!change) return true;
    const fitting = copies ? ["duplicate"] : Object.keys(this.#data.reasons[change.verdict] ?? {});
    const reasonFits = fitting.length ? fitting.includes(change.reason) : ["", "target"].includes(change.verdict) && !change.reason;
    return reasonFits && typeof change.note === "string";
  }

  #save() {
    this.#store();
    this.#replay();
  }

  #store() {
    if (!this.isKept) return;
    try {
      localStorage.setItem(this.#key, JSON.stringify({ format: this.#data.listed ? 2 : 1, steps: this.#steps, place: this.#place }));
      if (this.#formerKey) localStorage.removeItem(this.#formerKey); // its steps have moved here
    } catch {
      this.isKept = false;
    }
  }

  #replay() {
    this.changes = new Map();
    for (const step of this.#steps) {
      const { word, copies, hidden, change } = step;
      this.changes.delete(keyOf(step));
      if (change) this.changes.set(keyOf(step), { ...change, word, copies, hidden });
    }
    this.dispatchEvent(new Event("change"));
  }
}

/** On one line, and never a spreadsheet formula. */
function csvCell(text) {
  const line = text.replace(/[\p{Cc}\s]+/gu, " ").trim().replace(/^[=+\-@]/, "'$&");
  return line && `"${line.replaceAll('"', '""')}"`;
}

/** Fives takes off the apostrophe that keeps an entry from being read as a formula or a comment. */
function entryCell(word) {
  return isLetters(word) ? word : `"${word.replace(/^[-=+@#/']/, "'$&").replaceAll('"', '""')}"`;
}
