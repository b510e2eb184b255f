// druid takes every key in its window, and has no menus here to take the shortcuts.

import { page } from './page.js';

/** @type {Record<string, [order: string, text?: string]>} the menus' shortcuts, with Ctrl or Cmd */
const MENUS = {
  o: ['choose'],
  s: ['script', 'file save'],
  S: ['download'],
  c: ['copy game'],
  C: ['copy position'],
  g: ['script', 'file games'],
  '[': ['script', 'file previous'],
  ']': ['script', 'file next'],
};

/** Those that a stage has for itself, and that the browser must not act on as well. */
const SHORTCUTS = 'fzyd';

/** @param {HTMLCanvasElement} canvas */
export function shareKeys(canvas) {
  const hasFiles = () => /^(game|1[2-6]_.*)$/.test(page.stage());
  canvas.addEventListener('keydown', (event) => {
    // The first Tab shows the square cursor. The next must get the reader out of the board.
    if (event.key === 'Tab' && (event.shiftKey || page.fact('cursor'))) return event.stopPropagation();
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
    if (hasFiles() && MENUS[key]) {
      page.order(...MENUS[key]);
      event.preventDefault();
    } else if (page.fact('turn') && (SHORTCUTS.includes(key) || (page.fact('camera') && '+=-'.includes(key)))) {
      event.preventDefault();
    }
  });
  document.addEventListener('paste', (event) => {
    if (hasFiles()) page.order('paste', event.clipboardData?.getData('text'));
  });
}
