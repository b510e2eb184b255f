// The native programs, for a page to play against: `rookbook serve`, and the game in a real window.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after } from 'node:test';

import { ROOT, SITE } from '../../scripts/site/project.mjs';
import { until } from './harness.mjs';

let programs;

/** Builds both programs, once, and gives the file of one. */
function program(name) {
  const build = ['build', '--features', 'online', '--bins', '--message-format', 'json-render-diagnostics'];
  programs ??= execFileSync('cargo', build, { cwd: ROOT, encoding: 'utf8', maxBuffer: 1 << 26 }).trim().split('\n').map((line) => JSON.parse(line));
  return programs.find((it) => it.executable && it.target.name === name).executable;
}

/** Starts a program. `text` is all that it has printed. */
function start(file, args, env = {}) {
  const child = spawn(file, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = once(child, 'exit');
  const running = { pid: child.pid, text: '', kill: (signal = 'SIGKILL') => (child.kill(signal), ended) };
  child.stdout.setEncoding('utf8').on('data', (text) => (running.text += text));
  return running;
}

/** Gives a new folder, and a function that stops these programs and then removes it. */
function folder(...programs) {
  const made = fs.mkdtempSync(path.join(os.tmpdir(), 'rookbook-'));
  const tidy = async () => {
    for (const running of programs) await running()?.kill('SIGTERM');
    fs.rmSync(made, { recursive: true, force: true });
  };
  return [made, tidy];
}

// Servers outlive every test: a page that lost its server would call again, and log an error.
const servers = [];
after(() => Promise.all(servers.map((tidy) => tidy())));

/** A server with the site and a database. `kill` is `kill -9`, and `restart` brings it back. */
export async function server() {
  let running;
  const [home, tidy] = folder(() => running);
  servers.push(tidy);
  const db = path.join(home, 'games.db');
  const listen = (address) => {
    running = start(program('rookbook'), ['serve', '--listen', address, '--db', db, '--site', SITE]);
    return until(() => running.text.match(/^listening on (.*)\n/)?.[1]);
  };
  const url = await listen('127.0.0.1:0');
  return { url, kill: () => running.kill(), restart: () => listen(new URL(url).host) };
}

/** The finished game on a display of its own, watched through `--trace` and worked by typing. */
export async function desktop(t, ...args) {
  let display, game;
  const [home, tidy] = folder(() => game, () => display);
  t.after(tidy);
  display = start('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp', '-noreset']);
  const env = { DISPLAY: `:${await until(() => display.text.match(/^(\d+)\n/)?.[1])}`, GDK_BACKEND: 'x11', XDG_STATE_HOME: home };
  game = start(program('rookbook-window'), ['--trace', ...args], env);
  const xdotool = (...words) => execFileSync('xdotool', words, { env: { ...process.env, ...env }, encoding: 'utf8', timeout: 60_000 });
  const frame = () => game.text.split('\n\n').at(-2) ?? '';
  await until(frame);
  xdotool('windowfocus', '--sync', xdotool('search', '--sync', '--onlyvisible', '--pid', `${game.pid}`).trim().split('\n').at(-1));
  return {
    shows: (line) => until(() => frame().split('\n').includes(line), () => `${line} in\n${frame()}`),
    enter: (line) => (xdotool('type', line), xdotool('key', 'Return')),
    key: (name) => xdotool('key', name),
  };
}
