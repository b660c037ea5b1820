// The server draws every page, in parts. This asks for them, and sends what a control says.

const PAUSE = document.body.className === "learner" ? 1500 : 250; // Milliseconds between looks.
const [page, alert] = ["#parts", "[role=alert]"].map((part) => document.querySelector(part));
const UNREACHABLE = "The room does not answer. This page will keep trying.";

// A notebook hands its own token to the page. A phone makes one, and keeps it if it may.
function ownToken() {
  if (location.hash) return location.hash.slice(1);
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const fresh = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    return (localStorage[location.pathname.toLowerCase().replaceAll("/", "")] ??= fresh);
  } catch {
    return fresh;
  }
}
const token = ownToken();

// A part that has not changed stays where it is, and so keeps what is being typed into it.
function draw(parts) {
  const focused = document.activeElement;
  const [message, place] = [focused.dataset.send, controls().indexOf(focused)];
  const opened = [...page.querySelectorAll("[open] > summary")].map((each) => each.textContent);
  const kept = new Map([...page.children].map((part) => [part.id, part]));
  for (const [id, part] of kept) if (!parts.some(([key]) => key === id)) part.remove();
  parts.forEach(([id, innerHTML], at) => {
    const part = kept.get(id) ?? Object.assign(document.createElement("div"), { id, innerHTML });
    if (page.children[at] !== part) page.insertBefore(part, page.children[at]);
  });
  for (const summary of page.querySelectorAll("summary"))
    summary.parentNode.open = opened.includes(summary.textContent);
  if (place >= 0 && !focused.isConnected) {
    const twin = controls().find((control) => message && control.dataset.send === message);
    (twin ?? controls()[place])?.focus({ preventScroll: true });
  }
  if (document.body.className === "projector") fitScreen();
}

// Nobody scrolls a projector, so its type shrinks until everything is in sight.
function fitScreen() {
  for (let size = 2.4; size > 1; size -= 0.1) {
    document.body.style.fontSize = `${size}vw`;
    if (document.body.offsetHeight <= innerHeight) break;
  }
}

const controls = () => [...page.querySelectorAll("a, button, input, select, summary")];

// Nothing is redrawn under a finger, or the click would be lost.
let isPressing = false;
addEventListener("pointerdown", (event) => (isPressing = event.target.matches("button, summary")));
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (isPressing = false));

// Another room has the port now. To go on asking would count as guessing its address.
let isGone = false;

async function exchange(message) {
  try {
    const response = await fetch(location.pathname, {
      method: "POST",
      headers: { Authorization: token },
      body: JSON.stringify({ ...message, has: [...page.children].map((part) => part.id) }),
      signal: AbortSignal.timeout(8000),
    });
    const { parts, refusal } = await response.json();
    if (parts && !isPressing) draw(parts);
    isGone = response.status === 404;
    return refusal ?? "";
  } catch {
    return message.do === "look" ? UNREACHABLE : "That did not reach the room. Try it again.";
  }
}

// Messages go one at a time, so that an old reply is never drawn over a newer one.
let queue = Promise.resolve();
const send = (message) => (queue = queue.then(() => exchange(message)));

let isOwnAlert = false; // A refusal stays up until the next try, and a look does not clear it.
async function act(control, details = {}) {
  alert.textContent = await send({ ...JSON.parse(control.dataset.send), ...details });
  isOwnAlert = alert.textContent !== "";
}

page.onclick = ({ target }) => void (target.matches("button[data-send]") && act(target));
page.onsubmit = (event) => {
  event.preventDefault();
  act(event.target, Object.fromEntries(new FormData(event.target)));
};
alert.onclick = () => (alert.textContent = "");

async function look() {
  const trouble = document.hidden ? "" : await send({ do: "look" });
  if (!isOwnAlert && alert.textContent !== trouble) alert.textContent = trouble;
  if (!isGone) setTimeout(look, trouble ? 3000 : PAUSE);
}
look();

// In a notebook this page is a frame, which takes the notebook's theme and asks for its own height.
if (window !== parent) {
  document.documentElement.style.colorScheme = location.search.slice(1);
  document.body.dataset.framed = "";
  new ResizeObserver(() => parent.postMessage(document.body.offsetHeight, "*")).observe(document.body);
}
