"use strict";

function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",").slice(1).pop() ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

async function fetchOk(address) {
  const response = await fetch(address);
  if (!response.ok || response.redirected) {
    throw new Error(response.statusText);
  }
  return response;
}

// Tells how a submission is doing, and whether it is done.
async function isJudged(id) {
  const { status, ahead, postponed, no_worker: noWorker } = await (await fetchOk(`/api/v1/submissions/${id}`)).json();
  const place = ahead > 0 ? `, with ${ahead} ahead` : "";
  const progress = status === "queued" ? `Waiting to be judged${place}` : "Being judged";
  const delay = postponed ? "Waiting: the judge is short of resources, and will try again" : "";
  document.getElementById("state").textContent = noWorker ? "Waiting: no machine is judging just now" : delay || progress;
  return status === "done";
}

async function refresh(live) {
  const page = new DOMParser().parseFromString(await (await fetchOk(location.href)).text(), "text/html");
  const focused = live.contains(document.activeElement) && document.activeElement.getAttribute("href");
  live.replaceChildren(...page.getElementById("live").childNodes);
  [...live.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
  const verdict = document.getElementById("verdict");
  if (verdict) {
    document.title = `${verdict.textContent} · ${document.title}`;
    document.getElementById("announcement").textContent = verdict.textContent;
  }
}

async function followJudging(live) {
  const isList = live.dataset.live === "list";
  for (let pause = 150; live.querySelector("[data-pending]"); pause = Math.min(pause * 1.4, 2000)) {
    await new Promise((resolve) => setTimeout(resolve, isList ? 4000 : pause));
    try {
      if (isList ? !document.hidden : await isJudged(live.dataset.live)) {
        await refresh(live);
      }
    } catch {
      document.getElementById("state")?.replaceChildren("The server does not answer. Still trying");
    }
  }
}

// As bytes, because the server knows more encodings than a form does.
function offerUpload(input) {
  const field = input.form.elements[input.dataset.into];
  input.closest("label").hidden = false;
  input.addEventListener("change", async () => {
    field.value = input.files.length > 0 ? await base64Of(input.files[0]) : "";
  });
}

function offerTickAll(box) {
  box.hidden = false;
  box.addEventListener("change", () => {
    box.form.querySelectorAll("tbody [type=checkbox]").forEach((other) => { other.checked = box.checked; });
  });
}

// The browser asks before it leaves a page on which a form with data-guard has changes, unless it sends that form.
function guardUnsavedForms() {
  addEventListener("input", (event) => event.target.form?.matches("[data-guard]") && event.target.form.setAttribute("data-unsaved", ""));
  addEventListener("submit", (event) => event.defaultPrevented || event.target.removeAttribute("data-unsaved"));
  addEventListener("beforeunload", (event) => document.querySelector("[data-unsaved]") && event.preventDefault());
}

guardUnsavedForms();
document.querySelectorAll("[data-live]").forEach(followJudging);
document.querySelectorAll("[data-into]").forEach(offerUpload);
document.querySelectorAll("[data-ticks-all]").forEach(offerTickAll);
// Enter would press the form's first button, whichever that is.
for (const field of document.querySelectorAll("[data-no-enter]")) {
  field.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
}
for (const formula of window.katex ? document.querySelectorAll(".math") : []) {
  const displayMode = formula.classList.contains("display");
  katex.render(formula.textContent, formula, { displayMode, throwOnError: false });
}
for (const button of document.querySelectorAll("[data-confirm]")) {
  button.addEventListener("click", (event) => confirm(button.dataset.confirm) || event.preventDefault());
}
