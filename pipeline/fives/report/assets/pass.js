// The quick pass over the words nearest the line.

function startPass({ data, verdicts, review, wording, edit }) {
  const queue = verdicts.nearest();
  let last = "";

  function draw() {
    if (review.place >= queue.length) return byId("card").replaceChildren(element("p", {}, `${last} No word is left to review.`));
    const entry = verdicts.at(queue[review.place]);
    byId("card").replaceChildren(
      element("small", {}, `${(review.place + 1).toLocaleString("en")} of ${queue.length.toLocaleString("en")}. ${last}`),
      element("h3", { className: "word" }, entry.word),
      element("div", {}, ...wording.described(entry, "It")),
    );
  }

  function go(to, said = "") {
    [review.place, last] = [Math.max(0, Math.min(to, queue.length)), said];
    draw();
  }

  function decide(verdict) {
    if (review.place >= queue.length) return;
    const entry = verdicts.at(queue[review.place]);
    const note = (review.changes.get(entry.word) ?? review.earlier.get(entry.word))?.note ?? "";
    if (verdict !== entry.kind.status) review.set(entry, { verdict, reason: USUAL_REASON[verdict], note });
    else if (review.changes.has(entry.word)) review.takeBack(entry.word);
    const outcome = `${verdict === entry.kind.status ? "stays" : "is now"} ${verdict === "rejected" ? "" : "a "}${verdict}`;
    go(review.place + 1, `${entry.word.toUpperCase()} ${outcome}.`);
  }

  bindKeys(byId("pass"), {
    t: () => decide("target"),
    g: () => decide("guess"),
    r: () => decide("rejected"),
    n: () => review.place < queue.length && edit(verdicts.at(queue[review.place]), { saved: () => go(review.place + 1), toTheNote: true }),
    arrowleft: () => go(review.place - 1),
    arrowright: () => go(review.place + 1),
    u: () => {
      const step = review.undo();
      go(step?.place ?? review.place, step ? "Undone." : "There is nothing to undo.");
    },
  });
  review.addEventListener("change", draw);
  draw();
}
