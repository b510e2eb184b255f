// The project's files, and the stages among them.

import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** The finished site. */
export const SITE = path.join(ROOT, 'target/book');
/** Everything on the way to it. */
export const WORK = path.join(ROOT, 'target/site');

/**
 * A file of the project, with `\n` for its line ends whatever the checkout uses.
 * @param {string} file
 * @returns {string}
 */
export function read(file) {
  return fs.readFileSync(path.resolve(ROOT, file), 'utf8').replaceAll('\r\n', '\n');
}

/**
 * Writes a file, unless it holds that text already: by dates alone Cargo judges what to rebuild.
 * @param {string} file
 * @param {string} text
 */
export function write(file, text) {
  if (fs.existsSync(file) && fs.readFileSync(file, 'utf8') === text) return;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

/** @returns {string[]} the name of every stage that has its chapter, such as `03_valid_moves`, in order */
export function stages() {
  const files = fs.readdirSync(path.join(ROOT, 'examples')).filter((file) => /^\d\d_.*\.rs$/.test(file));
  const names = files.sort().map((file) => path.basename(file, '.rs'));
  return names.filter((name) => fs.existsSync(path.join(ROOT, 'docs', `${name}.md`)));
}

/**
 * @param {string} text
 * @returns {string} HTML that shows it, in an element or in a quoted attribute
 */
export function escape(text) {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
