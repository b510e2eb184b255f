// Compiling the examples and the finished game to WebAssembly.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

import { ROOT, WORK, read, stages, write } from './project.mjs';

/**
 * The stages that have a live board, by the program that holds them. Stages share a program,
 * which a reader then downloads once, for as long as that keeps it under 400 KB gzipped.
 * @type {Record<string, string[]>}
 */
const BUNDLES = {
  board: ['00', '01', '02', '03', '04', '05', '06', '07', '08', '09', '10'],
  history: ['11', '12'],
  fast: ['13', '14', '16'],
  tic_tac_chec: ['15'],
  online: ['18'],
};

/** The program that is the finished game. */
const GAME = 'game';

const PACKAGE = path.join(WORK, 'bundles');
const STAND_INS = 'scripts/site/stand_ins';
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

/**
 * Makes a package of a stand-in. Cargo takes it only if it has the version that is locked.
 * @param {string} file
 */
function writeStandIn(file) {
  const name = path.basename(file, '.rs');
  const locked = read('Cargo.lock').match(`\nname = "${name}"\nversion = .*`);
  if (!locked) throw new Error(`there is a stand-in for ${name}, which is not in Cargo.lock`);
  const folder = path.join(WORK, 'stand_ins', name);
  write(path.join(folder, 'Cargo.toml'), `[package]${locked[0]}\nedition = "2024"\n`);
  write(path.join(folder, 'src/lib.rs'), read(`${STAND_INS}/${file}`));
}

function writePackage() {
  fs.readdirSync(path.join(ROOT, STAND_INS)).forEach(writeStandIn);
  write(path.join(PACKAGE, 'Cargo.toml'), read('scripts/site/bundles.toml'));
  // Cargo adds this package to its copy of the lock file, and keeps every version in it.
  fs.copyFileSync(path.join(ROOT, 'Cargo.lock'), path.join(PACKAGE, 'Cargo.lock'));
  Object.keys(BUNDLES).forEach(writeBundle);
  // Cargo would go on building a bundle that is no longer listed.
  for (const name of fs.readdirSync(path.join(PACKAGE, 'src/bin'))) {
    if (!(name in BUNDLES)) fs.rmSync(path.join(PACKAGE, 'src/bin', name), { recursive: true });
  }
}

/** @returns {string} a setting for Cargo, so that no panic's message tells where the site was built */
function withoutPaths() {
  const crates = path.join(process.env.CARGO_HOME ?? path.join(os.homedir(), '.cargo'), 'registry/src');
  const flags = [path.resolve(ROOT), crates].map((folder) => `--remap-path-prefix=${folder}=`);
  return `target.${TARGET}.rustflags=${JSON.stringify(flags)}`;
}

/**
 * Brings every program up to date.
 * @param {string} bindgen the program that makes a module of what Cargo has built
 * @returns {string[]} the path of each, which `.js` or `.wasm.gzip` completes
 */
export function buildBundles(bindgen) {
  writePackage();
  const [built, bound] = [path.join(WORK, 'target'), path.join(WORK, 'wasm')];
  const build = ['build', '--release', '--target', TARGET, '--target-dir', built, '--config', withoutPaths()];
  execFileSync('cargo', build, { cwd: PACKAGE, stdio: 'inherit' });
  // Built apart, so that no other board carries the weight of online play.
  execFileSync('cargo', [...build, '--bin', GAME, '--bin', 'online', '--features', 'online'], { cwd: PACKAGE, stdio: 'inherit' });
  return [...Object.keys(BUNDLES), GAME].map((name) => {
    const program = path.join(built, TARGET, 'release', `${name}.wasm`);
    const last = fs.statSync(path.join(bound, `${name}.js`), { throwIfNoEntry: false });
    if (!last || [program, bindgen].some((file) => last.mtimeMs <= fs.statSync(file).mtimeMs)) {
      execFileSync(bindgen, [program, bound], { stdio: 'inherit' });
    }
    return path.join(bound, name);
  });
}
