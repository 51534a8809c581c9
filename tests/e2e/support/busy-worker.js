// A worker that never gets back to its events.

postMessage("busy");
for (;;);
