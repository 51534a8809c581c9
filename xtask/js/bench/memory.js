// Watches how much wasm memory a page or a worker takes.

/** Runs in a page or a worker, and gives it `wasmBytes()`: the size of its wasm memory. */
export function watchMemory() {
  const memories = new Set();
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...parts) => {
      const made = await instantiate(...parts);
      memories.add((made.instance ?? made).exports.memory);
      return made;
    };
  }
  self.wasmBytes = () => [...memories].reduce((sum, it) => sum + (it?.buffer.byteLength ?? 0), 0);
}

/** Gives `wasmBytes()` to the page's worker of this name. */
export async function watchWorkerMemory(page, name) {
  // The offline copy would answer for the worker's script before the route could.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.route(`**/${name}-worker_loader.js`, async (route) => {
    const body = `(${watchMemory})();\n${await (await route.fetch()).text()}`;
    await route.fulfill({ contentType: "text/javascript", body });
  });
}
