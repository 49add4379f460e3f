// The table of verdicts, its filters, and the answer for a word that is searched for.

const FIRST_ROWS = 15;
const MORE_ROWS = 100;

function startTable({ verdicts, review, wording, edit }) {
  const [form, body, more] = [byId("filters"), byId("rows"), byId("more")];
  const controls = form.querySelectorAll("input, select");
  const filters = () => Object.fromEntries([...controls].map((control) => [control.id, control.value]));
  const drawn = new Map(); // each row's entry, and the change that it shows
  let found, searches = 0;

  function changeButton(entry) {
    if (!review.mayChange(entry)) return null;
    return element("button", { type: "button", ariaLabel: `Change ${entry.word}`, onclick: () => edit(entry) }, "Change");
  }

  function row(entry) {
    const tr = element(
      "tr",
      { tabIndex: -1 },
      element("th", { scope: "row", className: "word" }, visible(entry.word)),
      element("td", {}, ...wording.described(entry)),
      element("td", { className: entry.kind.tier ? "figure" : "" }, wording.familiarity(entry), element("small", {}, entry.kind.tier)),
      ...wording.grades(entry).map(([name, grade]) => element("td", { className: `grade ${name}` }, grade)),
      element("td", { className: "grade difficulty" }, wording.difficulty(entry)),
      element("td", {}, changeButton(entry)),
    );
    drawn.set(tr, { entry, changed: review.changes.has(entry.word) });
    return tr;
  }

  function extend(count) {
    const added = found.rows.slice(drawn.size, drawn.size + count).map((index) => row(verdicts.at(index)));
    body.append(...added);
    const [shown, all] = [drawn.size, found.rows.length].map((n) => n.toLocaleString("en"));
    const hidden = found.hidden ? ` ${found.hidden.toLocaleString("en")} hidden as offensive.` : "";
    byId("count").textContent = (found.rows.length ? `Showing ${shown} of ${all}.` : "No row matches.") + hidden;
    more.hidden = drawn.size >= found.rows.length;
    return added;
  }

  async function answer() {
    const [word, search] = [fold(form.search.value), ++searches];
    // Part of a word is a search, and needs no verdict of its own.
    const isSearch = (entry) => found.rows.length && entry.isUnknown && wording.complaint(word);
    let entry = word && (isLetters(word) || !found.rows.length) && (await verdicts.find(word));
    if (entry && isSearch(entry)) entry = null;
    if (search !== searches) return;
    const hadFocus = byId("answer").contains(document.activeElement);
    const veiled = entry && entry.kind.hidden && !byId("reveal").checked;
    const subject = veiled ? "That word" : visible(word.slice(0, 60).toUpperCase());
    const parts = entry ? [...wording.described(entry, subject), !veiled && changeButton(entry)] : [];
    byId("answer").replaceChildren(...parts.filter(Boolean));
    if (entry && document.activeElement === form.search) byId("answer").scrollIntoView({ block: "nearest" });
    if (hadFocus) byId("answer").querySelector("button")?.focus();
  }

  function draw() {
    found = verdicts.select(filters(), byId("reveal").checked, review.changes);
    drawn.clear();
    body.replaceChildren();
    extend(FIRST_ROWS);
    answer();
    for (const button of document.querySelectorAll("[data-sort]")) {
      const { sort } = button.dataset;
      button.parentElement.ariaSort = { [sort]: "ascending", [`-${sort}`]: "descending" }[form.sort.value] ?? null;
    }
  }

  // The browser would put the controls back after the table was drawn, so the page does it itself.
  const remember = () => history.replaceState(filters(), "");
  for (const control of controls) {
    const value = history.state?.[control.id];
    if (value && (!control.options || [...control.options].some((option) => option.value === value))) control.value = value;
  }
  addEventListener("hashchange", remember);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    draw();
    remember();
  });
  byId("reveal").addEventListener("input", draw);
  for (const button of document.querySelectorAll("[data-sort]")) {
    button.addEventListener("click", () => {
      form.sort.value = (form.sort.value === button.dataset.sort ? "-" : "") + button.dataset.sort;
      form.dispatchEvent(new Event("input"));
    });
  }
  more.addEventListener("click", () => {
    const [first] = extend(MORE_ROWS);
    if (more.hidden) first.focus();
  });
  review.addEventListener("change", () => {
    if (form.override.value === "changed" && !body.contains(document.activeElement)) return draw();
    for (const [tr, shown] of drawn) {
      const changed = review.changes.has(shown.entry.word);
      if (changed || shown.changed) tr.cells[1].replaceChildren(...wording.described(shown.entry).filter(Boolean));
      shown.changed = changed;
    }
    answer();
  });
  draw();
}
