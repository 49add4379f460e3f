// The quick pass over the words nearest the line.

function startPass({ data, verdicts, review, wording, edit }) {
  const queue = verdicts.nearest();
  const placeOf = (word) => queue.findIndex((index) => data.words[index] === word);
  // After a reload it goes on from the word that was changed last.
  let place = placeOf([...review.changes.keys()].at(-1)) + 1;
  let last = "";

  function draw() {
    if (place >= queue.length) return byId("card").replaceChildren(element("p", {}, `${last} No word is left to review.`));
    const entry = verdicts.at(queue[place]);
    byId("card").replaceChildren(
      element("small", {}, `${(place + 1).toLocaleString("en")} of ${queue.length.toLocaleString("en")}. ${last}`),
      element("h3", { className: "word" }, entry.word),
      element("div", {}, ...wording.described(entry, "It")),
    );
  }

  function go(to, said = "") {
    [place, last] = [Math.max(0, Math.min(to, queue.length)), said];
    draw();
  }

  function decide(verdict) {
    if (place >= queue.length) return;
    const entry = verdicts.at(queue[place]);
    const note = (review.changes.get(entry.word) ?? review.earlier.get(entry.word))?.note ?? "";
    if (verdict !== entry.kind.status) review.set(entry, { verdict, reason: USUAL_REASON[verdict], note });
    else if (review.changes.has(entry.word)) review.takeBack(entry.word);
    const outcome = `${verdict === entry.kind.status ? "stays" : "is now"} ${verdict === "rejected" ? "" : "a "}${verdict}`;
    go(place + 1, `${entry.word.toUpperCase()} ${outcome}.`);
  }

  const actions = new Map(Object.entries({
    t: () => decide("target"),
    g: () => decide("guess"),
    r: () => decide("rejected"),
    n: () => place < queue.length && edit(verdicts.at(queue[place]), { saved: () => go(place + 1), toTheNote: true }),
    arrowleft: () => go(place - 1),
    arrowright: () => go(place + 1),
    u: () => {
      const [could, back] = [review.canUndo, placeOf(review.undo())];
      go(back < 0 ? place : back, could ? "Undone." : "There is nothing to undo.");
    },
  }));

  byId("pass").addEventListener("keydown", (event) => {
    const action = actions.get(event.key.toLowerCase());
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
  for (const button of byId("keys").children) button.addEventListener("click", actions.get(button.dataset.key));
  review.addEventListener("change", draw);
  draw();
}
