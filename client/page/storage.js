// Keeps the game's files, which are in memory, in the browser's storage under their paths.
//
// Settings and scores are for all tabs, and last. A seat is this tab's alone, and lasts only through a reload.

const HOME = "/wingmate/";
const SEATS = `${HOME}seats/`;
const ART_CACHE = `${HOME}art-cache`;
/** A slow or stuck IndexedDB must not keep the menu back. */
const MOST_CACHE_WAIT_MS = 2000;
const SEATS_KEY = `wingmate seats at ${location.pathname}`;

/** Any use of the storage throws if the player has turned it off, and a write throws if it is full. */
function succeeds(use) {
  try {
    use();
    return true;
  } catch (refusal) {
    return false;
  }
}

export function load(files, path) {
  succeeds(() => {
    const text = localStorage.getItem(path);
    if (text !== null) files.writeFile(path, text);
  });
}

export function save(files, path, text) {
  const kept = path.startsWith(SEATS) || succeeds(() => localStorage.setItem(path, text));
  if (kept) files.writeFile(path, text);
  return kept;
}

export function restore(files) {
  files.mkdirTree(SEATS);
  succeeds(() => {
    for (const path of Object.keys(localStorage)) if (path.startsWith(HOME)) load(files, path);
    for (const { path, text, time } of JSON.parse(sessionStorage.getItem(SEATS_KEY)) || []) {
      files.writeFile(path, text);
      files.utime(path, time, time);
    }
  });
  takeBackSeats();
}

/** The art that servers send is too large for localStorage. Without IndexedDB it lasts only as long as the page. */
export async function restoreArtCache(files) {
  files.mkdirTree(ART_CACHE);
  if (!succeeds(() => indexedDB.open.name)) return;
  files.mount(files.filesystems.IDBFS, { autoPersist: true }, ART_CACHE);
  await new Promise((done) => {
    files.syncfs(true, done);
    setTimeout(done, MOST_CACHE_WAIT_MS);
  });
}

/** For when the page may be about to go. A seat's time says whether the server still keeps it. */
export function putAwaySeats(files) {
  const seats = files.readdir(SEATS).filter((name) => name.endsWith(".toml")).map((name) => {
    const path = SEATS + name;
    return { path, text: files.readFile(path, { encoding: "utf8" }), time: files.stat(path).mtime.getTime() };
  });
  succeeds(() => sessionStorage.setItem(SEATS_KEY, JSON.stringify(seats)));
}

/** A duplicate of this tab would otherwise inherit them, and take the seat from it. */
export function takeBackSeats() {
  succeeds(() => sessionStorage.removeItem(SEATS_KEY));
}
