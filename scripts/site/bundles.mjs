// Compiling the examples and the finished game to WebAssembly.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

import { ROOT, WORK, read, stages, write } from './project.mjs';

/**
 * The stages that have a live board, by the program that holds them. Stages share a program,
 * which a reader then downloads once, for as long as that keeps it under 400 KB gzipped.
 * @type {Record<string, string[]>}
 */
const BUNDLES = {
  board: ['00', '01', '02', '03', '04', '05', '06', '07', '08', '09', '10'],
  history: ['11'],
  files: ['12'],
  fast: ['13', '16'],
  opponent: ['14'],
  tic_tac_chec: ['15'],
  online: ['18'],
};

/** The program that is the finished game. */
const GAME = 'game';

const PACKAGE = path.join(WORK, 'bundles');
const TARGET = 'wasm32-unknown-unknown';

/**
 * @param {string} stage
 * @returns {string | undefined} the program that holds it, if it has a live board
 */
export function bundleOf(stage) {
  return Object.keys(BUNDLES).find((bundle) => BUNDLES[bundle].includes(stage.slice(0, 2)));
}

/**
 * Writes a program that runs whichever of its examples the page names. Each is a module, and
 * is word for word the example, but for one more function that can reach its private `main`.
 * @param {string} bundle
 */
function writeBundle(bundle) {
  const held = stages().filter((stage) => bundleOf(stage) === bundle);
  const folder = path.join(PACKAGE, 'src/bin', bundle);
  for (const stage of held) {
    write(path.join(folder, `s${stage}.rs`), `${read(`examples/${stage}.rs`)}\npub fn start() {\n    main();\n}\n`);
  }
  const main = read('scripts/site/bundle.rs.in')
    .replace('MODULES', held.map((stage) => `mod s${stage};`).join('\n'))
    .replace('ARMS', held.map((stage) => `"${stage}" => s${stage}::start(),`).join('\n        '));
  write(path.join(folder, 'main.rs'), main);
}

function writePackage() {
  write(path.join(PACKAGE, 'Cargo.toml'), read('scripts/site/bundles.toml'));
  // Cargo adds this package to its copy of the lock file, and keeps every version in it.
  fs.copyFileSync(path.join(ROOT, 'Cargo.lock'), path.join(PACKAGE, 'Cargo.lock'));
  Object.keys(BUNDLES).forEach(writeBundle);
  // Cargo would go on building a bundle that is no longer listed.
  for (const name of fs.readdirSync(path.join(PACKAGE, 'src/bin'))) {
    if (!(name in BUNDLES)) fs.rmSync(path.join(PACKAGE, 'src/bin', name), { recursive: true });
  }
}

/**
 * Brings every program up to date.
 * @param {string} bindgen the program that makes a module of what Cargo has built
 * @returns {string} the folder of `NAME.js` and `NAME_bg.wasm`
 */
export function buildBundles(bindgen) {
  writePackage();
  const [built, bound] = [path.join(WORK, 'target'), path.join(WORK, 'wasm')];
  const build = ['build', '--release', '--target', TARGET, '--target-dir', built];
  execFileSync('cargo', build, { cwd: PACKAGE, stdio: 'inherit' });
  // Built apart, so that no other board carries the weight of online play.
  execFileSync('cargo', [...build, '--bin', GAME, '--bin', 'online', '--features', 'online'], { cwd: PACKAGE, stdio: 'inherit' });
  for (const name of [...Object.keys(BUNDLES), GAME]) {
    const program = path.join(built, TARGET, 'release', `${name}.wasm`);
    const last = fs.statSync(path.join(bound, `${name}.js`), { throwIfNoEntry: false });
    if (!last || last.mtimeMs <= fs.statSync(program).mtimeMs) {
      execFileSync(bindgen, [program, bound], { stdio: 'inherit' });
    }
  }
  return bound;
}
