// Read a number that was typed as text, just as nbkit/judging/arithmetic.py does. The text is never
// run: it is cut into pieces, and only arithmetic is carried out.

const Typed = (() => {
  const SIGNS = {
    "−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "^": "**", "≈": "=",
    "½": "(1/2)", "⅓": "(1/3)", "⅔": "(2/3)", "¼": "(1/4)", "¾": "(3/4)",
  };
  const FUNCTIONS = new Map([["exp", Math.exp], ["log", Math.log], ["ln", Math.log], ["sqrt", Math.sqrt]]);
  const PIECE = /(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|[a-z]+|\*\*|\S/g;
  const THOUSANDS = /(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])/g;

  // Give the number, or NaN. `words` and `units` come from the build.
  function read(text, words, units) {
    if (text.length > words.longest) return NaN;
    const sum = inFigures(text, words);
    const [, part, whole] = sum.match(/^(.*?)\b(?:out of|of|in|over)\b(.*)$/s) ?? [sum, sum];
    const measure = (side) => measured(side.trim(), words, units);
    return finite(whole === undefined ? measure(part) : measure(part) / measure(whole));
  }

  function inFigures(text, { counts, parts }) {
    const names = Object.keys(counts);
    const tens = names.filter((name) => counts[name] >= 20);
    const count = new RegExp(`\\b(?:(${tens.join("|")})[ -])?(${names.join("|")})\\b`, "g");
    const fraction = `\\b(?:(\\d+|an?)[ -])?(${Object.keys(parts).join("|")})s?\\b`;
    return text
      .toLowerCase()
      .replace(/./g, (sign) => SIGNS[sign] ?? sign)
      .replace(/\p{Nd}/gu, digitOf)
      .replace(THOUSANDS, (digits) => digits.replaceAll(",", ""))
      .replaceAll(",", ".")
      .split(/(?<![<>!])=/).at(-1) // In "P = 5/9 = 0.56", the answer comes last.
      .replace(/\b(about|roughly|approximately|the|math\.|np\.)\b/g, "")
      .replace(count, (_, ten, unit) => (counts[ten] ?? 0) + counts[unit])
      .replace(/\s*per ?cent\b/g, "%")
      .trim()
      .replace(/\.+$/, "")
      .replace(new RegExp(`(%|${fraction})\\s+of\\b`, "g"), "$1 *") // 30% of 200
      .replace(new RegExp(fraction, "g"), (_, n, part) => `(${/\d/.test(n) ? n : 1}/${parts[part]})`);
  }

  // Every script keeps its digits in a row, from 0 to 9.
  function digitOf(digit) {
    let zero = digit.codePointAt(0);
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero -= 1;
    return (digit.codePointAt(0) - zero) % 10;
  }

  // Work out a sum that may end in a word, such as "mm" or "eggs".
  function measured(text, { noUnit }, units) {
    let scale = 1;
    const word = text.match(/(?<=[\d)%])\s*([a-z]+)$/);
    if (word && !noUnit.includes(word[1])) {
      text = text.slice(0, word.index);
      if (units) scale = units[Object.keys(units).find((start) => word[1].match(`^(?:${start})`))];
    }
    const pieces = text.replace(/(?<=[\d)%])\s*x\s*(?=[\d(.])/g, "*").match(PIECE) ?? [];
    return scale * workOut(pieces);
  }

  function workOut(pieces) {
    const take = (...signs) => signs.includes(pieces[0]) && pieces.shift();

    function sum() {
      let value = product();
      for (let sign; (sign = take("+", "-")); ) value += sign === "+" ? product() : -product();
      return value;
    }

    function product() {
      let value = signed();
      for (let sign; (sign = take("*", "/")); ) {
        value = finite(sign === "*" ? value * signed() : value / signed());
      }
      return value;
    }

    function signed() {
      const sign = take("+", "-");
      if (sign) return sign === "+" ? signed() : -signed();
      const base = take("e") ? Math.E : single();
      const power = take("**") ? signed() : 1;
      return Number.isNaN(base) ? NaN : finite(base ** power);
    }

    function single() {
      const call = FUNCTIONS.get(take(...FUNCTIONS.keys()));
      if (take("(")) {
        const inside = sum();
        return take(")") ? finite(call ? call(inside) : inside) : NaN;
      }
      return call ? NaN : Number(pieces.shift()) / (take("%") ? 100 : 1);
    }

    const value = sum();
    return pieces.length ? NaN : value;
  }

  const finite = (value) => (Number.isFinite(value) ? value : NaN);

  // Quote an answer as the tutor does: a number to four figures, and other text as Python would.
  function show(value, text) {
    if (Number.isNaN(value)) {
      const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
      const quoted = mark + text.replaceAll("\\", "\\\\").replaceAll(mark, `\\${mark}`) + mark;
      return quoted.length > 200 ? `${quoted.slice(0, 200)}…` : quoted;
    }
    if (Number.isInteger(value) && Math.abs(value) < 1e9) return String(value);
    const goesDown = /\.\d\d[02468]50+e/.test(value.toExponential(40)); // A half goes to the even digit.
    const rounded = (goesDown ? value * (1 - 1e-9) : value).toExponential(3);
    const [digits, power] = rounded.split("e");
    if (power >= -4 && power < 4) return String(Number(rounded));
    return `${Number(digits)}e${power[0]}${power.slice(1).padStart(2, "0")}`;
  }

  return { read, show };
})();
