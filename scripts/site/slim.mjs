// Making a board's scripts lighter to download. No name is changed and no two lines are joined.

import path from 'node:path';

import { read } from './project.mjs';

/** An import from a file in the same folder, which is the only kind that the board's scripts have. */
const IMPORT = /^import \{.*\} from '\.\/(.*)';\n/gm;

/**
 * @param {string} script one in which no string holds a comment or a line end
 * @returns {string} the same, without its documentation, its lines of comment or its indentation
 */
export function slim(script) {
  return script.replace(/\/\*\*.*?\*\/ ?/gs, '').replace(/^\s*(\/\/.*)?\n|^ +/gm, '');
}

/**
 * @param {string} file a module, whose imports have no top-level name in common
 * @param {Set<string>} [seen]
 * @returns {string} one module that is all that it imports, and then itself
 */
export function joined(file, seen = new Set()) {
  if (seen.has(file)) return '';
  seen.add(file);
  const script = read(file).replace(/^export /gm, '');
  return script.replace(IMPORT, (_, name) => joined(path.join(path.dirname(file), name), seen));
}
