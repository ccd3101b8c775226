// The page's own buttons, and the keys that stay the browser's.

const controls = document.getElementById("controls");
const fullscreen = document.getElementById("fullscreen");
const leaderboards = document.getElementById("leaderboards");
let hasLeaderboards = false;
export let touchInUse = matchMedia("(pointer: coarse)").matches;

function isForBrowser({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const shortcut = (ctrlKey || metaKey) && !altKey && /^[^ ]$/.test(key);
  return shortcut || (shiftKey && key === "Insert") || ["F5", "F11", "F12", "PrintScreen"].includes(key);
}

/** `press` takes an action's name, and whether it is down. */
export function wireControls(press) {
  // SDL would swallow every key, and with them reloading and pasting.
  const onKey = (event) => {
    touchInUse = false;
    if (isForBrowser(event)) event.stopImmediatePropagation();
  };
  for (const type of ["keydown", "keypress"]) addEventListener(type, onKey, true);
  addEventListener("pointerdown", (event) => (touchInUse = event.pointerType === "touch"));
  addEventListener("contextmenu", (event) => event.target.matches("input") || event.preventDefault());

  for (const button of controls.querySelectorAll("button")) {
    const hold = (down) => (event) => {
      event.preventDefault();
      if (button.classList.contains("held") === down) return;
      button.classList.toggle("held", down);
      press(button.dataset.action, down);
    };
    button.addEventListener("pointerdown", hold(true));
    for (const type of ["pointerup", "pointercancel", "pointerleave"]) button.addEventListener(type, hold(false));
  }

  // It appears under a finger that is on Pause, and would get the click as that lifts.
  let pressed = null;
  addEventListener("pointerdown", (event) => (pressed = event.target));
  fullscreen.addEventListener("click", () => {
    if (controls.contains(pressed)) return;
    fullscreen.blur();
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  });
}

/** Only a dedicated server without a password has that page. */
export async function lookForLeaderboards() {
  // With the focus, it would open again at the game's next Enter.
  leaderboards.addEventListener("click", () => leaderboards.blur());
  hasLeaderboards = await fetch(leaderboards.href, { method: "HEAD" }).then(({ ok }) => ok, () => false);
}

/** `screen` is the name of the game's top screen. */
export function showControls(screen, solo) {
  const playing = ["Flying", "Taken over", "Draft"].includes(screen);
  controls.classList.toggle("solo", Boolean(solo));
  controls.classList.toggle("drafting", screen === "Draft");
  controls.hidden = !(playing && touchInUse);
  const covered = playing || ["Replay", "Watching"].includes(screen);
  fullscreen.hidden = covered || !document.fullscreenEnabled;
  leaderboards.hidden = covered || ["Paused", "Leaderboards"].includes(screen) || !hasLeaderboards;
}
