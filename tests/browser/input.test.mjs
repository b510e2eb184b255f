// The clock, the mouse, fingers and keys, on their way from a page to a board.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Board, PHONE, touch, until, visit } from './harness.mjs';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
const scrolled = (page) => page.evaluate(() => scrollY);

test('the banner goes by itself, and no sooner than it should', async (t) => {
  const board = await Board.on(await visit(t, '05_turn_messages.html'));
  const { x, y } = await board.aim('g8');
  const clicked = await board.page.evaluate(() => performance.now());
  await board.page.mouse.click(x, y);
  const gone = await until(() =>
    board.page.evaluate(() => {
      const first = heard.findIndex(({ text }) => text.includes("message: It's white's turn to move"));
      return first >= 0 && heard.slice(first).find(({ text }) => !text.includes('message:'));
    }),
  );
  assert.match(gone.text, /^> wait\n/);
  assert.ok(gone.at - clicked > 1990, `it went after ${gone.at - clicked} ms`);
});

test('the tour plays by itself, until the reader takes over', async (t) => {
  const board = await Board.on(await visit(t, '02_target_highlight.html'));
  await board.press('Play the tour');
  await until(() => board.page.evaluate(() => heard.some(({ text }) => text.startsWith('> hover g1\n'))));
  const { x, y } = await board.aim('d5');
  await board.page.mouse.click(x, y);
  await board.page.getByRole('button', { name: 'Play the tour' }).waitFor();
  assert.equal(await board.page.locator('.live-progress').textContent(), '');
  await board.shows({ hover: 'd5', held: undefined });
});

test('a release outside the canvas ends a drag', async (t) => {
  const board = await Board.on(await visit(t, '02_target_highlight.html'));
  await board.carry('e2', { x: 1300, y: 20 });
  await board.shows({ held: 'off the board' });
  await board.page.mouse.up();
  await board.shows({ held: undefined, selected: undefined, board: START });
});

test('the pointer leaves nothing behind when it leaves, and a right click cancels a drag', async (t) => {
  const board = await Board.on(await visit(t, '02_target_highlight.html'));
  await board.carry('e2', 'e4');
  await board.shows({ held: 'over e4' });
  await board.page.mouse.down({ button: 'right' });
  await board.page.mouse.up({ button: 'right' });
  await board.page.mouse.up();
  await board.shows({ held: undefined, hover: 'e4', board: START });
  await board.page.mouse.move(1300, 20);
  await board.shows({ hover: undefined });
});

test('a board takes keys only while it has the focus, and Tab gets out again', async (t) => {
  const board = await Board.on(await visit(t, '09_notation.html'));
  const { keyboard } = board.page;
  await keyboard.type('d4');
  await keyboard.press('Enter');
  await board.enter('e4');
  await board.shows({ last: 'e2e4', turn: 'black' });
  await keyboard.press('Tab');
  await board.shows({ cursor: /./ });
  // To the page, Right would mean the next chapter.
  await keyboard.press('ArrowRight');
  await keyboard.press('Tab');
  await until(() => board.page.evaluate(() => document.activeElement.matches('.live-text')));
  await keyboard.type('e5');
  await keyboard.press('Enter');
  await board.enter('c5');
  await board.shows({ last: 'c7c5' });
});

test('the wheel scrolls the page until the board has the focus, and then browses', async (t) => {
  const board = await Board.on(await visit(t, '11_history.html'));
  const { page } = board;
  await board.drag('e2', 'e4');
  await board.shows({ moves: '1. [e4]' });
  await page.mouse.wheel(0, -120);
  await board.shows({ moves: '1. e4' });
  await page.locator('.live-text').focus();
  const before = await scrolled(page);
  await page.mouse.wheel(0, 120);
  await until(async () => (await scrolled(page)) > before);
  await board.shows({ moves: '1. e4' });
});

test('on a phone a finger drags, taps, and scrolls from an empty square', async (t) => {
  const board = await Board.on(await visit(t, '05_turn_messages.html', PHONE));
  const { page } = board;
  const path = (...squares) => Promise.all(squares.map((square) => board.aim(square)));
  const before = await scrolled(page);
  await touch(page, ...(await path('e2', 'e3', 'e4')));
  await board.shows({ board: 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR', held: undefined });
  assert.equal(await scrolled(page), before);

  await touch(page, await board.aim('g8'));
  await board.shows({ selected: 'g8', held: undefined });
  await touch(page, await board.aim('f6'));
  await board.shows({ board: 'rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR' });

  await touch(page, ...(await path('a3', 'a4', 'a5', 'a6')));
  await until(async () => (await scrolled(page)) > before);
});

test('two fingers move the camera', async (t) => {
  const board = await Board.on(await visit(t, '16_board_in_3d.html', PHONE));
  const [before, box] = [await board.fact('camera'), await board.iframe.boundingBox()];
  // The board is as high as it is wide, and its top may be off the screen.
  const y = box.y + box.width / 2;
  const pair = (x) => [{ x, y }, { x: x + 80, y }];
  await touch(board.page, pair(100), pair(130), pair(160));
  await until(async () => (await board.fact('camera')) !== before);
});

test('after a resize, a click lands on its own square', async (t) => {
  const board = await Board.on(await visit(t, '02_target_highlight.html', { viewport: { width: 1360, height: 900 }, deviceScaleFactor: 1.25 }));
  await board.page.setViewportSize({ width: 501, height: 900 });
  await until(() => board.frame.evaluate(() => innerWidth < 480 && Math.abs(canvas.width - innerWidth * 1.25) < 2));
  // The sidebar slides away, and the board may move between the aim and the shot.
  await until(async () => {
    await board.painted();
    const { x, y, side } = await board.aim('c5');
    await board.page.mouse.move(x + side / 2 - 3, y + side / 2 - 3);
    await board.painted();
    return (await board.fact('hover')) === 'c5';
  }, () => board.text());
});
