// Builds target/book. scripts/book runs this, and names mdBook and wasm-bindgen in the environment.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

import { buildBundles } from './bundles.mjs';
import { compareData } from './compare.mjs';
import { contents, cover, summary } from './contents.mjs';
import { withLiveBoard } from './live.mjs';
import { ROOT, SITE, WORK, read, write } from './project.mjs';
import { joined, slim } from './slim.mjs';
import { SourcePages } from './sources.mjs';

/**
 * @param {string} from a file or folder
 * @param {string} to
 * @param {(file: string) => boolean} [filter]
 */
function copy(from, to, filter = () => true) {
  fs.cpSync(path.resolve(ROOT, from), to, { recursive: true, filter });
}

/**
 * Makes the folder that mdBook works in: the pages of docs/, as the site should have them.
 * @param {string} book
 * @param {SourcePages} sources
 */
function prepare(book, sources) {
  fs.rmSync(book, { recursive: true, force: true });
  const put = (/** @type {string} */ file, /** @type {string} */ text) => write(path.join(book, 'src', file), text);
  for (const { file } of contents().flatMap((part) => part.pages)) {
    put(file, sources.link(withLiveBoard(file, read(`docs/${file}`))));
  }
  put('index.md', sources.link(cover()));
  put('compare.md', read('docs/site/compare.html'));
  put('SUMMARY.md', summary());
  copy('docs/figures', path.join(book, 'src/figures'), (file) => !file.endsWith('.frame'));
  copy('docs/site/theme', path.join(book, 'theme'));
  for (const file of ['book.toml', 'book.css', 'live.css', 'compare.css']) copy(`docs/site/${file}`, path.join(book, file));
}

/** @param {string[]} programs the paths of the programs, without their extensions */
function assemble(programs) {
  const [book, sources] = [path.join(WORK, 'book'), new SourcePages()];
  prepare(book, sources);
  const env = { ...process.env, MDBOOK_LOG: 'warn' };
  execFileSync(process.env.MDBOOK ?? 'mdbook', ['build', book, '--dest-dir', SITE], { stdio: 'inherit', env });
  const isForMdbook = (/** @type {string} */ file) => /[\\/](theme|book\.\w+|live\.css|(compare|cover|source)\.(css|html)|play\.html)$/.test(file);
  const isJoined = (/** @type {string} */ file) => /[\\/]board[\\/]\w+\.js$/.test(file);
  copy('docs/site', path.join(SITE, 'site'), (file) => !isForMdbook(file) && !isJoined(file));
  write(path.join(SITE, 'site/board/start.js'), slim(joined('docs/site/board/start.js')));
  for (const file of ['live.js', 'board.js']) write(path.join(SITE, 'site', file), slim(read(`docs/site/${file}`)));
  copy('docs/site/play.html', path.join(SITE, 'play.html'));
  for (const program of programs) {
    const to = path.join(SITE, 'site/wasm', path.basename(program));
    copy(`${program}.wasm.gzip`, `${to}.wasm.gzip`);
    write(`${to}.js`, slim(read(`${program}.js`)));
  }
  write(path.join(SITE, 'site/stages.json'), JSON.stringify(compareData()));
  sources.writeTo(SITE);
}

try {
  assemble(buildBundles(process.env.BINDGEN ?? 'bindgen'));
  console.error(`The site is in ${path.relative(ROOT, SITE)}.`);
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
