"use strict";

const LOOK = { theme: "site", lineNumbers: true, lineWrapping: true };

// Where CodeMirror is not installed. It has what FileEditor needs of that.
function plainEditor(holder, onChange) {
  const area = holder.appendChild(element("textarea", { spellcheck: false, rows: 18 }));
  area.addEventListener("input", () => onChange(area.value, {}));
  return {
    show(file) {
      Object.assign(area, { value: file.shown, readOnly: file.isLocked, ariaLabel: file.label });
    },
    focus: () => area.focus(),
  };
}

function indentOf(editor) {
  return editor.getLine(editor.getCursor("from").line).match(/^\s*/)[0];
}

function deleteIndent(editor) {
  const { line, ch } = editor.getCursor();
  if (editor.somethingSelected() || editor.isReadOnly() || !/^ +$/.test(editor.getLine(line).slice(0, ch))) {
    return CodeMirror.Pass;
  }
  return editor.replaceRange("", { line, ch: ch - ((ch - 1) % editor.getOption("indentUnit")) - 1 }, { line, ch }, "+delete");
}

// Tab and Shift+Tab move on when there is nothing to indent, and for somebody who is only tabbing through the page.
function letTabPass(editor, onLeave) {
  let isTabbing = false;
  let isAtWork = false;
  let cameByTab = false;
  addEventListener("keydown", (event) => { isTabbing = event.key === "Tab" && !event.altKey && !event.metaKey; }, true);
  addEventListener("keyup", () => { isTabbing = false; }, true);
  editor.getInputField().addEventListener("focus", () => { [cameByTab, isAtWork] = [isTabbing, false]; });
  // What scrolls must be able to take the focus. It hands that on, since the cursor is what scrolls it.
  const scroller = editor.getScrollerElement();
  scroller.tabIndex = scroller.contains(editor.getInputField()) ? -1 : 0;
  scroller.addEventListener("focus", ({ relatedTarget }) => (isTabbing && relatedTarget === editor.getInputField() ? onLeave() : editor.focus()));
  editor.on("mousedown", () => setTimeout(() => { [cameByTab, isAtWork] = [false, true]; }));
  editor.on("keydown", (_, event) => {
    if (event.key === "Tab") {
      const mayOutdent = isAtWork && editor.getSelection().concat("\n", indentOf(editor)).match(/^[ \t]/m);
      event.codemirrorIgnore = editor.isReadOnly() || (event.shiftKey ? !mayOutdent : cameByTab);
    } else if (event.key === "Escape") {
      onLeave();
    } else if (event.key !== "Shift") {
      [cameByTab, isAtWork] = [false, true];
    }
  });
}

// What wraps goes on a little to the right of where its line began, so that blocks keep their shape.
function hangWrappedLines(editor) {
  editor.on("renderLine", (_, { text }, shown) => {
    const columns = Math.min(CodeMirror.countColumn(text, null, editor.getOption("tabSize")), 16) + 2;
    Object.assign(shown.style, { textIndent: `-${columns}ch`, paddingLeft: `calc(12px + ${columns}ch)` });
  });
}

function codeEditor(holder, onChange, onLeave) {
  const indent = (typing) => (typing.getOption("indentWithTabs") ? "insertTab" : "insertSoftTab");
  const editor = CodeMirror(holder, {
    ...LOOK,
    matchBrackets: true,
    extraKeys: {
      Tab: (typing) => typing.execCommand(typing.somethingSelected() ? "indentMore" : indent(typing)),
      "Shift-Tab": "indentLess",
      Backspace: deleteIndent,
      "Ctrl-/": (typing) => typing.isReadOnly() || typing.toggleComment({ indent: true }),
      "Cmd-/": (typing) => typing.isReadOnly() || typing.toggleComment({ indent: true }),
    },
  });
  letTabPass(editor, onLeave);
  hangWrappedLines(editor);
  editor.on("changes", (_, changes) => onChange(editor.getValue(), changes.at(-1)));
  new ResizeObserver(() => editor.refresh()).observe(holder);
  return {
    code: editor,
    show(file, language) {
      const isMakefile = /(^|\/)(gnu)?makefile$|\.mk$/i.test(file.name);
      const isCode = !isMakefile && !file.bytes && !/\.(txt|csv|md|in|out)$/i.test(file.name);
      if (editor.getDoc() !== file.doc) {
        editor.swapDoc(file.doc);
      }
      const options = {
        mode: (isCode && language.mode) || null,
        indentUnit: isMakefile ? 8 : language.indent,
        tabSize: isMakefile ? 8 : language.indent,
        indentWithTabs: isMakefile,
        readOnly: file.isLocked,
        screenReaderLabel: file.label,
      };
      Object.entries(options).forEach(([name, value]) => editor.setOption(name, value));
    },
    focus: () => editor.focus(),
  };
}

