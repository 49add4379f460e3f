// The dialog in which one word gets a verdict, a reason and a note.

const USUAL_REASON = { "": "", target: "", guess: "unfamiliar", rejected: "blocked" };

function startEditor({ data, review, wording }) {
  const dialog = byId("editor");
  const form = dialog.querySelector("form");
  let entry, afterwards;

  const standing = () => review.changes.get(entry.word) ?? review.earlier.get(entry.word) ?? entry.kind.aside;

  function offerReasons(chosen) {
    const reasons = Object.entries(data.reasons[form.verdict.value] ?? {});
    form.reason.replaceChildren(...reasons.map(([code, meaning]) => new Option(`${meaning} (${code})`, code)));
    form.reason.value = reasons.some(([code]) => code === chosen) ? chosen : USUAL_REASON[form.verdict.value];
    form.reason.parentElement.hidden = !reasons.length;
  }

  form.querySelector("fieldset").addEventListener("change", () => offerReasons());
  byId("cancel").addEventListener("click", () => dialog.close());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    const change = { verdict: form.verdict.value, reason: form.reason.value, note: form.note.value.trim() };
    const before = standing();
    // In an audit, agreeing with a verdict is a decision too.
    if (data.listed || Object.keys(change).some((key) => change[key] !== (before[key] ?? ""))) review.set(entry, change);
    afterwards?.();
  });

  return function edit(chosen, { saved, toTheNote } = {}) {
    [entry, afterwards] = [chosen, saved];
    const { verdict, reason, note } = standing();
    byId("editing").textContent = entry.word.toUpperCase();
    byId("standing").textContent = `It is ${wording.verdict(entry)}`;
    byId("dropping").hidden = !review.earlier.has(entry.word);
    const radio = form.querySelector(`[name=verdict][value="${verdict}"]`);
    radio.checked = true;
    form.note.value = note ?? "";
    offerReasons(reason);
    dialog.showModal();
    (toTheNote ? form.note : radio).focus();
  };
}
