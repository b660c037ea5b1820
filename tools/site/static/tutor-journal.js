// The learner's progress, as the lines of nbkit/tutor/journal.py. tutor-keeper.html stores them.

class Journal extends EventTarget {
  static PATIENCE = 5000; // Milliseconds.

  kept = "";
  unsaved = ""; // What the browser would not store. It lasts until the page closes.
  records = [];
  #queue;

  constructor(course, keeperAddress) {
    super();
    this.course = course;
    this.keeper = Object.assign(document.createElement("iframe"), { src: keeperAddress, hidden: true });
    this.#queue = new Promise((loaded) => (this.keeper.onload = loaded));
    document.body.append(this.keeper);
  }

  // Catch up with the other tabs.
  refresh() {
    return (this.#queue = this.#queue.then(() => this.#keep("")));
  }

  // Add a record, and say whether it was saved. A step, such as "hint", goes before its item.
  record(item, outcome, [mistake = null, ...further] = []) {
    const isStep = outcome !== "correct" && outcome !== "incorrect";
    const time = new Date().toISOString().replace(/\.\d+Z$/, "+00:00");
    return (this.#queue = this.refresh().then(() => {
      const record = {
        version: this.course.version,
        learner: this.records[0]?.learner ?? Journal.#newId(),
        time,
        item: isStep ? `${outcome}/${item}` : item,
        outcome: isStep ? "incorrect" : outcome,
        mistake,
        further: further.length ? further : undefined,
      };
      return this.#keep(`${JSON.stringify(record)}\n`);
    }));
  }

  firstTry(item) {
    return this.records.find((record) => record.item === item)?.outcome;
  }

  isSolved(item) {
    return this.records.some((record) => record.item === item && record.outcome === "correct");
  }

  // The opening quiz comes before any teaching, so to answer it is enough.
  isDone(item) {
    return item.startsWith("quiz/opening/") ? Boolean(this.firstTry(item)) : this.isSolved(item);
  }

  wasShown(item) {
    return this.records.some((record) => record.item === `solution/${item}`);
  }

  worth(item) {
    return item.startsWith("practice/") ? this.course.practiceXp : (this.course.xp[item] ?? 0);
  }

  get xp() {
    const right = this.records.filter((record) => record.outcome === "correct");
    const solved = new Set(right.map((record) => record.item));
    return [...solved].reduce((total, item) => total + this.worth(item), 0);
  }

  async download() {
    await this.refresh();
    const file = new Blob([this.kept, this.unsaved], { type: "application/octet-stream" });
    const name = this.course.fileName.replace("*", `-${this.records[0].learner.slice(0, 6)}`);
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
  }

  async #keep(lines) {
    const { port1, port2 } = new MessageChannel();
    const { kept, isSaved } = await new Promise((answered) => {
      port1.onmessage = ({ data }) => answered(data);
      setTimeout(answered, Journal.PATIENCE, { kept: this.kept, isSaved: false });
      this.keeper.contentWindow.postMessage(lines, "*", [port2]);
    });
    this.kept = kept;
    if (!isSaved) this.unsaved += lines;
    this.records = (this.kept + this.unsaved).split("\n").flatMap(Journal.#parse);
    this.dispatchEvent(new Event("change"));
    return isSaved;
  }

  // A damaged line costs nothing but itself.
  static #parse(line) {
    try {
      const record = JSON.parse(line);
      return [record.item, record.learner].every((field) => typeof field === "string") ? [record] : [];
    } catch {
      return [];
    }
  }

  static #newId() {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
}
