"use strict";
// Students' text only ever goes into text nodes.

const byId = (id) => document.getElementById(id);
const body = byId("grades").tBodies[0];
const rows = [...body.rows];
const headings = [...byId("grades").tHead.rows[0].cells];
const problemCount = headings.length - 2;
const panel = byId("panel");

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

function button(label, action) {
  const element = make("button", "", label);
  element.addEventListener("click", action);
  return element;
}

// Searching and filtering

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const searchText = rows.map((row) =>
  plain([row.cells[0].textContent, ...[...row.querySelectorAll("td a")].map((a) => a.title)].join("\n")));
const hasTag = (row, tag) => !tag || row.dataset.tags.includes(` ${tag} `);
const standardFilters = [["", "All"], ["imperfect", "Not all accepted"], ["attention", "Needs attention"],
  ["changed", "Changed"], ["late", "Late"], ["absent", "Handed in nothing"]]
  .filter(([tag]) => rows.some((row) => hasTag(row, tag)));
let filter = "";

function showRows() {
  const words = plain(byId("search").value).split(/\s+/);
  rows.forEach((row, i) => {
    row.hidden = !hasTag(row, filter) || !words.every((word) => searchText[i].includes(word));
  });
  const shown = rows.filter((row) => !row.hidden).length;
  byId("shown").textContent = `${shown} of ${rows.length}`;
  byId("nobody").hidden = shown > 0;
}

function setFilter(tag, label) {
  filter = tag;
  const isStandard = standardFilters.some(([each]) => each === tag);
  const filters = isStandard ? standardFilters : [[tag, `${label} ×`], ...standardFilters];
  byId("chips").replaceChildren(...filters.map(([each, text]) => {
    const chip = button(text, () => setFilter(each === filter ? "" : each));
    chip.setAttribute("aria-pressed", each === tag);
    return chip;
  }));
  showRows();
}

// Sorting

function sortBy(column) {
  const ascending = headings[column].getAttribute("aria-sort") !== "ascending";
  headings.forEach((heading) => heading.removeAttribute("aria-sort"));
  headings[column].setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const collator = new Intl.Collator(undefined, { numeric: true });
  const keyed = rows.map((row) => ({ row, key: row.cells[column].dataset.key, text: row.cells[column].textContent }));
  keyed.sort((a, b) => (ascending ? 1 : -1) * ((a.key && a.key - b.key) || collator.compare(a.text, b.text)));
  body.append(...keyed.map(({ row }) => row));
}

// One submission

// Two outputs side by side, with the lines marked that differ in more than spacing.
function comparison(expected, actual) {
  const sides = [expected, actual].map((text) => text.replace(/\n$/, "").split("\n"));
  const words = (line) => line?.trim().split(/\s+/).join(" ");
  const differs = (i) => words(sides[0][i]) !== words(sides[1][i]);
  return make("div", "comparison", ...[["Expected", "wanted"], ["Actual", "given"]].map(([title, style], side) =>
    make("div", "", make("h3", "", title),
      make("pre", "", ...sides[side].map((line, i) => make("span", differs(i) ? style : "", line))))));
}

// The parts of an explanation: each is text, or two outputs to compare.
const explanation = (blocks = []) => blocks.map((block) =>
  ("text" in block ? make("pre", "", block.text) : comparison(block.expected, block.actual)));

function groupTable(groups) {
  return make("table", "groups", ...groups.map((group) => make("tr", "",
    make("td", "", make("span", `pill ${group.verdict}`, group.verdict)),
    make("td", "", group.name),
    make("td", "note", `${group.passed} of ${group.total} tests`),
    make("td", "", group.max_score > 0 && `${group.score} / ${group.max_score}`))));
}

function failedTest(test, index) {
  const summary = make("summary", "", make("span", `pill ${test.verdict}`, test.verdict), ` ${test.name} `,
    !test.visible && make("small", "", "hidden from the student"));
  const element = make("details", "test", summary, make("p", "", test.message), ...explanation(test.blocks));
  element.open = index === 0;
  return element;
}

function resultPane(result, status) {
  const score = typeof result.score === "number" ? `, ${result.score} of ${result.max_score}` : "";
  const usage = result.memory_kib > 0 &&
    `at most ${Math.round(result.cpu_ms)} ms and ${(result.memory_kib / 1024).toFixed(1)} MB`;
  const pane = make("div", "",
    make("p", `verdict ${status}`, (result.verdict_name ?? status[0].toUpperCase() + status.slice(1)) + score),
    make("p", "", result.message),
    make("p", "note", [result.path, result.language, usage].filter(Boolean).join(" · ")),
    ...(result.start ? [make("p", "note", result.start)] : []),
    ...explanation(result.blocks));
  if (result.groups?.length) {
    pane.append(make("h3", "", "Test groups"), groupTable(result.groups));
  }
  if (result.counterexample) {
    const { input, expected, actual } = result.counterexample;
    pane.append(make("h3", "", "A small input on which it fails"), make("pre", "", input), comparison(expected, actual));
  }
  if (result.tests?.length) {
    pane.append(make("h3", "", "The first failures of each group"), ...result.tests.map(failedTest));
  }
  return pane;
}

