// Starts the program that this iframe's address names: ?bundle=NAME&stage=NAME&fen=FEN.

import { holdClockSteady } from './clock.js';
import { shareKeys } from './keys.js';
import { page } from './page.js';
import { mendPiet } from './piet.js';
import { bringPointer } from './pointer.js';
import { claimSlot } from './storage.js';

const bundle = new URLSearchParams(location.search).get('bundle') ?? '';
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('canvas'));

/** druid measures the canvas once, and after that only when the window is resized. */
function watchScale() {
  const changed = () => (dispatchEvent(new Event('resize')), watchScale());
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
}

/**
 * The WebAssembly is stored gzipped, so that it is as small from a host that compresses nothing.
 * @returns {Promise<Response>} what the browser can compile while it is still arriving
 */
async function unpack() {
  const { ok, status, body } = await fetch(`../wasm/${bundle}.wasm.gzip`);
  if (!ok) throw new Error(`its program could not be fetched (status ${status})`);
  return new Response(body?.pipeThrough(new DecompressionStream('gzip')), { headers: { 'Content-Type': 'application/wasm' } });
}

try {
  if (!/^\w+$/.test(bundle)) throw new Error('the address names no program');
  Object.assign(window, { page });
  holdClockSteady();
  bringPointer(canvas);
  shareKeys(canvas);
  watchScale();
  mendPiet();
  const [program, wasm] = await Promise.all([import(`../wasm/${bundle}.js`), unpack(), bundle === 'game' && claimSlot()]);
  // This runs `main`.
  await program.default({ module_or_path: wasm });
} catch (error) {
  page.fail(error instanceof Error ? error.message : String(error));
}
