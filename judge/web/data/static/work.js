"use strict";

const MOST_UPLOADED_BYTES = 2900000;

// Shows what came of the last run or submission. An earlier one that ends later stays out of it.
class ResultPanel {
  #turn = 0;

  constructor(editor) {
    this.editor = editor;
    this.panel = byId("result");
  }

  // Gives a test of whether this is still the last one.
  begin(words) {
    const turn = ++this.#turn;
    this.editor.clearMarks();
    byId("announcement").textContent = words;
    this.panel.replaceChildren(element("div", { className: "card waiting" },
      element("span", { className: "spinner" }), element("h2", { id: "state" }, words)));
    this.#reveal();
    return () => turn === this.#turn;
  }

  clear() {
    this.panel.replaceChildren();
  }

  #reveal() {
    const { top, height } = this.panel.getBoundingClientRect();
    const pane = this.panel.parentElement;
    if (getComputedStyle(pane).overflowY === "auto") {
      pane.scrollTop = 0;
    } else if (top + Math.min(height, 220) > innerHeight) {
      scrollBy(0, top + Math.min(height, 320) - innerHeight);
    }
  }

  show(live, sent, isUpdate) {
    replaceContents(this.panel, live);
    this.editor.clearMarks();
    const places = [...this.panel.querySelectorAll(".places li")].map((place) => {
      const [label, remark] = place.children;
      const go = this.editor.mark(place.dataset.file, Number(place.dataset.line), remark.textContent, place.className, sent);
      if (go) {
        label.replaceWith(element("button", { type: "button", className: "small", onclick: () => go(true) }, label.textContent));
      }
      return go;
    });
    // Somebody who is typing is not taken elsewhere.
    if (sameFiles(sent, this.editor.files)) {
      places.find(Boolean)?.(false);
    }
    const said = this.panel.querySelectorAll(isUpdate ? ".places li:first-child, h3" : "#verdict, #run-verdict, #message, .places li:first-child");
    byId("announcement").textContent = [...said].map((part) => part.textContent).join(". ");
    if (!isUpdate) {
      this.#reveal();
    }
  }
}

// The student's own input outlasts the page, as the code does.
function keepOwnInput(form, drafts) {
  const fields = [...byId("own").querySelectorAll("textarea, input:not([type=hidden])")];
  const fit = (field) => field.rows && Object.assign(field, { rows: Math.min(Math.max(field.value.trimEnd().split("\n").length + 1, 2), 8) });
  for (const field of fields) {
    field.value = drafts.recall(field.name) ?? field.value;
    fit(field);
    field.addEventListener("input", () => {
      drafts.remember(field.name, field.value.length < 50000 ? field.value : "");
      fit(field);
    });
  }
  if (form.elements.arguments?.value) {
    form.elements.arguments.closest("details").open = true;
  }
}

function offerResizing(form, divider) {
  const resize = (percent) => {
    const share = Math.round(Math.min(Math.max(percent, divider.ariaValueMin), divider.ariaValueMax));
    divider.ariaValueNow = share;
    form.style.setProperty("--result-height", `${share}%`);
    store("localStorage", "result height", share);
  };
  divider.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  });
  divider.addEventListener("pointermove", (event) => {
    const { bottom, height } = form.getBoundingClientRect();
    return divider.hasPointerCapture(event.pointerId) && resize(100 * (bottom - event.clientY - 6) / height);
  });
  divider.addEventListener("keydown", ({ key }) => resize(Number(divider.ariaValueNow) + ({ ArrowUp: 5, ArrowDown: -5 }[key] ?? 0)));
  resize(Number(stored("localStorage", "result height")) || divider.ariaValueNow);
}

function trialOf(form) {
  const { own, arguments: words } = form.elements;
  if (!byId("on-own").checked) {
    return { examples: true };
  }
  if ("calls" in own.dataset) {
    return { call: own.value };
  }
  const files = [...form.querySelectorAll("[data-input-file]")].map((field) => ({ name: field.dataset.inputFile, content: field.value }));
  // Nobody thinks of ending the last line of a text box.
  return { input: own.value.replace(/[^\n]$/, "$&\n"), args: words.value, input_files: files };
}

