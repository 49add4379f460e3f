// The list of changes, and taking them home.

function startDesk({ review, wording }) {
  let downloaded = review.csv();

  function item(change) {
    const shown = change.hidden && !byId("reveal").checked ? "a hidden word" : visible(change.word);
    const takeBack = () => {
      review.takeBack(change.word, change.copies);
      byId("undo").focus();
    };
    return element(
      "li",
      {},
      element("b", { className: "word" }, shown),
      `: ${wording.change(change)}`,
      element("button", { type: "button", ariaLabel: `Take back the change to ${shown}`, onclick: takeBack }, "Take back"),
    );
  }

  function draw() {
    const carried = [...review.earlier.keys()].filter((word) => !review.changes.has(word)).length;
    const made = review.changes.size ? `${counted(review.changes.size, "change")}.` : "None yet.";
    byId("tally").textContent = made + (carried ? ` The download also holds ${counted(carried, "earlier override")} of yours.` : "");
    byId("made").replaceChildren(...[...review.changes.values()].reverse().map(item));
    byId("unsaved").hidden = review.isKept;
    byId("undo").ariaDisabled = !review.canUndo;
  }

  byId("undo").addEventListener("click", () => review.undo());
  byId("download").addEventListener("click", () => {
    downloaded = review.csv();
    const href = URL.createObjectURL(new Blob([downloaded], { type: "text/csv" }));
    element("a", { href, download: "overrides.csv" }).click();
  });
  addEventListener("beforeunload", (event) => {
    if (!review.isKept && review.csv() !== downloaded) event.preventDefault();
  });
  byId("reveal").addEventListener("input", draw);
  review.addEventListener("change", draw);
  draw();
}
