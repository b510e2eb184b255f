// Setting two texts side by side.

/**
 * @template T
 * @typedef {[T | undefined, T | undefined]} Pair
 */

/**
 * Pairs the items of a longest common subsequence. Between two such pairs, what is left over on
 * one side is paired with what is left over on the other, as far as it goes.
 * @template T
 * @param {T[]} left
 * @param {T[]} right
 * @param {(a: T, b: T) => boolean} [isSame]
 * @returns {Pair<T>[]} every item of both, in order
 */
export function align(left, right, isSame = (a, b) => a === b) {
  // How many items are common to `left` from i on and `right` from j on.
  const common = Array.from({ length: left.length + 1 }, () => new Uint32Array(right.length + 1));
  for (let i = left.length - 1; i >= 0; i -= 1) {
    for (let j = right.length - 1; j >= 0; j -= 1) {
      common[i][j] = isSame(left[i], right[j]) ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  /** @type {Pair<T>[]} */
  const pairs = [];
  const isMatch = (/** @type {number} */ i, /** @type {number} */ j) => i < left.length && j < right.length && isSame(left[i], right[j]);
  for (let [i, j] = [0, 0]; i < left.length || j < right.length; ) {
    const [fromI, fromJ] = [i, j];
    while ((i < left.length || j < right.length) && !isMatch(i, j)) {
      if (j === right.length || (i < left.length && common[i + 1][j] >= common[i][j + 1])) i += 1;
      else j += 1;
    }
    const [gone, come] = [left.slice(fromI, i), right.slice(fromJ, j)];
    while (gone.length || come.length) pairs.push([gone.shift(), come.shift()]);
    if (isMatch(i, j)) pairs.push([left[i++], right[j++]]);
  }
  return pairs;
}

/**
 * @param {string | undefined} text
 * @returns {string[]}
 */
export function lines(text) {
  return text === undefined ? [] : text.trimEnd().split('\n');
}

/**
 * @param {string} left a snapshot
 * @param {string} right another
 * @returns {Pair<string>[]} their frames, paired by step
 */
export function alignFrames(left, right) {
  const frames = (/** @type {string} */ text) => text.split(/^(?=> )/m).map((frame) => frame.trimEnd());
  return align(frames(left), frames(right), (a, b) => lines(a)[0] === lines(b)[0]);
}

/**
 * @param {Pair<string>} frames
 * @returns {Pair<string>} the frames, with their diagrams only if those differ
 */
export function withoutSameDiagram([left, right]) {
  const diagram = /(?:\n[1-8@ ] .*)+/;
  const isSame = left?.match(diagram)?.[0] === right?.match(diagram)?.[0];
  return isSame ? [left?.replace(diagram, ''), right?.replace(diagram, '')] : [left, right];
}
