/**
 * To set a timer, druid reads the clock, adds the wait, and reads the clock again. If the deadline
 * has passed by then, it panics. So its clock, `Date.now`, stands still for as long as the program
 * is running, and never goes back. The stages read `performance.now`, which is left alone.
 */
export function holdClockSteady() {
  /** @type {number | undefined} */
  let held;
  Date.now = () => {
    if (held === undefined) {
      held = Math.floor(performance.timeOrigin + performance.now());
      queueMicrotask(() => (held = undefined));
    }
    return held;
  };
}
