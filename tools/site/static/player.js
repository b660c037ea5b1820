// Plays the widgets. The build has drawn every state, so this only chooses which one to show.
{
  const PACKS = new URL("widgets/", document.currentScript.src);
  const FAILED = "This could not be loaded. Check your connection, and try again.";
  const [loaded, unpacked] = [new Map(), new Map()];

  // A pack comes as a script, because a page that was opened from disk may not fetch a file.
  function loadPack(name) {
    const request = (resolve, reject) => {
      const script = document.createElement("script");
      script.src = new URL(`${name}.js`, PACKS);
      script.onload = () => resolve(script.packed);
      script.onerror = () => (loaded.delete(name), reject());
      document.head.append(script);
    };
    if (!loaded.has(name)) loaded.set(name, new Promise(request));
    return loaded.get(name);
  }

  async function statesIn(name) {
    if (!unpacked.has(name)) {
      const bytes = Uint8Array.from(atob(await loadPack(name)), (byte) => byte.charCodeAt(0));
      const text = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
      unpacked.set(name, (await new Response(text).text()).split("\0"));
    }
    return unpacked.get(name);
  }

  // Change only what differs, so that a control keeps the focus and a slider stays under the thumb.
  function match(shown, wanted) {
    const [olds, news] = [[...shown.childNodes], [...wanted.childNodes]];
    olds.slice(news.length).forEach((old) => old.remove());
    news.forEach((node, place) => {
      const old = olds[place];
      if (!old) shown.append(node);
      else if (old.isEqualNode(node)) return;
      else if (old.nodeName !== node.nodeName || !node.attributes) old.replaceWith(node);
      else {
        for (const name of old.getAttributeNames()) node.hasAttribute(name) || old.removeAttribute(name);
        for (const { name, value } of node.attributes) old.setAttribute(name, value);
        match(old, node);
      }
    });
  }

  function play(widget) {
    const [form, alert] = ["form", "[role=alert]"].map((part) => widget.querySelector(part));
    const size = Number(widget.dataset.packSize);
    const packOf = (state) => `${widget.dataset.packs}-${Math.floor(state / size)}`;
    const controls = () => [...form.querySelectorAll("[data-to]")];
    const targets = (control) => control.dataset.to?.split(" ") ?? [];

    function loadNeighbours() {
      for (const state of controls().flatMap(targets)) loadPack(packOf(state)).catch(() => {});
    }

    async function use(control, option) {
      const state = control.isConnected && targets(control)[option];
      if (!state) return;
      const wanted = document.createElement("template");
      wanted.innerHTML = (await statesIn(packOf(state)))[state % size];
      const [focused, before] = [document.activeElement, controls()];
      match(form, wanted.content);
      // When the control that has the focus goes, the one before it takes over.
      if (!focused.isConnected) before.slice(0, before.indexOf(focused)).findLast((c) => c.isConnected)?.focus();
      alert.textContent = "";
      requestAnimationFrame(() => setTimeout(loadNeighbours));
    }

    // Each move starts from where the last one ended, however slowly their packs arrive.
    let moves = Promise.resolve();
    function move(control, option) {
      const mine = (moves = moves
        .then(() => use(control, option))
        .catch(() => (alert.textContent = FAILED))
        .then(() => mine === moves && form.reset())); // Each control then agrees with the picture.
    }

    form.onclick = ({ target }) => target.matches("button") && move(target, 0);
    form.oninput = ({ target }) => move(target, target.selectedIndex ?? target.value);
    const whenNear = (changes) => changes.at(-1).isIntersecting && loadNeighbours();
    new IntersectionObserver(whenNear, { rootMargin: "100%" }).observe(widget);
  }

  document.querySelectorAll(".nbkit-widget").forEach(play);
}
