{
  const data = DATA;
  const review = new Review(data);
  const page = { data, review, verdicts: new Verdicts(data), wording: new Wording(data, review) };
  page.edit = startEditor(page);
  const reveal = () => document.body.classList.toggle("revealed", byId("reveal").checked);
  byId("reveal").addEventListener("input", reveal);
  // Another tab may have changed something, also while this one was away.
  addEventListener("storage", () => review.isKept && review.load());
  addEventListener("pageshow", (event) => event.persisted && review.isKept && review.load());
  startTable(page);
  (data.listed ? startQueue : startPass)(page);
  startDesk(page);
}
