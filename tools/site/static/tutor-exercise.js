// An exercise or a practice problem: its boxes, its hints and its solution.

const Exercise = (() => {
  function start(root, item, counts = () => true) {
    const form = root.querySelector("form");
    if (form) takeAnswers(form, root.querySelector("[role=status]"), item, counts);
    giveHints(root.querySelector(".tutor-hints"), item);
  }

  function takeAnswers(form, status, item, counts) {
    const names = [...new Set(Array.from(form.querySelectorAll("input"), (input) => input.name))].sort();
    const textOf = (field) => (field.type === "checkbox" ? String(Number(field.checked)) : field.value);
    const texts = () => names.map((name) => textOf(form.elements.namedItem(name)));

    // Fetch the key while the learner types. If that fails, Check tries again and says so.
    form.addEventListener("focusin", () => Tutor.load(item).catch(() => {}), { once: true });
    form.oninput = () => status.replaceChildren(); // A verdict stands only under its own answer.
    form.onsubmit = async (event) => {
      event.preventDefault();
      [...form.querySelectorAll("[type=text]")].find((box) => !box.value)?.focus();
      try {
        const [key, journal] = await Promise.all([Tutor.load(item), Tutor.journal()]);
        await Tutor.tell(status, Key.verdict(key, texts(), journal.course.words), counts() && item);
      } catch (error) {
        Tutor.apologise(status, error);
      }
    };
    Tutor.watch((journal) => form.classList.toggle("tutor-solved", journal.isSolved(item)));
  }

  function giveHints(hints, item) {
    const button = hints.querySelector("button");
    const next = () => hints.querySelector("[hidden]");
    button.onclick = () => {
      if (!next()) return;
      next().hidden = false;
      button.textContent = next() ? "Next hint" : "No more hints";
      button.ariaDisabled = String(!next()); // A button that is really disabled drops the focus.
      Tutor.record(item, "hint");
    };
  }

  function noteSolution(fold) {
    fold.ontoggle = () => fold.open && Tutor.record(fold.dataset.solution, "solution");
  }

  return { start, noteSolution };
})();
