"use strict";

// A change that takes away more than this many characters starts a new version.
const LARGE_LOSS = 80;

function languagesOf(select) {
  const given = [...byId("given").children];
  return [...select.options].map(({ value: id, text: name, dataset }) => {
    const files = (isProvided) => given
      .filter((file) => file.dataset.language === id && "provided" in file.dataset === isProvided)
      .map((file) => ({ name: file.dataset.name, content: file.value, bytes: "bytes" in file.dataset || undefined }));
    const starter = [{ name: dataset.stem + dataset.extension, content: dataset.starter }, ...files(false)];
    const { mode, indent, constants } = dataset;
    return { id, name, mode, indent: Number(indent), constants: JSON.parse(constants), starter, provided: files(true) };
  });
}

// The examples are written with Python's None, True and False.
function respellExamples({ constants }) {
  for (const part of document.querySelectorAll("[data-values]")) {
    part.dataset.values ||= part.textContent;
    part.textContent = part.dataset.values.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\b(?:None|True|False)\b/g,
      (word) => constants[word] ?? word);
  }
}

// What is in the editor, in which language, and every way in which it is replaced. Nothing here discards typed code.
class Workspace {
  // What the student has done since the editor was last filled.
  #hasTyped = false;
  #hasPasted = false;
  // Set while the code has only come along from another language.
  #isBorrowed = false;
  #shownAt = 0;
  #isUnsaved = false;

  constructor(form) {
    this.form = form;
    this.select = form.elements.language;
    this.languages = languagesOf(this.select);
    this.drafts = new Drafts(document.body.dataset.user, form.dataset.problem);
    this.languages.forEach(({ id, starter }) => this.drafts.adoptOldDraft(id, starter[0].name));
    const opened = [...form.querySelectorAll("#typed [data-file]")].map((field) => (
      { name: field.dataset.file, content: field.defaultValue, bytes: field.type === "hidden" || undefined }));
    // On a slow line, somebody may have begun in the plain box before this script came.
    const early = [...form.querySelectorAll("#typed [data-file]")].map((field, index) => ({ ...opened[index], content: field.value }));
    this.editor = new FileEditor(byId("typed"), byId("file-tabs"), {
      onEdit: (edit) => this.#noteEdit(edit),
      onOpen: (file) => { byId("remove-file").hidden = !this.#isRemovable(file); },
      onLeave: () => byId("run").focus(),
    });
    this.#start(early, !sameFiles(early, opened));
    this.#listen();
  }

  #languageWith(id) {
    return this.languages.find((language) => language.id === id);
  }

