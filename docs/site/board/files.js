// Uploads and downloads, which are all that a page has of a disk.

/** @type {{name: string, bytes: Uint8Array} | undefined} the last file that came in or went out */
let last;

/**
 * @param {string} name
 * @returns {Uint8Array | undefined}
 */
export function file(name) {
  return last?.name === name ? last.bytes : undefined;
}

/**
 * Lets the reader choose a file. It is read as bytes, because the program knows more encodings.
 * @param {number} most how many bytes are enough to show that it is too long
 * @param {(name: string) => void} open
 */
export function chooseFile(most, open) {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', async () => {
    const chosen = input.files?.[0];
    if (!chosen) return;
    // If it cannot be read, the program finds no such file, and says so.
    const buffer = await chosen.slice(0, most).arrayBuffer().catch(() => undefined);
    last = buffer && { name: chosen.name, bytes: new Uint8Array(buffer) };
    open(chosen.name);
  });
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array} view a part of the program's memory, which it will use again
 */
export function download(name, view) {
  last = { name, bytes: view.slice() };
  const href = URL.createObjectURL(new Blob([last.bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
