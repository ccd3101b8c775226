// Starts a copy of the compiled program, in the page or in a worker.

import instantiate from "./wingmate.js";

/** `supplies` has what shared/system/web/imports.js takes from the page. */
export function run(program, supplies) {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, receive) => WebAssembly.instantiate(program, imports).then(receive, reject);
    instantiate({ ...supplies, instantiateWasm }).then(resolve, reject);
  });
}
