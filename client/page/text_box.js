// A box of the browser's own over the game's, so that a phone's keyboard, input methods and pasting all work.

const box = document.getElementById("text");

/** `take` is given the whole text whenever it changes. Call this before the game listens for keys. */
export function wire(take) {
  box.addEventListener("input", () => take(box.value));
  const onKey = (event) => {
    const forGame = ["Enter", "Escape"].includes(event.key) && !event.isComposing;
    if (box.hidden || forGame) return;
    box.focus();
    event.stopImmediatePropagation();
  };
  for (const type of ["keydown", "keypress"]) addEventListener(type, onKey, true);
}

/** Is called on every frame, with its place in shares of the window. */
export function show(place, mostCharacters, secret) {
  const opens = box.hidden;
  for (const [side, share] of Object.entries(place)) box.style[side] = `${100 * share}%`;
  Object.assign(box, { type: secret ? "password" : "text", maxLength: mostCharacters, hidden: false });
  if (opens) box.focus();
}

export function fill(text) {
  box.value = text;
}

export function hide() {
  Object.assign(box, { value: "", placeholder: "", hidden: true });
}

/** Only a page on https may read the clipboard, and only if the player agrees. */
export async function paste() {
  box.focus();
  box.placeholder = "Paste here";
  const text = navigator.clipboard ? await navigator.clipboard.readText().catch(() => "") : "";
  if (text) document.execCommand("insertText", false, text);
}
