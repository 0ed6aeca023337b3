"use strict";
// Students' text only ever goes into text nodes.

const byId = (id) => document.getElementById(id);
const body = byId("grades").tBodies[0];
const rows = [...body.rows];
const headings = [...byId("grades").tHead.rows[0].cells];
const problems = headings.slice(1, -1).map((heading) => heading.textContent);
const panel = byId("panel");
const nameOf = (row) => row.cells[0].firstChild.textContent;
const markOf = (row, problem) => row.cells[problem + 1].querySelector(".pill").textContent;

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

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();
const verdictCodes = ["ac", "wa", "tle", "mle", "ole", "rte", "ce", "je"];
const searchable = rows.map((row) => {
  const who = plain(row.cells[0].textContent);
  const grades = [...row.querySelectorAll("td a")].flatMap((a) =>
    [a.dataset.verdict || a.firstChild.textContent, a.querySelector(".late")?.textContent, a.title]);
  return { who, marks: problems.map((_, i) => plain(markOf(row, i))), text: plain([who, ...grades].join("\n")) };
});
const hasTag = (row, tag) => !tag || row.dataset.tags.includes(` ${tag} `);
const standardFilters = [["", "All"], ["imperfect", "Not all accepted"], ["attention", "Needs attention"],
  ["changed", "Changed"], ["earlier", "Changed earlier"], ["late", "Late"], ["absent", "Handed in nothing"]]
  .filter(([tag]) => rows.some((row) => hasTag(row, tag)));
let filter = "";

// The code of a verdict is no part of a word: "WA" does not find Edward. In lower case it may also begin a name.
function testFor(typed) {
  const word = plain(typed);
  if (!verdictCodes.includes(word)) {
    return (row) => row.text.includes(word);
  }
  const mayBeName = typed !== typed.toUpperCase();
  return (row) => row.marks.includes(word) || (mayBeName && row.who.split(/[\s-]/).some((part) => part.startsWith(word)));
}

// The problem for which a row is shown: that of the filter, else of a verdict searched for, else its first failure.
function problemOf(row) {
  const words = plain(byId("search").value).split(/[\s,]+/);
  const candidates = [
    Number(/^p(\d+)/.exec(filter)?.[1] ?? -1),
    problems.findIndex((_, i) => hasTag(row, `p${i}${filter}`)),
    problems.findIndex((_, i) => words.includes(plain(markOf(row, i)))),
    problems.findIndex((_, i) => markOf(row, i) !== "AC")];
  return candidates.find((index) => index >= 0) ?? 0;
}

