"use strict";

const MOST_VERSIONS = 20;

// A browser may refuse storage altogether, and then reading finds nothing.
function stored(area, key) {
  try { return window[area].getItem(key); } catch { return null; }
}

function store(area, key, text) {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function sameFiles(some, others) {
  const plain = (files) => JSON.stringify(files.map(({ name, content }) => [name, content]));
  return plain(some) === plain(others);
}

// Those whose keys begin so, the newest first.
function storedVersions(prefix) {
  let keys = [];
  try { keys = Object.keys(localStorage); } catch { /* See above. */ }
  const read = (key) => {
    try { return { ...JSON.parse(localStorage.getItem(key)), key }; } catch { return {}; }
  };
  return keys.filter((key) => key.startsWith(prefix)).map(read).filter((version) => version.files?.length > 0)
    .sort((one, other) => other.time - one.time);
}

// All but the newest of each problem and language.
function superseded(versions) {
  const seen = new Set();
  return versions.filter(({ problem, language }) => seen.size === seen.add(JSON.stringify([problem, language])).size);
}

// One student's code for one problem, as versions in the browser's storage. A version is written only by the page that
// began it, so no tab, reload or Back can overwrite another's work. Each tab remembers which versions are its own.
class Drafts {
  #writing = null;

  constructor(user, problem) {
    this.user = user;
    this.problem = problem;
    this.prefix = `version ${user} ${JSON.stringify(problem)} `;
  }

  all() {
    return storedVersions(this.prefix);
  }

  newest(language) {
    return this.all().find((version) => version.language === language);
  }

  current(language) {
    const own = stored("sessionStorage", this.prefix + language);
    return this.all().find(({ key }) => key === own) ?? this.newest(language);
  }

  // The next save leaves what was saved so far as it is.
  branch() {
    this.#writing = null;
  }

  // False if the browser has no room for it, or keeps nothing.
  save(language, files) {
    const isNew = this.#writing?.language !== language;
    if (isNew) {
      this.#writing = { language, key: this.prefix + crypto.getRandomValues(new Uint32Array(2)).join("-") };
    }
    const { key } = this.#writing;
    const text = JSON.stringify({ problem: this.problem, language, files, time: Date.now() });
    let isSaved = store("localStorage", key, text);
    // Room is made only if that can be enough.
    const spare = isSaved ? [] : superseded(storedVersions(`version ${this.user} `)).filter((old) => old.key !== key);
    const helps = JSON.stringify(spare).length > text.length;
    while (!isSaved && helps && spare.length > 0) {
      localStorage.removeItem(spare.pop().key);
      isSaved = store("localStorage", key, text);
    }
    if (isSaved && isNew) {
      superseded(this.all()).slice(MOST_VERSIONS).forEach((old) => localStorage.removeItem(old.key));
    }
    if (isSaved) {
      store("sessionStorage", this.prefix + language, key);
    }
    return isSaved;
  }

  // Takes back what this page has saved since it last branched.
  withdraw() {
    try { localStorage.removeItem(this.#writing?.key); } catch { /* See above. */ }
    this.branch();
  }

  // The first release kept one text for each language.
  adoptOldDraft(language, name) {
    const key = JSON.stringify(["draft", this.user, this.problem, language]);
    const content = stored("localStorage", key);
    if (content && this.save(language, [{ name, content }])) {
      localStorage.removeItem(key);
    }
    this.branch();
  }

  // A choice such as the language: this tab's, or else the last one of any tab.
  recall(name) {
    const key = `choice ${name} ${this.prefix}`;
    return stored("sessionStorage", key) ?? stored("localStorage", key);
  }

  remember(name, text) {
    ["sessionStorage", "localStorage"].forEach((area) => store(area, `choice ${name} ${this.prefix}`, text));
  }
}
