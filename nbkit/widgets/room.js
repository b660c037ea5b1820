// The box sends its two texts together with the click. The frame grows to fit the room's page.

const FORM = `
  <form class="widget-text" style="display: flex; flex-wrap: wrap; width: auto; height: auto; gap: 8px">
    <label style="flex: 2 1 16em; display: grid">Join address
      <input type="text" name="address" autocomplete="off" required style="width: auto"></label>
    <label style="flex: 1 1 10em; display: grid">Your name (optional)
      <input type="text" name="name" autocomplete="off" style="width: auto"></label>
    <button class="jupyter-widgets jupyter-button" style="align-self: end; width: auto">Join</button>
  </form>`;

function render({ model, el }) {
  el.style.cssText = "margin: 2px; font-size: var(--jp-widgets-font-size)";
  const make = (name, fields) => el.appendChild(Object.assign(document.createElement(name), fields));
  let frame;

  function draw() {
    const page = model.get("page");
    el.innerHTML = page ? "" : FORM;
    if (!page) return;
    // A browser shows no plain HTTP inside a secure page, such as a hub's. A link still works.
    if (location.protocol === "http:") {
      const sandbox = "allow-scripts allow-forms allow-same-origin";
      const src = page.replace("#", document.body.dataset.jpThemeLight === "false" ? "?dark#" : "?light#");
      frame = make("iframe", { sandbox, src, title: "The room's activities" });
      frame.style.cssText = "display: block; width: 100%; height: 100px; border: none";
    }
    const link = make("a", { textContent: "Open the room in a tab of its own", href: page });
    Object.assign(link, { target: "_blank", rel: "noreferrer" });
    link.style.cssText = "color: var(--jp-content-link-color); text-decoration: underline";
  }

  function fit({ source, data }) {
    if (frame && source === frame.contentWindow) frame.style.height = `${Math.min(+data + 1, 1500)}px`;
  }

  el.onsubmit = (event) => {
    event.preventDefault();
    model.send(Object.fromEntries(new FormData(event.target)));
  };
  model.on("change:page", draw);
  addEventListener("message", fit);
  draw();
  return () => removeEventListener("message", fit);
}

export default { render };
