"use strict";
// Colours source that is shown line by line, and makes the marking page work by keyboard. The form works without this.

function colour(listing) {
  if (!window.CodeMirror || !listing.dataset.language) {
    return;
  }
  const mode = CodeMirror.getMode({ indentUnit: 4 }, listing.dataset.language);
  const state = CodeMirror.startState(mode);
  for (const code of listing.querySelectorAll(".line > code")) {
    const stream = new CodeMirror.StringStream(code.textContent, 4);
    const tokens = [];
    // A mode may take a few turns without moving on, but not many.
    for (let turns = 0; !stream.eol() && turns < 10 * stream.string.length; turns += 1, stream.start = stream.pos) {
      const className = (mode.token(stream, state) ?? "").replace(/\S+/g, "cm-$&");
      tokens.push(Object.assign(document.createElement("span"), { className, textContent: stream.current() }));
    }
    code.replaceChildren(...tokens, stream.string.slice(stream.pos));
  }
}

const markingForm = () => document.getElementById("marking");
const inForm = (selector) => markingForm().querySelector(selector);
const allInForm = (selector) => [...markingForm().querySelectorAll(selector)];
const placeOf = (element) => element.closest("[data-place]").dataset.place;

// The field that a reusable comment goes into.
let commentField = null;

function moveTo(line) {
  allInForm(".line[tabindex]").forEach((other) => other.removeAttribute("tabindex"));
  line.tabIndex = 0;
  line.focus({ preventScroll: true });
  line.scrollIntoView({ block: "nearest" });
}

const currentLine = () => inForm(".line[tabindex]") ?? inForm(".line");

function moveBy(steps) {
  const lines = allInForm(".line");
  const index = lines.indexOf(inForm(".line[tabindex]"));
  const line = lines[index < 0 ? 0 : Math.max(0, Math.min(lines.length - 1, index + steps))];
  if (line) {
    moveTo(line);
  }
}

// Shows the reusable comments that have all the words typed so far, under this field.
function offerReusable(field) {
  const list = inForm("#reusable");
  if (!list) {
    return;
  }
  commentField = field;
  const words = field.value.toLowerCase().split(/\s+/);
  for (const button of list.children) {
    const text = button.lastChild.textContent;
    button.hidden = text === field.value || !words.every((word) => text.toLowerCase().includes(word));
  }
  field.after(list);
  list.hidden = !list.querySelector("button:not([hidden])");
}

function putReusableAway() {
  const list = inForm("#reusable");
  if (list) {
    [...list.children].forEach((button) => { button.hidden = false; });
    list.hidden = false;
    inForm(".keys").before(list);
  }
  commentField = null;
}

// `anchor` is a line, or a comment that is to be edited. What has been typed for another line is saved first.
async function compose(anchor, text = "") {
  const { place, line, replaces, text: field } = markingForm().elements;
  const lineOf = (element) => (element?.matches(".remark") ? lineOf(element.previousElementSibling) : element);
  const number = lineOf(anchor)?.dataset.line ?? "";
  const isElsewhere = place.value !== placeOf(anchor) || line.value !== number || text !== "";
  if (field.value.trim() !== "" && isElsewhere) {
    await save(inForm("#add-comment"));
    return false;
  }
  place.value = placeOf(anchor);
  line.value = number;
  replaces.value = anchor.dataset.comment ?? (isElsewhere ? "" : replaces.value);
  field.value = isElsewhere ? text : field.value;
  const composer = inForm("#composer");
  anchor.after(composer);
  composer.hidden = false;
  field.focus();
  return true;
}

function discardComment() {
  const { replaces, text } = markingForm().elements;
  text.value = replaces.value = "";
  inForm("#composer").hidden = true;
  putReusableAway();
  moveTo(currentLine());
}

