"use strict";
const PAGE = 25;
const byId = (id) => document.getElementById(id);
const verdicts = JSON.parse(byId("data").textContent).map(
  ([word, status, reason, familiarity, tags, offensive]) => ({ word, status, reason, familiarity, tags, offensive }),
);
let shown = PAGE;

function row(verdict) {
  const tr = document.createElement("tr");
  const word = Object.assign(document.createElement("th"), { scope: "row", textContent: verdict.word });
  tr.append(word);
  for (const text of [verdict.status, verdict.reason, verdict.familiarity?.toFixed(4).slice(0, 4) ?? "", verdict.tags]) {
    tr.insertCell().textContent = text;
  }
  return tr;
}

function draw() {
  const query = byId("search").value.trim().toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  const status = byId("status").value;
  const reveal = byId("reveal").checked;
  const matches = verdicts.filter(
    (v) => (!status || v.status === status) && (v.word.includes(query) || v.reason === query || v.tags.split(" ").includes(query)),
  );
  const visible = matches.filter((v) => reveal || !v.offensive);
  const hidden = matches.length - visible.length;
  document.body.classList.toggle("revealed", reveal);
  byId("rows").replaceChildren(...visible.slice(0, shown).map(row));
  byId("more").hidden = visible.length <= shown;
  byId("count").textContent =
    `Showing ${Math.min(shown, visible.length).toLocaleString("en")} of ${visible.length.toLocaleString("en")}.` +
    (hidden ? ` ${hidden} hidden as offensive.` : "");
}

for (const id of ["search", "status", "reveal"]) {
  byId(id).addEventListener("input", () => {
    shown = PAGE;
    draw();
  });
}
byId("more").addEventListener("click", () => {
  shown *= 4;
  draw();
});
draw();
