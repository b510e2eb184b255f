// Shows target/book to this computer alone. As a program, it takes the port.

import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

import { SITE } from './project.mjs';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.gzip': 'application/gzip',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/**
 * @param {string} url
 * @param {string} base
 * @returns {string} the site's file at that address; it throws if there is none
 */
function fileAt(url, base) {
  const address = decodeURIComponent(new URL(url, 'http://localhost').pathname).replace(/\/$/, '/index.html');
  const file = path.join(SITE, address.slice(base.length));
  if (address.startsWith(base) && file.startsWith(SITE + path.sep) && fs.statSync(file).isFile()) return file;
  throw new Error('not a file of the site');
}

/**
 * @param {number} port or 0 for any that is free
 * @param {string} [base] the path that the site is under
 * @returns {Promise<{server: http.Server, url: string}>}
 */
export function serve(port, base = '/') {
  const server = http.createServer((request, response) => {
    try {
      const file = fileAt(request.url ?? '', base);
      const [bytes, type] = [fs.readFileSync(file), TYPES[path.extname(file)] ?? 'text/plain'];
      response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-cache' }).end(bytes);
    } catch {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('There is no such page.\n');
    }
  });
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () => {
      const given = /** @type {import('node:net').AddressInfo} */ (server.address());
      resolve({ server, url: `http://127.0.0.1:${given.port}${base}` });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const port = process.argv[2];
  try {
    if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error('a port is a number up to 65535');
    console.log(`The book is at ${(await serve(Number(port))).url} until you press Ctrl+C.`);
  } catch (error) {
    console.error(`error: cannot serve on port ${port}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
