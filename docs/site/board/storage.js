// The game in progress, in localStorage. As on a desktop, each tab holds a lock on a numbered
// slot, so that two tabs never write over each other's game.

const PREFIX = 'rookbook.game-';
/** The slot that was last written: in sessionStorage by this tab, in localStorage by any. */
const LATEST = 'rookbook.latest';

let slot = `${PREFIX}1`;

/**
 * Takes a lock, which lasts as long as the page.
 * @param {string} name
 * @param {number} patience how many milliseconds to wait for it
 * @returns {Promise<boolean>} whether it was free
 */
function lock(name, patience) {
  const options = patience ? { signal: AbortSignal.timeout(patience) } : { ifAvailable: true };
  return new Promise((answer) => {
    const hold = (/** @type {Lock | null} */ held) => (answer(held !== null), held && new Promise(() => {}));
    navigator.locks.request(name, options, hold).catch(() => answer(false));
  });
}

/** @returns {Generator<string>} slots with a game in them, the latest first, and then empty ones */
function* slots() {
  const used = Object.keys(localStorage).filter((key) => /^rookbook\.game-\d+$/.test(key));
  yield* used.filter((key) => key === localStorage.getItem(LATEST));
  yield* used;
  for (let number = 1; number <= used.length + 100; number += 1) yield PREFIX + number;
}

/** Chooses this tab's slot: the one that it had before a reload, or else the first that is free. */
export async function claimSlot() {
  try {
    const own = sessionStorage.getItem(LATEST);
    // Only a secure page has locks. Without them, a new tab has a slot of its own by chance.
    if (!navigator.locks) return void (slot = own ?? PREFIX + Math.floor(Math.random() * 1e9));
    // The page before the reload may take a moment to let go.
    if (own && (await lock(own, 2000))) return void (slot = own);
    for (const name of slots()) {
      if (await lock(name, 0)) return void (slot = name);
    }
  } catch {
    // Storage is switched off. `keepGame` will say so.
  }
}

/** @returns {string | undefined} */
export function keptGame() {
  try {
    return localStorage.getItem(slot) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string | undefined} save
 * @returns {string | undefined} the cause, if it could not be kept
 */
export function keepGame(save) {
  try {
    sessionStorage.setItem(LATEST, slot);
    if (save === undefined) return void localStorage.removeItem(slot);
    localStorage.setItem(slot, save);
    localStorage.setItem(LATEST, slot);
  } catch (error) {
    if (save !== undefined) return error instanceof Error ? error.message : String(error);
  }
}

/** @returns {string} the key that the slot's game now has */
export function setGameAside() {
  const [save, aside] = [keptGame() ?? '', `${slot}.damaged-${Date.now()}`];
  // Removing it first leaves room, however full the storage is.
  localStorage.removeItem(slot);
  localStorage.setItem(aside, save);
  return aside;
}
