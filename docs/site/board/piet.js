// Two things that piet's web backend gets wrong.

/** It puts every font's name in quotes, and "sans-serif" in quotes is a font that nobody has. */
function unquoteFonts() {
  const font = /** @type {PropertyDescriptor} */ (Object.getOwnPropertyDescriptor(CanvasRenderingContext2D.prototype, 'font'));
  Object.defineProperty(CanvasRenderingContext2D.prototype, 'font', {
    ...font,
    /** @param {string} value */
    set(value) {
      font.set?.call(this, value.replace(/"(system-ui|sans-serif|serif|monospace)"/, '$1, sans-serif'));
    },
  });
}

/** It complains of the alignment of every label, though none of ours asks for one. */
function hushAlignment() {
  const log = console.log;
  console.log = (...words) => words[0] === 'TextLayout alignment unsupported on web' || log(...words);
}

export function mendPiet() {
  unquoteFonts();
  hushAlignment();
}
