// Look an answer up in its key, which tools/site/tutor/rows.py describes.

const Key = (() => {
  const SLACK = 1e-7; // The last digits of a float mean nothing.

  function isAt(value, known) {
    if (!Array.isArray(known)) {
      return Math.abs(value - known) <= SLACK * Math.max(Math.abs(value), Math.abs(known));
    }
    const [from, to, step] = known;
    return from <= value && value <= to && (!step || (value - from) % step === 0);
  }

  const fits = (value, pattern) => pattern === null || pattern.some((known) => isAt(value, known));

  // Give the verdict on the text of each box. A chosen option comes as its place.
  function verdict(key, texts, words) {
    if (texts.some((text) => /^\s*(\.\.\.|…)?\s*$/.test(text))) {
      const message = texts.length > 1 ? "Answer every part first." : "Give an answer first.";
      return { status: "unattempted", mistakes: [], message };
    }
    const values = texts.map((text) => Typed.read(text, words, key.units));
    const [, status, mistakes, said] = key.rows.find(([boxes]) =>
      boxes.every((at, box) => fits(values[box], key.patterns[at])),
    );
    const message = said
      .map((at) => key.paragraphs[at])
      .join("\n\n")
      .replace(/\{(\d)\}/g, (_, box) => Typed.show(values[box], texts[box]));
    return { status, mistakes, message };
  }

  return { verdict };
})();
