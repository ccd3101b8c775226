// Is sent the program, and then the orders for its recorder.

import { run } from "./program.js";

const recorder = { bytes: null, made: (made) => postMessage(made, [made.bytes.buffer]) };
let started = null;

async function obey(bytes) {
  const copy = await started;
  recorder.bytes = bytes;
  copy.ccall("wingmate_record", null, ["number"], [bytes.length]);
}

onmessage = ({ data }) => {
  if (started) obey(data).catch(reportError);
  else started = run(data, { recorder });
};
