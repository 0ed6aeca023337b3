"use strict";

const LOOK = { theme: "site", lineNumbers: true };

// A browser may refuse storage, and drafts are then simply not kept.
const drafts = {
  get(key) {
    try { return localStorage.getItem(key); } catch { return null; }
  },
  set(key, code) {
    try { localStorage.setItem(key, code); } catch { /* See above. */ }
  },
};

function makeEditor(area, onChange, onSubmit, onLeave) {
  if (!window.CodeMirror) {
    area.addEventListener("input", onChange);
    return { getValue: () => area.value, setValue: (code) => { area.value = code; }, setOption() {} };
  }
  const editor = CodeMirror.fromTextArea(area, {
    ...LOOK,
    matchBrackets: true,
    screenReaderLabel: "Your code",
    extraKeys: {
      Tab: (typing) => typing.execCommand(typing.somethingSelected() ? "indentMore" : "insertSoftTab"),
      "Shift-Tab": "indentLess",
      "Ctrl-Enter": onSubmit,
      "Cmd-Enter": onSubmit,
      Esc: onLeave,
    },
  });
  editor.on("change", onChange);
  document.getElementById("keys").hidden = false;
  return editor;
}

async function send(form, submission) {
  const response = await fetch("/api/v1/submissions", {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRF-Token": form.elements.csrf.value },
    body: JSON.stringify({ problem: form.dataset.problem, ...submission }),
  }).catch(() => {
    throw new Error("The server cannot be reached. Your code is still here; try again.");
  });
  const answer = await response.json().catch(() => ({ error: `The server answered with status ${response.status}.` }));
  if (response.status !== 201) {
    throw new Error(response.status === 401 ? "You are signed out. Sign in again, and then submit." : answer.error);
  }
  return answer.id;
}

function setUpSubmitting(form) {
  const byId = (id) => document.getElementById(id);
  const { language, code, files } = form.elements;
  const chosen = () => language.selectedOptions[0]?.dataset ?? { starter: "", indent: 4 };
  const draftKey = () => JSON.stringify(["draft", form.dataset.user, form.dataset.problem, language.value]);
  const keepDraft = () => drafts.set(draftKey(), editor.getValue() === chosen().starter ? "" : editor.getValue());
  const editor = makeEditor(code, keepDraft, () => byId("send").click(), () => byId("send").focus());

  function show(text) {
    editor.setOption("mode", chosen().mode || null);
    editor.setOption("indentUnit", Number(chosen().indent));
    editor.setOption("tabSize", Number(chosen().indent));
    editor.setValue(text || drafts.get(draftKey()) || chosen().starter);
  }

  function showUpload() {
    const uploading = files.files.length > 0;
    byId("typed").hidden = byId("start-over").hidden = language.disabled = uploading;
    byId("drop-files").hidden = !uploading;
  }

  async function submission() {
    if (files.files.length > 0) {
      const read = async (file) => ({ name: file.name, content_base64: await base64Of(file) });
      return { files: await Promise.all([...files.files].map(read)) };
    }
    if (editor.getValue().trim() === "") {
      throw new Error("There is no code to submit yet.");
    }
    return { language: language.value, files: [{ name: chosen().stem + chosen().extension, content: editor.getValue() }] };
  }

  // Code that was pasted before its language was chosen stays in view.
  language.addEventListener("change", () => {
    const hasStarters = [...language.options].some((option) => option.dataset.starter);
    show(hasStarters || drafts.get(draftKey()) ? "" : editor.getValue());
  });
  byId("start-over").addEventListener("click", () => confirm("Discard this code?") && editor.setValue(chosen().starter));
  byId("drop-files").addEventListener("click", () => {
    files.value = "";
    showUpload();
  });
  files.addEventListener("change", showUpload);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    byId("send").disabled = true;
    try {
      location.assign(`/submissions/${await send(form, await submission())}`);
    } catch (error) {
      byId("refusal").hidden = false;
      byId("refusal").textContent = error.message;
      byId("send").disabled = false;
    }
  });
  addEventListener("pageshow", () => { byId("send").disabled = false; });

  show(code.defaultValue);
  // Loading the page again must bring back the draft, not the submission that it began from.
  const address = new URL(location.href);
  address.searchParams.delete("from");
  history.replaceState(null, "", address);
  byId("upload").hidden = false;
  showUpload();
}

document.querySelectorAll("#submit").forEach(setUpSubmitting);
for (const source of window.CodeMirror ? document.querySelectorAll("pre[data-mode]") : []) {
  CodeMirror((view) => source.replaceWith(view), {
    ...LOOK,
    mode: source.dataset.mode || null,
    value: source.textContent,
    readOnly: true,
    screenReaderLabel: "The submitted code",
    extraKeys: { Tab: false, "Shift-Tab": false },
  });
}
