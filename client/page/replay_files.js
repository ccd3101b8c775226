// Takes replays from the player's device, and gives them to it.

const OPENED = "/opened/";
/** The game refuses a file of more than 256 MiB, and says why. The rest need not be read. */
const MOST_BYTES = (256 << 20) + 1;
const DOWNLOAD_BEGINS_WITHIN_MS = 60000;

// It has no `accept`, since a phone then greys out files of a kind that it does not know.
const chooser = Object.assign(document.createElement("input"), { type: "file" });

/** `open` gets a path among the game's files, and `warn` a sentence. */
export function wire(files, open, warn) {
  const take = async (file) => {
    if (!file) return;
    try {
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
      for (const name of files.readdir(OPENED).filter((name) => !/^\.\.?$/.test(name))) files.unlink(OPENED + name);
      files.writeFile(OPENED + file.name, bytes, { canOwn: true });
      open(OPENED + file.name);
    } catch (error) {
      warn(`${file.name} cannot be read: ${error.message}`);
    }
  };
  files.mkdirTree(OPENED);
  chooser.addEventListener("change", () => take(chooser.files[0]));
  // The browser would otherwise leave the page for the file.
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer.files.length > 0) event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
}

export function choose() {
  chooser.value = ""; // Or the same file could not be chosen twice.
  chooser.click();
}

export function download(files, path) {
  const href = URL.createObjectURL(new Blob([files.readFile(path)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_BEGINS_WITHIN_MS);
}
