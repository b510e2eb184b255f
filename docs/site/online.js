// Online play on the finished game's page: where it begins, and an address that follows the game.

import { LoungeView } from './lounge.js';

/** @typedef {import('./lounge.js').Lounge} Lounge */

/** Where this page came from. It is a server as well, if `rookbook serve --site` sent it. */
const HOME = new URL('.', location.href).href;

/**
 * Keeps the page's address a link to the game in view, so that a reload comes back to it.
 * @param {Lounge | null} lounge
 */
function followGame(lounge) {
  if (lounge?.page === 'road') return;
  const [page, query] = lounge?.link?.split('?') ?? [];
  const search = page === `${HOME}play.html` ? `?${query}` : '';
  if (search !== location.search) history.replaceState(null, '', location.pathname + search);
}

/**
 * @param {import('./board.js').Board} board
 * @param {HTMLElement} parent the element that the board is in
 */
export function playOnline(board, parent) {
  const view = new LoungeView(parent, board, HOME.replace(/\/$/, ''));
  const { title } = document;
  board.on('lounge', (lounge) => {
    view.show(lounge);
    followGame(lounge);
  });
  board.on('frame', (frame) => {
    view.tell(board.fact('message') ?? '');
    // For a player who is waiting in another tab.
    document.title = /^Your move($|,| ·)/.test(board.fact('status') ?? '') ? `Your move – ${title}` : title;
    if (!frame.startsWith('> start\n')) return;
    // A link can name a game, and never another host.
    const game = new URLSearchParams(location.search).get('game');
    view.wish(game === null ? 'resume' : { visit: `${HOME}play.html?game=${encodeURIComponent(game)}` });
  });
}
