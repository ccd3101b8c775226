// Keeps the replays, which are in memory, in IndexedDB.
//
// Each tab has its own memory, and so stores only what it has changed itself. Two tabs may give one name to different
// runs, so a file is stored under a random id: "files" has its path, and "pieces" what it grew by each time.

const FOLDERS = ["/wingmate/replays/", "/wingmate/replays/recent/"];
const EXTENSION = ".wmreplay";
const LOOK_EVERY_MS = 1000;
const RETRY_AFTER_MS = 30000;
/** A slow or stuck IndexedDB must not keep the menu back. */
const MOST_WAIT_MS = 2000;

let files = null;
let warn = null;
let database = null;
/** Why nothing can be stored at all. */
let refusal = null;
let warned = false;
let restUntil = 0;
/** By the inode, which a file keeps when it moves. `size` is how much of it is stored, under `storedPath`. */
const known = new Map();

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

const piecesOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

async function openDatabase() {
  const request = indexedDB.open("wingmate replays");
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files", { keyPath: "id" });
    request.result.createObjectStore("pieces", { keyPath: ["id", "offset"] });
  };
  return outcome(request);
}

/** With a later number, if the name is taken. */
function freePath(path) {
  const next = (_, number) => String(Number(number) + 1).padStart(4, "0") + EXTENSION;
  return files.analyzePath(path).exists ? freePath(path.replace(/(\d*)\.wmreplay$/, next)) : path;
}

function restoreFile({ id, path: storedPath, time }, pieces) {
  const path = freePath(storedPath);
  const stream = files.open(path, "w");
  for (const { offset, bytes } of pieces) if (offset === stream.position) files.write(stream, bytes, 0, bytes.length);
  files.close(stream);
  files.utime(path, time, time);
  const { ino, size } = files.stat(path);
  known.set(ino, { id, path, storedPath, size });
}

async function restore() {
  const opened = await openDatabase();
  const reading = opened.transaction(["files", "pieces"]);
  const records = await outcome(reading.objectStore("files").getAll());
  const readPieces = ({ id }) => outcome(reading.objectStore("pieces").getAll(piecesOf(id)));
  const pieces = await Promise.all(records.map(readPieces));
  records.forEach((record, index) => restoreFile(record, pieces[index]));
  database = opened;
}

function readPart(path, offset, size) {
  const bytes = new Uint8Array(size - offset);
  const stream = files.open(path, "r");
  files.read(stream, bytes, 0, bytes.length, offset);
  files.close(stream);
  return bytes;
}

/** It reads nothing first, so that it is done even if the page is gone a moment later. */
function storeFile(writing, entry, { path, size, mtime }) {
  const { id } = entry;
  const offset = path === entry.path ? entry.size : 0;
  if (offset === 0) {
    writing.objectStore("files").put({ id, path, time: mtime.getTime() });
    writing.objectStore("pieces").delete(piecesOf(id));
    entry.storedPath = path;
  }
  writing.objectStore("pieces").put({ id, offset, bytes: readPart(path, offset, size) });
  Object.assign(entry, { path, size });
  // If another tab has deleted it while it still grows, or the storage is full, all of it is stored again.
  writing.objectStore("files").count(id).onsuccess = ({ target }) => target.result || (entry.size = 0);
  writing.addEventListener("abort", () => (entry.size = 0));
}

/** Not if another tab has moved it among the kept ones. */
function deleteFile(writing, { id, storedPath }) {
  writing.objectStore("files").get(id).onsuccess = ({ target }) => {
    if (target.result && target.result.path !== storedPath) return;
    writing.objectStore("files").delete(id);
    writing.objectStore("pieces").delete(piecesOf(id));
  };
}

function listFiles() {
  const paths = FOLDERS.flatMap((folder) => files.readdir(folder).map((name) => folder + name));
  return paths.filter((path) => path.endsWith(EXTENSION)).map((path) => ({ ...files.stat(path), path }));
}

function complain(error) {
  restUntil = performance.now() + RETRY_AFTER_MS;
  if (!warned) warn(`New replays last only while this page is open, so download any that you want: ${error.name}.`);
  warned = true;
}

function storeChanges(changed, gone) {
  if (gone.length > 0) {
    const deleting = database.transaction(["files", "pieces"], "readwrite");
    for (const ino of gone) deleteFile(deleting, known.get(ino));
    for (const ino of gone) known.delete(ino);
  }
  for (const file of changed) {
    if (!known.has(file.ino)) known.set(file.ino, { id: crypto.getRandomValues(new Uint32Array(4)).join() });
    const writing = database.transaction(["files", "pieces"], "readwrite");
    writing.onabort = () => complain(writing.error || new Error());
    storeFile(writing, known.get(file.ino), file);
    if (writing.commit) writing.commit();
  }
}

/** Stores whatever has changed since the last call. */
export function save() {
  if (!database && !refusal) return;
  const present = listFiles();
  const differs = (file, entry) => !entry || entry.path !== file.path || entry.size !== file.size;
  const changed = present.filter((file) => differs(file, known.get(file.ino)));
  const inodes = new Set(present.map(({ ino }) => ino));
  const gone = [...known.keys()].filter((ino) => !inodes.has(ino));
  if (changed.length + gone.length === 0) return;
  if (refusal) return complain(refusal);
  try {
    storeChanges(changed, gone);
  } catch (error) {
    complain(error);
  }
}

/** Puts the stored replays among the game's files, and stores the changes from then on. `tell` gets a sentence. */
export function keep(gameFiles, tell) {
  [files, warn] = [gameFiles, tell];
  for (const folder of FOLDERS) files.mkdirTree(folder);
  setInterval(() => performance.now() >= restUntil && save(), LOOK_EVERY_MS);
  const restored = restore().catch((error) => (refusal = error));
  return Promise.race([restored, new Promise((done) => setTimeout(done, MOST_WAIT_MS))]);
}
