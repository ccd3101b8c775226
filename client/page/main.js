// Loads the game, and calls it for each frame. client/app/web/main.cpp has the functions that it calls.

import { copy } from "./clipboard.js";
import { lookForLeaderboards, showControls, touchInUse, wireControls } from "./controls.js";
import { fetchArt, fetchMusic, fetchProgram } from "./downloads.js";
import * as lettering from "./lettering.js";
import { makeRecorder } from "./recorder.js";
import * as replayFiles from "./replay_files.js";
import * as replayStore from "./replay_store.js";
import { startWorkers } from "./sprites.js";
import * as storage from "./storage.js";
import { missingFeature } from "./support.js";
import * as textBox from "./text_box.js";

const SAMPLE_RATE = 44100;
const HIDDEN_FRAME_MS = 15;
const LONGEST_GRAPHICS_LOSS_MS = 10000;
const MOST_SECONDS = 2000000;

const canvas = document.getElementById("canvas");
const progress = document.getElementById("progress");
const socketUrl = new URL("ws", location.href).href.replace(/^http/, "ws");
const query = new URLSearchParams(location.search);
const seconds = query.has("seconds") ? Number(query.get("seconds")) : null;

let game = null;
let audio = null;
let lastFrame = 0;

/** Covers the game for good. */
function end(message) {
  game = null;
  if (audio?.state === "running") audio.suspend();
  progress.hidden = true;
  document.getElementById("message").textContent = message;
  document.getElementById("cover").hidden = false;
}

function fail(error) {
  console.error(error);
  if (game) storage.putAwaySeats(game.FS);
  end(`Wingmate has stopped: ${error.message}. Reload to try again.`);
}

/** Does nothing once the game has ended. */
function call(name, ...values) {
  const types = values.map((value) => (typeof value === "string" ? "string" : "number"));
  const result = ["start", "frame"].includes(name) ? "string" : "boolean";
  try {
    return game && game.ccall(`wingmate_${name}`, result, types, values);
  } catch (error) {
    return fail(error);
  }
}

function frame() {
  lastFrame = performance.now();
  showControls(call("frame"), call("is_solo"));
}

function onRefresh() {
  frame();
  if (game) requestAnimationFrame(onRefresh);
}

/** A hidden tab has no refreshes and few timers, but the server's messages still wake it. */
function keepAlive() {
  if (document.hidden && performance.now() - lastFrame >= HIDDEN_FRAME_MS) frame();
}

/** A browser lets sound start only within a press. */
function resumeSound() {
  if (game && !document.hidden) audio.resume();
}

function onVisibility(hidden) {
  if (!game) return;
  if (hidden) {
    storage.putAwaySeats(game.FS);
    audio.suspend();
    call("save");
    replayStore.save();
  } else {
    storage.takeBackSeats();
    resumeSound();
  }
}

/** A driver's reset takes WebGL away for a moment. Meanwhile the game acts as it does in a hidden tab. */
function outlastLostGraphics() {
  const giveUp = () => fail(new Error("the browser took its graphics away"));
  const restore = () => {
    if (game && !call("restore_graphics")) giveUp();
    if (document.hasFocus()) dispatchEvent(new FocusEvent("focus"));
  };
  let timer = null;
  let restoring = null;
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    cancelAnimationFrame(restoring);
    dispatchEvent(new FocusEvent("blur"));
    call("lose_graphics");
    timer = setInterval(() => game && !document.hidden && giveUp(), LONGEST_GRAPHICS_LOSS_MS);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    clearInterval(timer);
    // Not while the tab is hidden, since SDL takes its new window to be on show.
    restoring = requestAnimationFrame(restore);
  });
}

function listen() {
  for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, resumeSound, true);
  document.addEventListener("visibilitychange", () => onVisibility(document.hidden));
  addEventListener("pagehide", () => onVisibility(true));
  addEventListener("hashchange", () => location.reload());
  outlastLostGraphics();
  wireControls((action, down) => call("press", action, down));
  textBox.wire((text) => call("type", text));
  replayFiles.wire(game.FS, (path) => call("drop", path), (problem) => call("warn", problem));
  setInterval(keepAlive, 250);
}

/** A plain web host has no socket, and then the menu does not offer to play online. */
function lookForServer() {
  const socket = new WebSocket(socketUrl);
  socket.onopen = () => {
    socket.close();
    call("found_server");
    lookForLeaderboards();
  };
}

/** Without the punctuation of the sentence that the link stood in. The game checks the rest. */
function linkedCode() {
  const code = location.hash.slice(1);
  try {
    return decodeURIComponent(code).replace(/[\s.,;:!?'")\]>*…’”»]+$/, "");
  } catch (malformed) {
    return code;
  }
}

function stopAfter(limit) {
  setTimeout(() => {
    call("stop");
    end("The time is up. The report is in the console.");
  }, limit * 1000);
}

async function start() {
  const [bytes, { run }] = await Promise.all([fetchProgram(progress), import("./program.js")]);
  const program = await WebAssembly.compile(bytes);
  const sprites = startWorkers(program, (...made) => call("deliver_sprite", ...made), fail);
  // The end of a replay may come after the end of the game.
  const deliver = (...made) => loaded.ccall("wingmate_deliver_recording", null, ["number", "number", "number"], made);
  const recorder = makeRecorder(program, deliver, (problem) => call("warn", problem));
  // At the game's own rate, so that the browser resamples and SDL need not.
  audio = new AudioContext({ sampleRate: SAMPLE_RATE });
  const loaded = await run(program, {
    canvas, socketUrl, storage, copy, textBox, lettering, sprites, recorder, replayFiles,
    onDatagram: keepAlive, SDL2: { audioContext: audio },
  });
  game = loaded;
  storage.restore(game.FS);
  await Promise.all([storage.restoreArtCache(game.FS), replayStore.keep(game.FS, (problem) => call("warn", problem))]);
  listen();

  const port = Number(location.port) || (location.protocol === "https:" ? 443 : 80);
  const host = location.hostname.replace(/[[\]]/g, "");
  const problem = call("start", location.origin + location.pathname, host, port, linkedCode(),
    query.has("autopilot"), document.hidden, touchInUse);
  if (problem) throw new Error(problem);
  if (!game) return;
  if (seconds) stopAfter(seconds);
  document.getElementById("cover").hidden = true;
  requestAnimationFrame(onRefresh);
  lookForServer();
  fetchArt(game.FS);
  fetchMusic(game.FS, () => call("found_music"));
}

const missing = missingFeature();
if (missing) {
  end(`This browser cannot run Wingmate: it has no ${missing}. Try a current Chrome, Edge, Firefox or Safari.`);
} else if (seconds !== null && !(seconds > 0 && seconds <= MOST_SECONDS)) {
  end(`In the link, seconds must be a number above 0 and at most ${MOST_SECONDS}.`);
} else {
  start().catch(fail);
}