function setUpWork(form) {
  const { problem } = form.dataset;
  const workspace = new Workspace(form);
  const results = new ResultPanel(workspace.editor);
  let uploading = Promise.resolve(true);
  let isSending = false;

  // True if nothing was refused.
  async function refusing(act) {
    byId("refusal").hidden = true;
    try {
      await act();
      return true;
    } catch (error) {
      byId("refusal").replaceChildren(...(error.status === 401 ? signedOut("Your code is still here.") : [error.message]));
      byId("refusal").hidden = false;
      byId("refusal").scrollIntoView({ block: "nearest" });
      return false;
    }
  }

  function submission() {
    const sent = workspace.editor.files;
    if (sent.every(({ content }) => content.trim() === "")) {
      throw new Error("There is no code yet.");
    }
    const files = sent.map(({ name, content, bytes }) => (bytes ? { name, content_base64: content } : { name, content }));
    return { sent, body: { problem, language: workspace.language.id, files } };
  }

  async function run() {
    const { sent, body } = submission();
    const isLast = results.begin("Running");
    try {
      let state = await api("/api/v1/runs", { ...body, ...trialOf(form) });
      while (state.status !== "done" && isLast()) {
        byId("state").textContent = state.no_worker ? NO_WORKER : state.status === "queued" ? "Waiting for your turn to run" : "Still running";
        state = await api(`/api/v1/runs/${state.id}`);
      }
      const page = await fetchPage(`/runs/${state.id}`);
      if (isLast()) {
        results.show(page.getElementById("live"), sent, false);
      }
    } catch (error) {
      if (isLast()) {
        results.clear();
        throw error;
      }
    }
  }

  async function submit() {
    const { sent, body } = submission();
    isSending = true;
    const { id, late_notice: late } = await api("/api/v1/submissions", body).finally(() => { isSending = false; });
    const isLast = results.begin("Waiting to be judged");
    const noteLatest = (words) => byId("latest").replaceChildren("Your last submission is ",
      element("a", { href: `/submissions/${id}` }, `#${id}`), words, late ? ` ${late}` : "");
    noteLatest(".");
    followSubmission(id, "", (words) => isLast() && byId("state")?.replaceChildren(...words), async (isUpdate) => {
      const live = (await fetchPage(`/submissions/${id}`)).getElementById("live");
      if (byId("latest").querySelector(`[href$="/${id}"]`)) {
        noteLatest(`: ${live.querySelector("#verdict")?.textContent ?? "being judged"}.`);
      }
      if (isLast()) {
        results.show(live, sent, isUpdate);
      }
    });
  }

  async function upload(chosen) {
    if (chosen.reduce((sum, file) => sum + file.size, 0) > MOST_UPLOADED_BYTES) {
      throw new Error("An upload can be 2.9 MB at most. Send only your source files and the data that they open, or a zip of those.");
    }
    const files = await Promise.all(chosen.map(async (file) => ({ name: file.name, content_base64: await base64Of(file) })));
    workspace.takeUpload(await api("/api/v1/uploads", { problem, files }));
  }

  function startUpload(chosen) {
    if (chosen.length > 0) {
      uploading = refusing(() => upload(chosen)).finally(() => {
        byId("files").value = "";
        uploading = Promise.resolve(true);
      });
    }
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const isRun = event.submitter === byId("run");
    if (await uploading && (isRun || !isSending)) {
      refusing(isRun ? run : submit);
    }
  });
  // A double click is one press. Its second half would submit again, or take away the offer to undo the first.
  form.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest("button")) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);
  form.addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && (event.key === "Enter" || event.key === "s")) {
      event.preventDefault();
      if (event.key === "Enter" && !event.repeat) {
        byId(event.shiftKey || byId("own").contains(event.target) ? "run" : "send").click();
      }
    }
  }, true);
  byId("files").addEventListener("change", (event) => startUpload([...event.target.files]));
  for (const type of ["dragover", "drop"]) {
    form.addEventListener(type, (event) => {
      if (event.dataTransfer.types.includes("Files")) {
        event.preventDefault();
        event.stopPropagation();
        startUpload(type === "drop" ? [...event.dataTransfer.files] : []);
      }
    }, true);
  }
  keepOwnInput(form, workspace.drafts);
  offerResizing(form, byId("divider"));
  form.querySelectorAll("[data-scripted]").forEach((part) => { part.hidden = false; });
  if ("opened" in form.dataset) {
    form.scrollIntoView({ block: "nearest" });
  }
}

document.querySelectorAll("#submit").forEach(setUpWork);
