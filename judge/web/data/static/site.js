"use strict";

const NO_WORKER = "Waiting: no machine is judging just now";

function byId(id) {
  return document.getElementById(id);
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",").slice(1).pop() ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

function failure(status, sentence = `The server answered with status ${status}.`) {
  return Object.assign(new Error(sentence), { status });
}

function reach(address, options) {
  return fetch(address, options).catch(() => {
    throw failure(0, "The server cannot be reached. Your code is still here; try again.");
  });
}

// Only the sign-in page is ever redirected to.
async function fetchPage(address) {
  const response = await reach(address, { redirect: "manual" });
  if (!response.ok) {
    throw failure(response.type === "opaqueredirect" ? 401 : response.status);
  }
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function sessionOf(page) {
  return { user: page.body.dataset.user, token: page.querySelector("[name=csrf]")?.value };
}

// Signing in anew changes the token of every form. Somebody else's session must not send what is on this page.
function adoptSession({ user, token }) {
  const isOwn = Boolean(user) && user === document.body.dataset.user;
  document.querySelectorAll("[name=csrf]").forEach((field) => isOwn && Object.assign(field, { value: token }));
  return isOwn;
}

function shareSession() {
  const tabs = new BroadcastChannel("session");
  tabs.onmessage = (event) => adoptSession(event.data);
  tabs.postMessage(sessionOf(document));
}

// With a body, it posts.
async function api(address, body) {
  const { token } = sessionOf(document);
  const headers = { "Content-Type": "application/json", "X-CSRF-Token": token };
  const response = await reach(address, body && { method: "POST", headers, body: JSON.stringify(body) });
  if (response.status === 403 && body) {
    if (!adoptSession(sessionOf(await fetchPage("/account")))) {
      throw failure(403, "Somebody else has signed in in this browser. Sign in as yourself in another tab, and try again.");
    }
    if (sessionOf(document).token !== token) {
      return api(address, body);
    }
  }
  const answer = await response.json().catch(() => null);
  if (!response.ok || !answer) {
    throw failure(response.status, answer?.error);
  }
  return answer;
}

function signedOut(sequel) {
  const href = `/sign-in?next=${encodeURIComponent(location.pathname)}`;
  return ["You are signed out. ", element("a", { href, target: "_blank" }, "Sign in in a new tab"), `, and come back. ${sequel}`];
}

function progressOf({ status, ahead, postponed, explaining, no_worker: noWorker }) {
  if (explaining) {
    return `This verdict is final. ${noWorker ? "Its cause is looked for when a machine is judging again" : "Looking for the cause"}`;
  }
  const progress = status === "queued" ? `Waiting to be judged${ahead > 0 ? `, with ${ahead} ahead` : ""}` : "Being judged";
  return noWorker ? NO_WORKER : postponed ? "Waiting: the judge is short of resources, and will try again" : progress;
}

// Calls `show` when there is a verdict, and again when its explanation has come. `shown` is the stage that is on the
// page already. Meanwhile `tell` hears how things stand.
async function followSubmission(id, shown, tell, show) {
  let told = "";
  const tellOnce = (words) => {
    if (words[0] !== told) {
      [told] = words;
      tell(words);
    }
  };
  for (let pause = 100; shown !== "explained"; pause = Math.min(pause * 1.3, 2000)) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    try {
      const state = await api(`/api/v1/submissions/${id}?explanation=later`);
      const stage = state.explaining ? "judged" : "explained";
      if (state.status === "done" && stage !== shown) {
        await show(shown === "judged");
        [shown, pause] = [stage, 100];
      }
      if (shown !== "explained") {
        tellOnce([progressOf(state)]);
      }
    } catch ({ status }) {
      const other = status === 404 ? "This submission is not there for whoever is signed in now" : "The server does not answer. Still trying";
      tellOnce(status === 401 ? signedOut("Your submission is stored.") : [other]);
    }
  }
}

// What was unfolded stays so, and the focus stays where it was.
function replaceContents(live, fresh) {
  const stops = () => [...live.querySelectorAll("a, summary")];
  const nameOf = (stop) => stop.getAttribute("href") ?? stop.textContent;
  const focused = stops().includes(document.activeElement) && nameOf(document.activeElement);
  const hadFocus = live.contains(document.activeElement);
  const unfolded = [...live.querySelectorAll("details")].map((group) => group.open);
  live.replaceChildren(...fresh.childNodes);
  live.querySelectorAll("details").forEach((group, index) => { group.open = Boolean(unfolded[index]); });
  if (hadFocus) {
    (stops().find((stop) => nameOf(stop) === focused) ?? live).focus({ preventScroll: true });
  }
}

async function refresh(live) {
  replaceContents(live, (await fetchPage(location.href)).getElementById("live"));
}

async function followList(live) {
  while (live.querySelector("[data-pending]")) {
    await new Promise((resolve) => setTimeout(resolve, 4000));
    try {
      await (document.hidden || refresh(live));
    } catch ({ status }) {
      if (status === 401 && !live.querySelector(".notice")) {
        live.prepend(element("p", { className: "notice warn" }, ...signedOut("This list then goes on.")));
      }
    }
  }
}

function followJudging(live) {
  if (live.dataset.live === "list") {
    followList(live);
  } else if (live.querySelector("[data-pending]")) {
    const { title } = document;
    followSubmission(live.dataset.live, byId("explaining") ? "judged" : "", (words) => byId("state")?.replaceChildren(...words), async () => {
      await refresh(live);
      const verdict = byId("verdict")?.textContent ?? "";
      document.title = verdict ? `${verdict} · ${title}` : title;
      byId("announcement").textContent = verdict;
    });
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
shareSession();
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
