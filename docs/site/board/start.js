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

try {
  if (!/^\w+$/.test(bundle)) throw new Error('the address names no program');
  Object.assign(window, { page });
  holdClockSteady();
  bringPointer(canvas);
  shareKeys(canvas);
  watchScale();
  mendPiet();
  const [program] = await Promise.all([import(`../wasm/${bundle}.js`), bundle === 'game' && claimSlot()]);
  // This runs `main`.
  await program.default({ module_or_path: new URL(`../wasm/${bundle}_bg.wasm`, import.meta.url) });
} catch (error) {
  page.fail(error instanceof Error ? error.message : String(error));
}
