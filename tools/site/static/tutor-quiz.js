// A quiz: one question at a time, going on from where the learner stopped.

const Quiz = (() => {
  async function start(root) {
    const questions = [...root.querySelectorAll("[data-item]")];
    const items = questions.map((question) => question.dataset.item);
    const [status, score, onward] = ["[role=status]", ".tutor-score", ".tutor-onward"].map((part) =>
      root.querySelector(part),
    );
    let at = 0;
    let isTouched = false;

    function go(place) {
      at = place;
      questions.forEach((question, each) => (question.hidden = each !== at));
      onward.textContent = at === questions.length - 1 ? "Start again" : "Next question";
      onward.hidden = true;
      status.replaceChildren();
      mark(null);
    }

    function mark(picked) {
      for (const option of root.querySelectorAll("[data-verdict]")) {
        option.classList.toggle("tutor-picked", option === picked);
      }
    }

    root.onclick = async ({ target }) => {
      if (!target.dataset.verdict) return;
      isTouched = true;
      mark(target);
      await Tutor.tell(status, JSON.parse(target.dataset.verdict), items[at]).catch((error) =>
        Tutor.apologise(status, error),
      );
      onward.hidden = false;
    };
    onward.onclick = () => {
      go((at + 1) % questions.length);
      questions[at].querySelector("p").focus(); // Not an option, or a second Enter would answer.
    };
    Tutor.watch((journal) => {
      const tries = items.map((item) => journal.firstTry(item));
      const right = tries.filter((outcome) => outcome === "correct").length;
      const text = `You had ${right} of ${tries.length} right first time. Answering again does not change that.`;
      if (tries.every(Boolean) && score.textContent !== text) score.textContent = text;
    });
    const journal = await Tutor.journal();
    if (!isTouched) go(placeIn(items, journal));
  }

  // At what is new, else at what is open, else after the latest.
  function placeIn(items, journal) {
    const waiting = items.find((item) => !journal.firstTry(item)) ?? items.find((item) => !journal.isDone(item));
    if (waiting) return items.indexOf(waiting);
    const latest = journal.records.findLast((record) => items.includes(record.item));
    return (items.indexOf(latest.item) + 1) % items.length;
  }

  return { start };
})();