  #start(opened, wasTyped) {
    const { dataset, elements } = this.form;
    const served = this.#languageWith(elements.files_language.value);
    const isOpened = "opened" in dataset || wasTyped;
    this.#showDraft(isOpened ? served : this.#languageWith(this.drafts.recall("language")) ?? served);
    if (isOpened) {
      this.replace(served, opened, dataset.opened ? `Submission #${dataset.opened} is in the editor.` : "This is the code that you sent.");
    }
    // Loading the page again must bring back the draft, not what it began from.
    const address = new URL(location.href);
    ["from", "run", "language"].forEach((name) => address.searchParams.delete(name));
    history.replaceState(null, "", address);
  }

  #listen() {
    this.select.addEventListener("change", () => this.#changeLanguage(this.#languageWith(this.select.value)));
    byId("start-over").addEventListener("click", () => this.replace(this.language, this.language.starter, "You have started over."));
    byId("add-file").addEventListener("click", () => this.#addFile(prompt("The name of the new file:")?.trim()));
    byId("remove-file").addEventListener("click", () => {
      const { name } = this.editor.openFile;
      this.replace(this.language, this.editor.files.filter((file) => file.name !== name), `${name} is removed.`);
    });
    byId("show-versions").addEventListener("click", () => this.#listVersions());
    addEventListener("storage", (event) => event.key?.startsWith(this.drafts.prefix) && this.#offerNewer());
    addEventListener("pageshow", (event) => {
      if (event.persisted && !this.#isUnsaved) {
        this.#showDraft(this.#languageWith(this.drafts.recall("language")) ?? this.language);
      }
      this.select.value = this.language.id;
    });
    addEventListener("beforeunload", (event) => this.#isUnsaved && event.preventDefault());
  }

  #show(language, files) {
    this.language = language;
    this.select.value = language.id;
    this.drafts.branch();
    this.#hasTyped = this.#hasPasted = this.#isBorrowed = false;
    this.editor.fill(language, files);
    respellExamples(language);
    this.tell("");
  }

  #showDraft(language) {
    const draft = this.drafts.current(language.id);
    this.#show(language, draft?.files ?? language.starter);
    this.#shownAt = draft?.time ?? 0;
    byId("saved").textContent = draft ? "Draft saved" : "";
    this.#offerNewer();
  }

  #save() {
    if (this.#isUnsaved) {
      this.tell("");
    }
    this.#isUnsaved = !this.drafts.save(this.language.id, this.editor.files);
    this.#shownAt = Date.now();
    this.drafts.remember("language", this.language.id);
    byId("saved").textContent = this.#isUnsaved ? "" : "Draft saved";
    if (this.#isUnsaved) {
      this.tell("This browser cannot keep your draft. Submit it, or copy it, before you leave.");
    }
  }

  #noteEdit({ lost, isPaste }) {
    if (lost > LARGE_LOSS || isPaste) {
      this.drafts.branch();
    }
    this.#hasTyped = true;
    this.#hasPasted ||= isPaste;
    this.#isBorrowed = false;
    this.#save();
  }

  // A sentence above the editor, and perhaps one thing to do about it.
  tell(sentence, label, act) {
    const notice = byId("draft-notice");
    const button = (text, onclick, more) => element("button", { type: "button", className: "small", onclick, ...more }, text);
    const then = (step) => () => {
      step();
      this.editor.editor.focus();
    };
    notice.hidden = !sentence;
    notice.replaceChildren(element("span", { className: "grow" }, sentence), label ? button(label, then(act), { id: "draft-action" }) : "",
      button("×", then(() => this.tell("")), { ariaLabel: "Dismiss" }));
  }

  // Puts other code in the editor. What was there stays among the versions, and one button brings it back.
  replace(language, files, sentence, isWorthTelling = false) {
    const shown = { language: this.language, files: this.editor.files };
    // Code in another language takes the place of that language's draft, which is not in view.
    const covered = language === this.language ? shown : { language, files: this.drafts.current(language.id)?.files ?? language.starter };
    const before = [shown, covered].find((one) => !sameFiles(one.files, files) && !sameFiles(one.files, one.language.starter));
    this.#show(language, files);
    if (before) {
      this.tell(`${sentence} What you had is kept.`, "Bring it back",
        () => this.replace(before.language, before.files, "Your earlier code is back."));
    } else if (isWorthTelling) {
      this.tell(sentence);
    }
    this.#save();
  }

  #offerNewer() {
    const newest = this.drafts.newest(this.language.id);
    if (newest && newest.time > this.#shownAt && !sameFiles(newest.files, this.editor.files)) {
      this.tell("Another tab has a newer draft. Both are kept.", "Open that one",
        () => this.replace(this.language, newest.files, "This is the other tab’s draft."));
    }
  }

  // Code that was pasted, or written from nothing, before its language was chosen stays in view.
  #changeLanguage(language) {
    const from = this.language;
    const { files, openFile } = this.editor;
    const { content } = openFile.isLocked ? files[0] : openFile;
    const isWork = content.trim() !== "" && !from.starter.some((file) => file.content === content);
    const starterLine = from.starter[0].content.split("\n").findLast((line) => /\w.*\(/.test(line))?.trim();
    const growsFromStarter = starterLine && content.includes(starterLine);
    const draft = this.drafts.current(language.id);
    const own = draft?.files ?? language.starter;
    const isUntouched = sameFiles(own, language.starter);
    const comesAlong = isWork && (this.#hasPasted || this.#isUnsaved ||
      (isUntouched && (this.#isBorrowed || (this.#hasTyped && !growsFromStarter))));
    const carried = [{ name: own[0].name, content }, ...own.slice(1)];
    if (this.#isBorrowed) {
      this.drafts.withdraw();
    }
    this.#showDraft(language);
    this.drafts.remember("language", language.id);
    if (!isWork || own[0].content === content) {
      return;
    }
    if (!comesAlong) {
      this.tell(`Your ${from.name} code is kept under ${from.name}.`, `Use it as ${language.name}`,
        () => this.replace(language, carried, `Your code is now ${language.name}.`));
      return;
    }
    this.#show(language, carried);
    this.tell(`Your code has come along to ${language.name}.`, isUntouched ? "Start afresh instead" : `Open my ${language.name} draft`,
      () => this.replace(language, own, `This is your ${language.name} ${isUntouched ? "starter" : "draft"}.`));
    this.#save();
    this.#isBorrowed = true;
  }

  #isRemovable({ name, isProvided }) {
    return !isProvided && this.editor.files.length > 1 && !this.language.starter.some((file) => file.name === name);
  }

  #addFile(name) {
    if (!name) {
      return;
    }
    const { files } = this.editor;
    if (name.split("/").some((part) => ["", ".", ".."].includes(part))) {
      this.tell(`${name} cannot be a file’s name. Give one such as ${this.language.starter[0].name.replace(/^[^.]*/, "helpers")}.`);
      return;
    }
    if (![...files, ...this.language.provided].some((file) => file.name === name)) {
      this.editor.fill(this.language, [...files, { name, content: "" }]);
      this.#save();
    }
    this.editor.open(name);
    this.editor.editor.focus();
  }

  // Uploaded files become the editor's, so what is sent is always what is shown.
  takeUpload({ language: id, files: uploaded, left_out: leftOut }) {
    const language = this.#languageWith(id ?? this.language.id);
    if (!language) {
      throw new Error(`That language is not installed here. This problem takes ${this.languages.map(({ name }) => name).join(", ")}.`);
    }
    const isProvided = ({ name }) => language.provided.some((file) => file.name === name);
    const files = uploaded.filter((file) => !isProvided(file))
      .map(({ name, content, content_base64: base64 }) => ({ name, content: content ?? base64, bytes: content === undefined || undefined }));
    if (files.length === 0) {
      throw new Error(`The problem provides these files itself. Upload your own, such as ${language.starter[0].name}.`);
    }
    const present = language === this.language ? this.editor.files : this.drafts.current(language.id)?.files ?? language.starter;
    const uploadedAs = ({ name }) => files.find((file) => file.name === name);
    const isOfStarter = ({ name }) => language.starter.some((file) => file.name === name);
    // One of several starter files can be uploaded by itself, and so can a header.
    const stays = (file) => !id || (isOfStarter(file) && files.some(isOfStarter));
    const kept = present.filter(stays).map((file) => uploadedAs(file) ?? file);
    const unused = [...leftOut, ...uploaded.filter(isProvided).map(({ name }) => `${name} (provided)`)];
    const named = (names) => names.slice(0, 5).join(", ") + (names.length > 5 ? ` and ${names.length - 5} more` : "");
    this.replace(language, [...kept, ...files.filter((file) => !kept.includes(file))],
      `Uploaded ${named(files.map(({ name }) => name))}.${unused.length > 0 ? ` Left out: ${named(unused)}.` : ""}`, true);
  }

  #listVersions() {
    const dialog = byId("versions");
    const listed = [];
    for (const version of this.drafts.all()) {
      const language = this.#languageWith(version.language);
      const known = [this.editor.files, language?.starter, ...listed.map(({ files }) => files)];
      if (language && !known.some((files) => sameFiles(files, version.files))) {
        listed.push({ ...version, language });
      }
    }
    const row = ({ language, files, time }) => {
      const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      const onclick = () => {
        dialog.close();
        this.replace(language, files, `This is the version of ${when}.`);
      };
      const text = files.filter((file) => !file.bytes).map(({ name, content }) => (files.length > 1 ? `── ${name}\n` : "") + content);
      return element("li", { className: "stacked" },
        element("p", { className: "row spread" }, `${language.name} · ${when}`, element("button", { className: "small", onclick }, "Restore")),
        element("pre", { tabIndex: 0 }, text.join("\n").slice(0, 20000)));
    };
    const none = element("li", { className: "empty" }, "There are none yet.");
    dialog.querySelector("ul").replaceChildren(...(listed.length > 0 ? listed.map(row) : [none]));
    dialog.showModal();
  }
}
