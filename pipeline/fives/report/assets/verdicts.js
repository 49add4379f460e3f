// The verdicts as they were built: finding, filtering and ordering them. Nothing here draws.

const DATA = JSON.parse(document.getElementById("data").textContent);
const { alphabet, ligatures } = DATA.language;
const isLetters = (text) => text !== "" && [...text].every((letter) => alphabet.includes(letter));
// As Language.fold does in Python, whose casefold also turns ß into ss.
const foldLetter = (letter) =>
  alphabet.includes(letter) ? letter : [...letter.normalize("NFKD")].map((part) => ligatures[part] ?? (part === "ß" ? "ss" : part)).join("").replace(/[\p{Mn}\p{Cf}]/gu, "");
const fold = (text) => [...text.normalize("NFKC").toLowerCase()].map(foldLetter).join("").trim();
const isDecidedByTheLine = ({ reason }) => !reason || reason === "unfamiliar";
// A word's three grades come as one number, with two digits for each. 0 is for no grade.
const GRADES = {
  age: (grades) => Math.floor(grades / 10000),
  concreteness: (grades) => (Math.floor(grades / 100) % 100) / 10,
  pleasantness: (grades) => (grades % 100) / 10,
};

function shapeComplaint({ shortest, longest, repeats, inWords }, word) {
  if (word.length < shortest || word.length > longest) return `has ${counted(word.length, "letter")}, not ${inWords}`;
  const repeated = [...new Set(word)].filter((letter) => word.indexOf(letter) !== word.lastIndexOf(letter));
  return repeats || !repeated.length ? "" : `repeats ${repeated.join(" and ").toUpperCase()}`;
}

class Verdicts {
  #orders = new Map();
  #packs = new Map();

  constructor(data) {
    this.data = data;
    this.times = new Map(data.listed?.times);
  }

  at(index) {
    const { words, kinds, kindOf, familiarity, grades, difficulty, hardBecause, listed } = this.data;
    const word = words[index];
    return { word, kind: kinds[kindOf[index]], familiarity: familiarity[index], grades: grades[index], difficulty: difficulty[index], why: hardBecause[index], line: listed?.lines[index], times: this.times.get(word) };
  }

  /** Any folded text, in the table or not. */
  async find(word) {
    const { words, kinds, unknown, lastPack } = this.data;
    const index = words.indexOf(word);
    if (index >= 0) return this.at(index);
    const pack = isLetters(word) ? await this.#pack(Math.min(word.length, lastPack)) : "";
    const start = pack.indexOf(`\n${word} `);
    if (start >= 0) {
      const [, kind, familiarity, grades] = pack.slice(start + 1, start + word.length + 30).split(/\s/);
      return { word, kind: kinds[kind], familiarity: Number(familiarity), grades: Number(grades) };
    }
    const padded = ` ${word.replace(/(.)\1\1+/g, "$1$1")} `;
    const offence = unknown.patterns.findIndex((pattern) => new RegExp(pattern).test(padded));
    return { word, kind: kinds[unknown.kinds.at(offence)], familiarity: -1, isUnknown: true };
  }

  /** The rows that match, in order, and how many more are hidden as offensive. */
  select({ search, status, reason, tag, tier, pos, age, concreteness, pleasantness, override, sort }, reveal, changed) {
    const { words, kinds, kindOf, grades } = this.data;
    // Each filter of a grade is a range, such as "4.3 5".
    const ranges = Object.entries({ age, concreteness, pleasantness }).filter(([, range]) => range).map(([name, range]) => [GRADES[name], ...range.split(" ").map(Number)]);
    const query = fold(search);
    const fits = kinds.map(
      (kind) =>
        (!status || kind.status === status) &&
        (!tag || kind.tags.includes(tag)) &&
        (!pos || kind.pos.includes(pos)) &&
        (!tier || kind.tier === tier) &&
        override !== (kind.byEdit ? "rules" : "override"),
    );
    // What cannot be a word may be a reason, such as "proper name".
    const named = kinds.map((kind) => /\w[ -]\w/.test(query) && `${kind.reason} ${kind.says}`.includes(query));
    const faulted = new Set(this.data.listed?.faults[reason]);
    const rows = [];
    let hidden = 0;
    for (const index of this.order(sort)) {
      const word = words[index];
      if (!fits[kindOf[index]] || !(named[kindOf[index]] || word.includes(query))) continue;
      if (reason && kinds[kindOf[index]].reason !== reason && !faulted.has(word)) continue;
      if (!ranges.every(([grade, least, most]) => grade(grades[index]) >= least && grade(grades[index]) <= most)) continue;
      if (override === "changed" && !changed.has(word)) continue;
      if (kinds[kindOf[index]].hidden && !reveal) hidden++;
      else rows.push(index);
    }
    return { rows, hidden };
  }

  order(sort) {
    if (!this.#orders.has(sort)) {
      // A rank and an index in one number sort many times faster than with a comparison.
      const size = this.data.words.length;
      const rank = this.#ranking(sort);
      const keys = new Float64Array(size).map((_, index) => rank(index) * size + index).sort();
      this.#orders.set(sort, new Uint32Array(keys.map((key) => key % size)));
    }
    return this.#orders.get(sort);
  }

  /** The targets, and the words that only the line keeps from being one; nearest first. */
  nearest() {
    const { kinds, kindOf } = this.data;
    const fits = kinds.map((kind) => isDecidedByTheLine(kind) && !kind.hidden);
    return this.order("near").filter((index) => fits[kindOf[index]]);
  }

  #ranking(sort) {
    const { words, kinds, kindOf, familiarity, grades, difficulty, line, worstFirst, listed } = this.data;
    const LAST = 1e6;
    const grade = GRADES[sort.replace("-", "")];
    if (grade) return (index) => (grades[index] ? 1000 + Math.round(grade(grades[index]) * (sort[0] === "-" ? -10 : 10)) : LAST);
    const places = kinds.map((kind) => (kind.reason ? worstFirst.indexOf(kind.reason) : LAST));
    const verdict = (index) => places[kindOf[index]];
    const faults = sort === "faults" ? Object.values(listed.faults) : [];
    const worstFault = new Map(faults.flatMap((some, place) => some.map((word) => [word, place])).reverse());
    return {
      word: () => 0,
      "-word": (index) => words.length - index,
      familiarity: (index) => (familiarity[index] < 0 ? LAST : familiarity[index]),
      "-familiarity": (index) => LAST - familiarity[index],
      difficulty: (index) => difficulty[index] || LAST,
      "-difficulty": (index) => LAST - difficulty[index],
      near: (index) => (isDecidedByTheLine(kinds[kindOf[index]]) ? Math.abs(familiarity[index] - line) : LAST),
      verdict,
      "-verdict": (index) => LAST - verdict(index),
      faults: (index) => worstFault.get(words[index]) ?? LAST,
      line: (index) => listed.lines[index],
    }[sort];
  }

  #pack(length) {
    if (!this.#packs.has(length)) {
      const packed = this.data.packs[length];
      const bytes = Uint8Array.from(atob(packed ?? ""), (c) => c.charCodeAt(0));
      const unpacked = packed && new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
      this.#packs.set(length, new Response(unpacked).text());
    }
    return this.#packs.get(length);
  }
}