// A student's files and the problem's provided ones, as tabs above one editor. A file is {name, content}, and has
// `bytes` set where its content is base64.
class FileEditor {
  #files = [];
  #open = null;
  #language = null;
  #isFilling = false;
  #unmark = [];

  constructor(holder, tabs, { onEdit, onOpen, onLeave }) {
    Object.assign(this, { holder, tabs, onOpen });
    const onChange = (content, change) => {
      if (!this.#isFilling && !this.#open.isLocked) {
        const before = this.#open.content;
        this.#open.content = this.#open.shown = content;
        onEdit({ lost: before.length - content.length, isPaste: change.origin === "paste" && change.text.length > 1 });
      }
    };
    holder.replaceChildren();
    holder.setAttribute("role", "tabpanel");
    this.editor = (window.CodeMirror ? codeEditor : plainEditor)(holder, onChange, onLeave);
    tabs.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step) {
        this.open(this.#files.at((this.#files.indexOf(this.#open) + step) % this.#files.length).name);
        this.#open.tab.focus();
      }
    });
  }

  get files() {
    return this.#files.filter((file) => !file.isProvided).map(({ name, content, bytes }) => ({ name, content, bytes }));
  }

  get openFile() {
    return this.#open;
  }

  // A file that keeps its name keeps its history, so Ctrl+Z undoes this too.
  fill(language, files) {
    this.clearMarks();
    this.#isFilling = true;
    const before = language === this.#language ? this.#files : [];
    const prepare = (file, isProvided) => {
      const shown = file.bytes ? "This file is not text. It is sent as it is." : file.content;
      const old = before.find(({ name }) => name === file.name)?.doc;
      const doc = old ?? window.CodeMirror?.Doc(shown);
      if (old && old.getValue() !== shown) {
        old.setValue(shown);
      }
      const label = isProvided ? `${file.name}, provided and read-only` : `Your code in ${file.name}`;
      return { ...file, shown, doc, label, isProvided, isLocked: isProvided || Boolean(file.bytes) };
    };
    this.#files = [...files.map((file) => prepare(file, false)), ...language.provided.map((file) => prepare(file, true))];
    this.#language = language;
    this.tabs.replaceChildren(...this.#files.map((file, index) => this.#makeTab(file, index)));
    this.open(before.length > 0 ? this.#open.name : "");
    this.#isFilling = false;
  }

  #makeTab(file, index) {
    file.tab = element("button", { type: "button", id: `file-${index}`, onclick: () => this.open(file.name) }, file.name);
    file.tab.setAttribute("role", "tab");
    if (file.isProvided) {
      file.tab.append(" ", element("small", {}, "read-only"));
    }
    return file.tab;
  }

  open(name) {
    this.#open = this.#files.find((file) => file.name === name) ?? this.#files[0];
    for (const file of this.#files) {
      file.tab.setAttribute("aria-selected", file === this.#open);
      file.tab.tabIndex = file === this.#open ? 0 : -1;
    }
    this.holder.setAttribute("aria-labelledby", this.#open.tab.id);
    this.holder.classList.toggle("locked", this.#open.isLocked);
    this.editor.show(this.#open, this.#language);
    this.onOpen(this.#open);
  }

  clearMarks() {
    this.#unmark.splice(0).forEach((undo) => undo());
  }

  // The judge may have given an only file another name.
  #fileNamed(name) {
    const own = this.#files.filter((file) => !file.isLocked);
    return this.#files.find((file) => file.name === name) ?? (own.length === 1 ? own[0] : null);
  }

  // Marks a line of the files that were `sent`, if it is still there, until it is edited. Gives what shows it.
  mark(name, number, remark, tone, sent) {
    const file = this.#fileNamed(name);
    const line = file?.doc?.getLineHandle(number - 1);
    const original = file?.isProvided ? file : sent.find((one) => one.name === file?.name);
    if (!line || original?.content.split("\n")[number - 1] !== line.text) {
      return null;
    }
    file.doc.addLineClass(line, "wrap", `marked-line ${tone}`);
    file.tab.classList.add("marked", tone);
    const widget = file.doc.addLineWidget(line, element("p", { className: `line-remark ${tone}` }, remark), { noHScroll: true, coverGutter: true });
    const undo = () => {
      line.off("change", later);
      widget.clear();
      file.doc.removeLineClass(line, "wrap");
      file.tab.classList.remove("marked", tone);
    };
    const later = () => setTimeout(undo);
    line.on("change", later);
    this.#unmark.push(undo);
    return (takesFocus) => {
      const place = { line: line.lineNo() ?? number - 1, ch: line.text.search(/\S|$/) };
      this.open(file.name);
      this.editor.code.scrollIntoView(place, 60);
      if (takesFocus) {
        this.editor.code.setCursor(place);
        this.editor.focus();
      }
    };
  }
}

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