function sourceLine(text, note) {
  return note === undefined ? make("span", "", text) : Object.assign(make("span", "named", text), { title: note });
}

function sourcePane(result) {
  return make("div", "", ...result.files.flatMap((file) => {
    const lines = file.text.replace(/\n$/, "").split("\n");
    return [make("code", "note", file.name),
      make("pre", "source", ...lines.map((line, i) => sourceLine(line, file.notes[i + 1])))];
  }));
}

let current = null;

function neighbour(step) {
  const shown = [...body.rows].filter((row) => !row.hidden);
  return shown[shown.indexOf(rows[current.student]) + step];
}

function moveBy(students, problems) {
  const row = students === 0 ? rows[current.student] : neighbour(students);
  const problem = current.problem + problems;
  if (row && problem >= 0 && problem < problemCount) {
    openPanel(Number(row.dataset.student), problem);
    row.scrollIntoView({ block: "nearest" });
  }
}

function openPanel(student, problem) {
  const row = rows[student];
  const result = JSON.parse(byId(`d${student}-${problem}`).textContent);
  body.querySelector(".open")?.classList.remove("open");
  row.classList.add("open");
  current = { student, problem };
  const steps = [["↑ Previous", -1], ["↓ Next", 1]].map(([label, step]) =>
    Object.assign(button(label, () => moveBy(step, 0)), { disabled: !neighbour(step) }));
  const tabs = headings.slice(1, -1).map((heading, i) => {
    const tab = button(heading.textContent, () => openPanel(student, i));
    tab.append(...row.cells[i + 1].firstChild.cloneNode(true).childNodes);
    tab.setAttribute("aria-current", i === problem);
    return tab;
  });
  const name = make("h2", "", row.cells[0].firstChild.textContent, " ", row.querySelector("small")?.cloneNode(true));
  panel.replaceChildren(
    make("div", "top", name, ...steps, button("Close", () => panel.close())),
    make("nav", "tabs", ...tabs),
    make("div", "panes", resultPane(result, row.cells[problem + 1].querySelector(".pill").textContent),
      result.files?.length && sourcePane(result)));
  if (!panel.open) {
    panel.showModal();
  }
  panel.focus();
  history.replaceState(null, "", `#${student}-${problem}`);
}

function openFromAddress() {
  const [, student, problem] = /^#(\d+)-(\d+)$/.exec(location.hash) ?? [];
  if (byId(`d${student}-${problem}`)) {
    openPanel(Number(student), Number(problem));
  }
}

// Wiring

headings.forEach((heading, column) => heading.addEventListener("click", () => sortBy(column)));
headings[0].setAttribute("aria-sort", "ascending");
byId("search").addEventListener("input", showRows);
document.querySelectorAll("[data-filter]").forEach((element) => element.addEventListener("click", () => {
  setFilter(element.dataset.filter, element.dataset.label);
  byId("sheet").scrollIntoView();
}));
body.addEventListener("click", (event) => {
  const cell = event.target.closest("td, th");
  const row = cell.parentElement;
  const cells = [...row.cells].slice(1, -1);
  // A click beside the problems opens the first one that is not accepted.
  const problem = cells.includes(cell) ? cells.indexOf(cell) : cells.findIndex((each) => !each.querySelector(".AC"));
  event.preventDefault();
  openPanel(Number(row.dataset.student), Math.max(problem, 0));
});
panel.tabIndex = -1;
panel.addEventListener("click", (event) => event.target === panel && panel.close());
panel.addEventListener("close", () => history.replaceState(null, "", location.href.split("#")[0]));
document.addEventListener("keydown", (event) => {
  const move = { ArrowUp: [-1, 0], k: [-1, 0], ArrowDown: [1, 0], j: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  if (event.ctrlKey || event.altKey || event.metaKey) {
    return;
  }
  if (panel.open && move[event.key]) {
    event.preventDefault();
    moveBy(...move[event.key]);
  } else if (!panel.open && event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
  }
});
window.addEventListener("hashchange", openFromAddress);
setFilter("");
openFromAddress();