async function reuse(button) {
  const text = button.lastChild.textContent;
  if (commentField && commentField.name !== "text") {
    commentField.value = text;
    commentField.focus();
    commentField.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (commentField) {
    commentField.value = text;
    await save(inForm("#add-comment"));
  } else if (currentLine() && await compose(currentLine())) {
    // Anything in the field was no search, but a comment that was begun.
    const field = markingForm().elements.text;
    field.value = `${field.value}\n${text}`.trim();
    await save(inForm("#add-comment"));
  }
}

const parsed = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

function show(page, address) {
  const before = markingForm();
  const line = inForm(".line[tabindex]");
  const place = line && `[data-place="${placeOf(line)}"] [data-line="${line.dataset.line}"]`;
  const isSameStudent = page.getElementById("marking").dataset.user === before.dataset.user;
  before.replaceWith(page.getElementById("marking"));
  document.title = page.title;
  setUpMarking();
  if (!isSameStudent) {
    history.pushState(null, "", address);
    scrollTo(0, 0);
  } else if (place && inForm(place)) {
    moveTo(inForm(place));
  }
  const trouble = inForm("[data-trouble]");
  trouble?.parentElement.querySelector("input:not([type=hidden]), textarea")?.focus();
}

// The page stays as it is unless the server has taken the form, so a lost connection or session loses no text.
async function save(button) {
  const form = markingForm();
  if (form.inert) {
    return;
  }
  const warning = inForm("#unreachable");
  const focused = document.activeElement;
  form.inert = true;
  try {
    if (!warning.hidden) {
      // Signing in again has changed the form's token.
      form.elements.csrf.value = (await parsed(await fetch(form.action))).querySelector("[name=csrf]").value;
    }
    const body = new URLSearchParams(new FormData(form));
    if (button.name) {
      body.append(button.name, button.value);
    }
    const response = await fetch(form.action, { method: "POST", body });
    const page = await parsed(response);
    if (page.getElementById("marking")) {
      show(page, response.url);
      return;
    }
    if (response.ok && !new URL(response.url).pathname.startsWith("/sign-in")) {
      form.removeAttribute("data-unsaved");
      location.assign(response.url);
      return;
    }
    const isSignedOut = response.ok || response.status === 403;
    warning.textContent = isSignedOut ? "You are signed out, or may no longer mark. Sign in in another tab, and save again."
      : page.querySelector("[role=alert]")?.textContent ?? `The server answered with status ${response.status}.`;
  } catch {
    warning.textContent = "The server cannot be reached. Try again.";
  }
  warning.append(" What you typed is still here.");
  warning.hidden = form.inert = false;
  focused.focus();
  warning.scrollIntoView({ block: "nearest" });
}

function focusPoints() {
  const fields = allInForm("[data-rubric]");
  const field = fields.find((one) => one.value === "") ?? fields[0] ?? inForm('[name="comment:"]');
  field.focus();
  field.select();
}

// Enter goes through the rubric's points, and from the last on to the next student.
function keyInField(event) {
  const field = event.target;
  const offered = allInForm("#reusable:not([hidden]) button:not([hidden])");
  const nextPoints = allInForm("[data-rubric]")[allInForm("[data-rubric]").indexOf(field) + 1];
  if (event.key === "Escape") {
    const isEmptyComment = field.name === "text" && field.value.trim() === "";
    return isEmptyComment ? discardComment : () => { putReusableAway(); field.blur(); moveBy(0); };
  }
  if (event.key === "Enter" && field.matches("input")) {
    return !field.matches("[data-rubric]") ? () => save(inForm("#save"))
      : nextPoints ? () => { nextPoints.focus(); nextPoints.select(); } : () => save(inForm("#next"));
  }
  const isAtEnd = field === commentField && field.selectionStart === field.value.length;
  return event.key === "ArrowDown" && isAtEnd && offered.length > 0 ? () => offered[0].focus() : null;
}

function keyInReusable(event) {
  const offered = allInForm("#reusable button:not([hidden])");
  const step = (steps) => () => (offered[offered.indexOf(event.target) + steps] ?? commentField)?.focus();
  return { ArrowDown: step(1), ArrowUp: step(-1), Escape: () => commentField?.focus() }[event.key];
}

function keyOnPage(event) {
  const press = (id) => () => inForm(id) && save(inForm(id));
  const comment = () => currentLine() && compose(currentLine());
  const reusable = /^[1-9]$/.test(event.key) && inForm(`#reusable [data-digit="${event.key}"]`);
  const onLine = event.target.matches(".line") ? { ArrowDown: () => moveBy(1), ArrowUp: () => moveBy(-1), Enter: comment } : {};
  return reusable ? () => reuse(reusable) : {
    j: () => moveBy(1), k: () => moveBy(-1), J: () => moveBy(10), K: () => moveBy(-10), c: comment, m: focusPoints,
    n: press("#next"), "[": press("#previous-student"), "]": press("#next-student"), ...onLine,
  }[event.key];
}

function onKey(event) {
  const isCommand = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  const action = markingForm().inert || event.isComposing ? null
    : isCommand ? event.key === "Enter" && (() => save(inForm("#save")))
    : event.target.matches("input, textarea, select") ? keyInField(event)
    : event.target.matches("#reusable *") ? keyInReusable(event) : keyOnPage(event);
  if (action) {
    event.preventDefault();
    // A key that is held down must not run through the class.
    if (!event.repeat || /^(j|k|Arrow.*)$/i.test(event.key)) {
      action();
    }
  }
}

function onClick(event) {
  const button = event.target.closest("button");
  const line = event.target.closest(".line");
  if (line && getSelection().isCollapsed) {
    moveTo(line);
    compose(line);
  } else if (button?.matches("[data-edit]")) {
    const remark = button.closest(".remark");
    compose(remark, remark.querySelector(".lines").textContent);
  } else if (button?.matches("#discard")) {
    discardComment();
  } else if (button?.matches("#reusable *")) {
    reuse(button);
  } else if (button?.matches("[data-theirs]")) {
    const mark = button.closest(".mark");
    mark.querySelectorAll("[inputmode]").forEach((points) => { points.value = button.dataset.points; });
    mark.querySelector("textarea").value = button.dataset.theirs;
    save(inForm("#save"));
  }
}

function setUpMarking() {
  const form = markingForm();
  allInForm(".listing").forEach(colour);
  allInForm(".keys, #discard, [data-edit], [data-theirs]").forEach((part) => { part.hidden = false; });
  const composer = inForm("#composer");
  if (composer) {
    // It stays in view only with a comment that was refused.
    composer.hidden = inForm("#place").hidden = form.elements.text.value === "";
  }
  putReusableAway();
  form.addEventListener("click", onClick);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save(event.submitter);
  });
  // Only a comment on a line offers them at once: in the panel, a list that came with the focus would move the buttons.
  form.addEventListener("focusin", (event) => event.target.name === "text" && offerReusable(event.target));
  form.addEventListener("input", (event) => event.target.matches("textarea:not([data-own])") && offerReusable(event.target));
  form.addEventListener("focusin", (event) => event.target.matches(".line, input") && commentField && putReusableAway());
}

if (markingForm()) {
  setUpMarking();
  addEventListener("keydown", onKey);
  addEventListener("popstate", () => location.reload());
} else {
  document.querySelectorAll(".listing").forEach(colour);
}
