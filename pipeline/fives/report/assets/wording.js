// Verdicts as words and elements. Text only ever goes in as text.

const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const visible = (text) => text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

/** Each action runs on its key, and on a click of the button that names that key. */
function bindKeys(section, actions) {
  const byKey = new Map(Object.entries(actions));
  section.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const action = (event.shiftKey && byKey.get(`shift+${key}`)) || byKey.get(key);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
  for (const button of section.querySelectorAll("[data-key]")) button.addEventListener("click", byKey.get(button.dataset.key));
}

class Wording {
  constructor(data, review) {
    Object.assign(this, { data, review });
  }

  /** To follow the word and "is", as `fives word` has it. */
  verdict({ word, kind, familiarity }) {
    const complaint = this.complaint(word);
    if (kind.isPhrase) return kind.says;
    if (!isLetters(word)) return `rejected: it is not made of the letters ${this.data.language.letters} alone.`;
    if (complaint) return `not legal in these lists: it ${complaint}. Shape aside, it is ${kind.says}`;
    const tied = this.data.byRank && kind.reason === "unfamiliar" && !kind.byEdit && familiarity === this.data.line;
    return tied ? `${kind.says} It ties with the last target, which comes earlier in the alphabet.` : kind.says;
  }

  familiarity({ familiarity }) {
    return familiarity < 0 ? "" : (familiarity / 10000).toFixed(4).slice(0, 2 + this.data.places);
  }

  /** Each grade as it is shown, by name. */
  grades({ grades }) {
    return Object.entries(GRADES).map(([name, grade]) => [name, grades ? grade(grades).toFixed(name === "age" ? 0 : 1) : ""]);
  }

  difficulty({ difficulty }) {
    return difficulty ? (difficulty / 100).toFixed(2) : "";
  }

  change({ verdict, reason, note }) {
    if (reason === "duplicate") return `its later copies are ${verdict === "target" ? "kept" : "dropped"}.`;
    const made = { "": "left to the rules", target: "a target", guess: "a guess only", rejected: "rejected" }[verdict];
    const stays = verdict === "target" || (verdict === "guess" && !this.data.listed?.asTargets);
    const outcome = this.data.listed && verdict ? `${stays ? "kept" : "dropped"}; ` : "";
    return `${outcome}${made}${reason && `, as ${this.data.reasons[verdict][reason] ?? reason}`}.${note && ` Note: ${visible(note)}`}`;
  }

  /** The verdict, the facts beside it, and the reader's change. */
  described(entry, subject = "") {
    const { word, kind, line, times } = entry;
    const [earlier, change] = [this.review.earlier.get(word), this.review.changes.get(word)];
    const facts = [
      line && `Line ${line}${times ? `, and in the list ${times} times` : ""}.`,
      subject && kind.tier && `Familiarity ${this.familiarity(entry)} (${kind.tier}).`,
      subject && entry.grades && `${capital(this.grades(entry).map((pair) => pair.join(" ")).join(", "))}.`,
      subject && entry.difficulty && `Difficulty ${this.difficulty(entry)}.`,
      entry.why && `Hard: ${entry.why}.`,
      kind.pos.length && `${capital(kind.pos.join(", "))}.`,
      kind.tags.length && `Tags: ${kind.tags.join(", ")}.`,
      kind.byEdit,
      earlier?.note && `Your note: ${visible(earlier.note)}`,
      kind.slur && "A slur cannot be admitted.",
      !kind.slur && isLetters(word) && !this.review.mayChange(entry) && "No override changes a word's shape.",
    ];
    const status = this.complaint(word) && !kind.isPhrase ? "rejected" : kind.status;
    const [, verdict, rest] = this.verdict(entry).match(/^([^:]*)(.*)$/);
    return [
      subject && `${subject} is `,
      element("b", { className: status }, subject ? verdict : capital(verdict)),
      rest,
      element("small", {}, facts.filter(Boolean).join(" ")),
      change && element("p", { className: "change" }, `Your change${this.complaint(word) && ", shape aside"}: ${this.change(change)}`),
    ];
  }

  complaint(word) {
    return shapeComplaint(this.data.shape, word);
  }
}
