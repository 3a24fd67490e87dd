// Runs before a page's own scripts. A time limit runs out only when a test calls endTimeLimits(),
// so a busy machine fails no test, and no test waits for a limit.
{
  const LONG = 10_000; // milliseconds: every limit is longer than this, and every other wait shorter
  const NEVER = 2 ** 31 - 1;
  const { setTimeout, clearTimeout } = window;
  const limits = new Map();
  window.setTimeout = (action, delay, ...values) => {
    const id = setTimeout(action, delay >= LONG ? NEVER : delay, ...values);
    if (delay >= LONG) limits.set(id, action);
    return id;
  };
  window.clearTimeout = (id) => {
    limits.delete(id);
    clearTimeout(id);
  };
  window.endTimeLimits = () => {
    const actions = [...limits.values()];
    limits.clear();
    for (const action of actions) action();
    return actions.length;
  };
}
