// The tutor's player. All that it says was worked out by the build, in tools/site/tutor.

const Tutor = (() => {
  const STATIC = new URL(".", document.currentScript.src);
  const NOT_SAVED = "This browser did not save that try, and it will be gone when you leave the page.";
  const loading = new Map();
  const received = new Map();
  const watchers = [];
  let opening;

  // Data comes as a script, since a page that is read from disk may not fetch a file.
  function load(name) {
    if (!loading.has(name)) {
      const script = Object.assign(make("script"), { src: new URL(`tutor/${name}.js`, STATIC) });
      const arrival = new Promise((resolve, reject) => {
        script.onload = () => resolve(received.get(name));
        script.onerror = () => {
          loading.delete(name);
          reject(new Error("A part of the page did not load. Check your connection, and try again."));
        };
      });
      loading.set(name, arrival);
      document.head.append(script);
    }
    return loading.get(name);
  }

  async function journal() {
    const course = await load("course");
    return (opening ??= open(new Journal(course, new URL("tutor-keeper.html", STATIC))));
  }

  async function open(journal) {
    journal.addEventListener("change", () => watchers.forEach((watcher) => watcher(journal)));
    for (const comingBack of ["pageshow", "focus"]) addEventListener(comingBack, () => journal.refresh());
    await journal.refresh();
    return journal;
  }

  // Call `watcher` with the journal now, and after each change.
  function watch(watcher) {
    watchers.push(watcher);
    opening?.then(watcher);
  }

  const record = async (...what) => (await journal()).record(...what);

  // Show a verdict. With an item, record it too, and say what it earned or that it was lost.
  async function tell(place, { status, mistakes, message }, item) {
    const progress = await journal();
    const note = make("div", make("b", progress.course.headings[status]), ...message.split("\n\n").map(paragraph));
    note.className = `tutor-verdict tutor-${status}`;
    if (item) {
      const before = progress.xp;
      const isSaved = await progress.record(item, status === "unattempted" ? "blank" : status, mistakes);
      if (status === "correct" && progress.xp > before) note.firstChild.after(` +${progress.worth(item)} XP`);
      if (!isSaved) note.append(make("p", `${NOT_SAVED} `, downloadButton(progress)));
    }
    place.replaceChildren(note);
  }

  function downloadButton(progress) {
    return Object.assign(make("button", "Download your progress"), { onclick: () => progress.download() });
  }

  function apologise(place, error) {
    place.replaceChildren(Object.assign(make("p", error.message), { className: "tutor-verdict" }));
  }

  // What stands between backticks is code. Nothing here is read as HTML.
  const paragraph = (text) => make("p", ...text.split("`").map((part, at) => (at % 2 ? make("code", part) : part)));

  function make(name, ...children) {
    const element = document.createElement(name);
    element.append(...children);
    return element;
  }

  function showProgress(journal) {
    for (const total of all(".tutor-xp")) total.textContent = `You have ${journal.xp} XP.`;
    for (const button of all(".tutor-download")) {
      Object.assign(button, { hidden: !journal.records.length, onclick: () => journal.download() });
    }
    for (const tally of all("[data-tally]")) {
      const items = tally.dataset.tally.split(" ");
      tally.textContent = `${items.filter((item) => journal.isDone(item)).length}/${items.length}`;
    }
  }

  const all = (selector) => document.querySelectorAll(selector);

  addEventListener("DOMContentLoaded", () => {
    if (!all(".tutor").length) return;
    watch(showProgress);
    all(".tutor-exercise").forEach((root) => Exercise.start(root, root.dataset.item));
    all("[data-solution]").forEach(Exercise.noteSolution);
    all(".tutor-quiz").forEach(Quiz.start);
    all(".tutor-practice").forEach(Practice.start);
    journal();
  });

  const receive = (name, data) => received.set(name, data);
  return { apologise, journal, load, make, receive, record, tell, watch };
})();