function showRows() {
  const tests = byId("search").value.split(/[\s,;"()]+/).filter(Boolean).map(testFor);
  rows.forEach((row, i) => {
    row.hidden = !hasTag(row, filter) || !tests.every((test) => test(searchable[i]));
  });
  const shown = rows.filter((row) => !row.hidden).length;
  byId("shown").textContent = `${shown} of ${rows.length}`;
  byId("nobody").hidden = shown > 0;
}

function setFilter(tag, label) {
  filter = tag;
  const isStandard = standardFilters.some(([each]) => each === tag);
  const filters = isStandard ? standardFilters : [[tag, `× ${label}`], ...standardFilters];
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

const linesOf = (file) => file.text.replace(/\n$/, "").split("\n");
const listing = (file, lines) => [make("code", "note", file.name), make("pre", "source", ...lines)];

function sourcePane(files) {
  return make("div", "sources", ...files.flatMap((file) => listing(file, linesOf(file).map((text, i) => {
    const line = make("span", "", text);
    if (i + 1 in file.notes) {
      line.className = i + 1 === file.first_note ? "named first" : "named";
      line.dataset.note = file.notes[i + 1];
    }
    return line;
  }))));
}

// The files that could be the answer, side by side, with the lines marked that another of them lacks.
function rivalPane(files) {
  const lineSets = files.map((file) => new Set(linesOf(file).map((line) => line.trimEnd())));
  const isShared = (line) => !line.trim() || lineSets.every((lines) => lines.has(line.trimEnd()));
  return make("div", "sources rivals", ...files.map((file) =>
    make("section", "", ...listing(file, linesOf(file).map((line) => make("span", isShared(line) ? "" : "differs", line))))));
}

function panes(result, status) {
  const all = [resultPane(result, status), result.files?.length && sourcePane(result.files),
    result.rivals?.length && rivalPane(result.rivals)].filter(Boolean);
  // The keys scroll the one that has the focus.
  all.forEach((pane) => { pane.tabIndex = 0; });
  return make("div", result.rivals?.length ? "panes stacked" : "panes", ...all);
}

const focusOnSource = () => panel.querySelector(".panes").lastChild.focus({ preventScroll: true });

let current = null;

function neighbour(step) {
  const shown = [...body.rows].filter((row) => !row.hidden);
  return shown[shown.indexOf(rows[current.student]) + step];
}

function moveBy(students, columns) {
  const row = students === 0 ? rows[current.student] : neighbour(students);
  const problem = current.problem + columns;
  if (row && problem >= 0 && problem < problems.length) {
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
  const steps = [["Previous", "k", -1], ["Next", "j", 1]].map(([label, key, step]) => {
    const element = Object.assign(button(label, () => moveBy(step, 0)), { disabled: !neighbour(step) });
    element.append(make("kbd", "", key));
    return element;
  });
  const tabs = problems.map((id, i) => {
    const tab = button(id, () => openPanel(student, i));
    tab.append(...row.cells[i + 1].firstChild.cloneNode(true).childNodes);
    tab.setAttribute("aria-current", i === problem);
    return tab;
  });
  const name = make("h2", "", nameOf(row), " ", row.querySelector("small")?.cloneNode(true));
  panel.replaceChildren(
    make("div", "top", name, ...steps, button("Close", () => panel.close())),
    make("nav", "tabs", ...tabs),
    panes(result, markOf(row, problem)));
  if (!panel.open) {
    panel.showModal();
  }
  focusOnSource();
  tabs[problem].scrollIntoView({ block: "nearest", inline: "center" });
  panel.querySelector(".named.first, .differs")?.scrollIntoView({ block: "center" });
  byId("lost").hidden = true;
  history.replaceState(null, "", addressOf(row, problem));
}

// Addresses

// Rows move from one run to the next, and even an id can pass to somebody else, so an address has the name too.
function addressOf(row, problem) {
  const fields = new URLSearchParams({ student: row.dataset.id });
  if (nameOf(row) !== row.dataset.id) {
    fields.set("name", nameOf(row));
  }
  if (problem !== undefined) {
    fields.set("problem", problems[problem]);
  }
  return `#${fields}`;
}

function openFromAddress() {
  if (location.hash.length <= 1) {
    return;
  }
  const { student, name, problem } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const row = rows.find((each) => each.dataset.id === student && nameOf(each) === (name ?? nameOf(each)));
  if (row && (problem === undefined || problems.includes(problem))) {
    openPanel(Number(row.dataset.student), problem === undefined ? problemOf(row) : problems.indexOf(problem));
    return;
  }
  panel.close();
  byId("lost").textContent = student === undefined ? "This address does not name a student. Search for them below."
    : `This report does not have ${row ? `the problem ${problem}` : `the student ${name ?? student}`}.`;
  byId("lost").hidden = false;
  byId("lost").scrollIntoView({ block: "center" });
}

// Wiring

headings.forEach((heading, column) => heading.addEventListener("click", () => sortBy(column)));
headings[0].setAttribute("aria-sort", "ascending");
byId("search").addEventListener("input", showRows);
document.querySelectorAll("[data-filter]").forEach((element) => element.addEventListener("click", () => {
  setFilter(element.dataset.filter, element.dataset.label);
  byId("sheet").scrollIntoView();
}));
document.querySelectorAll("#grades tbody a, a[data-student]").forEach((link) => {
  link.href = addressOf(rows[link.closest("[data-student]").dataset.student], link.dataset.problem);
});
document.querySelectorAll("time").forEach((time) => {
  time.textContent = new Date(time.dateTime).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
});
body.addEventListener("click", (event) => {
  const cell = event.target.closest("td, th");
  const row = cell.parentElement;
  const problem = cell.querySelector("[data-problem]")?.dataset.problem;
  event.preventDefault();
  openPanel(Number(row.dataset.student), Number(problem ?? problemOf(row)));
});
panel.tabIndex = -1;
panel.addEventListener("click", (event) => event.target === panel && panel.close());
// The event comes a moment later, when another submission may be open already.
panel.addEventListener("close", () => panel.open || history.replaceState(null, "", location.href.split("#")[0]));
document.addEventListener("keydown", (event) => {
  const move = { k: [-1, 0], j: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const scrolls = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End"].includes(event.key);
  if (event.ctrlKey || event.altKey || event.metaKey) {
    return;
  }
  if (panel.open && move[event.key]) {
    event.preventDefault();
    moveBy(...move[event.key]);
  } else if (panel.open && scrolls && !event.target.closest(".panes")) {
    focusOnSource();
  } else if (!panel.open && event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
  }
});
window.addEventListener("hashchange", openFromAddress);
setFilter("");
openFromAddress();
