// Practice: one problem of the stock after another, beginning with those that are still open.

const Practice = (() => {
  async function start(root) {
    const [topic, place, onward] = ["select", ".tutor-problem", ".tutor-onward"].map((part) =>
      root.querySelector(part),
    );
    let current;

    async function next() {
      try {
        const journal = await Tutor.journal();
        const stock = topic.value.split(" ");
        const after = stock.indexOf(current) + 1;
        const inTurn = [...stock.slice(after), ...stock.slice(0, after)];
        const isOpen = (item) => !journal.isSolved(item) && !journal.wasShown(item);
        const item = (current = inTurn.find((each) => each !== current && isOpen(each)) ?? inTurn[0]);
        const { html } = await Tutor.load(item);
        if (item !== current) return; // The learner has moved on.
        place.innerHTML = html;
        if (!stock.some(isOpen)) place.prepend(Tutor.make("p", "You have been through this topic, so its problems now come round again."));
        const working = place.querySelector("details");
        Exercise.noteSolution(working);
        Exercise.start(place, item, () => !journal.wasShown(item)); // After the working, no answer counts.
      } catch (error) {
        Tutor.apologise(place, error);
      }
    }

    topic.onchange = next;
    onward.onclick = () => next().then(() => place.focus());
    await next();
  }

  return { start };
})();
