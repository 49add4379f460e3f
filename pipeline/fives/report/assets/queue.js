// An audit's faults, one at a time or a kind at once.

function startQueue({ data, verdicts, review, wording }) {
  const { queue, meanings, asTargets } = data.listed;
  const indexOf = new Map(data.words.map((word, index) => [word, index]));
  const faults = queue.map(([word, fault, lines, date]) => ({ ...verdicts.at(indexOf.get(word)), fault, lines, date, copies: fault === "duplicate" }));
  const byKind = Map.groupBy(faults, ({ fault }) => fault);
  let last = "";

  const decisionOn = (entry) => review.changes.get(keyOf(entry)) ?? review.earlier.get(keyOf(entry));
  const keeps = ({ verdict }) => verdict === "target" || (verdict === "guess" && !asTargets);
  const undecided = (kind) => byKind.get(kind).filter((entry) => !decisionOn(entry)?.verdict);
  const nameOf = (entry) => (entry.kind.hidden && !byId("reveal").checked ? "a hidden word" : visible(entry.word));

  /** A dropped answer stays a guess, unless the lists reject it. */
  function changeFor(entry, keep) {
    const { status, reason } = entry.kind;
    const note = decisionOn(entry)?.note ?? "";
    if (entry.copies) return { verdict: keep ? "target" : "rejected", reason: "duplicate", note };
    if (keep) return asTargets ? { verdict: "target", reason: "", note } : { verdict: "guess", reason: "excluded", note };
    const verdict = asTargets && status !== "rejected" ? "guess" : "rejected";
    return { verdict, reason: reason in data.reasons[verdict] ? reason : USUAL_REASON[verdict], note };
  }

  function decide(entries, keep, what) {
    const allowed = entries.filter((entry) => !keep || entry.copies || !entry.kind.slur);
    if (!allowed.length) return go(review.place, entries.length ? "A slur cannot be kept." : "Nothing is left to decide there.");
    review.setAll(allowed.map((entry) => [entry, changeFor(entry, keep)]));
    const next = faults.findIndex((entry, place) => place >= review.place && !decisionOn(entry)?.verdict);
    go(next < 0 ? faults.length : next, `${keep ? "Kept" : "Dropped"} ${what ?? counted(allowed.length, "word")}.`);
  }

  function card() {
    const [entry, open] = [faults[review.place], faults.filter((one) => !decisionOn(one)?.verdict).length];
    if (!entry) {
      const end = open ? `That is the end; ${counted(open, "fault")} passed over.` : faults.length ? "Every fault is decided." : "There is no fault to decide.";
      return [element("p", {}, `${last} ${end}`)];
    }
    const decision = decisionOn(entry);
    const where = `Line ${entry.lines.join(", ")}${entry.date ? `, for ${entry.date}` : ""}.`;
    return [
      element("small", {}, `${(review.place + 1).toLocaleString("en")} of ${faults.length.toLocaleString("en")}. ${last}`),
      element("h3", { className: "word" }, nameOf(entry)),
      element("p", {}, element("b", { className: "rejected" }, entry.fault), `: ${meanings[entry.fault]}.`),
      element("small", {}, where, entry.copies ? " Dropping it leaves the first copy." : entry.kind.tier && ` Familiarity ${wording.familiarity(entry)}.`),
      decision?.verdict && element("p", { className: "change" }, `Your decision: ${keeps(decision) ? "keep" : "drop"}.`),
    ];
  }

  const tallies = new Map([...byKind].map(([kind, entries]) => {
    const [tally, button] = [element("small"), (text, ariaLabel, onclick) => element("button", { type: "button", ariaLabel, onclick }, text)];
    const start = () => go(faults.indexOf(undecided(kind)[0] ?? entries[0]));
    const all = (keep) => button(keep ? "Keep all" : "Drop all", `${keep ? "Keep" : "Drop"} all ${kind}`, () => decide(undecided(kind), keep));
    byId("kinds").append(element("li", {}, element("span", {}, button(kind, `Go to ${kind}`, start), tally), kind !== "slur" && all(true), all(false)));
    return [kind, tally];
  }));

  function draw() {
    byId("card").replaceChildren(...card().filter(Boolean));
    for (const [kind, tally] of tallies) {
      const [all, open] = [byKind.get(kind).length, undecided(kind).length];
      tally.textContent = `${(all - open).toLocaleString("en")} of ${all.toLocaleString("en")} decided`;
    }
  }

  function go(to, said = "") {
    [review.place, last] = [Math.max(0, Math.min(to, faults.length)), said];
    draw();
  }

  const here = (action) => () => faults[review.place] && action(faults[review.place]);
  bindKeys(byId("queue"), {
    k: here((entry) => decide([entry], true, nameOf(entry))),
    d: here((entry) => decide([entry], false, nameOf(entry))),
    "shift+k": here((entry) => decide(undecided(entry.fault), true)),
    "shift+d": here((entry) => decide(undecided(entry.fault), false)),
    arrowleft: () => go(review.place - 1),
    arrowright: () => go(review.place + 1),
    s: () => byId("reveal").click(),
    u: () => {
      const step = review.undo();
      go(step?.place ?? review.place, step ? "Undone." : "There is nothing to undo.");
    },
  });
  byId("reveal").addEventListener("input", () => go(review.place));
  review.addEventListener("change", draw);
  draw();
}
