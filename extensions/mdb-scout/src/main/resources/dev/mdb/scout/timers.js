// For the length of one action, counts the short timers that it starts, such as a search box's delay.
(() => {
  const {setTimeout: set, clearTimeout: clear} = window;
  const pending = new Set();
  let generation = 0;
  const counted = (task, delay, ...rest) => {
    // A timer that renews itself is a clock, and not an effect.
    if (typeof task !== 'function' || delay > 1500 || generation > 1) return set.call(window, task, delay, ...rest);
    const next = generation + 1;
    const id = set.call(window, function (...given) {
      pending.delete(id);
      generation = next;
      try {
        return task.apply(this, given);
      } finally {
        generation = 0;
      }
    }, delay, ...rest);
    pending.add(id);
    return id;
  };
  const uncounted = id => {
    pending.delete(id);
    clear.call(window, id);
  };
  window.setTimeout = counted;
  window.clearTimeout = uncounted;
  return {
    pending: () => pending.size,
    end() {
      if (window.setTimeout === counted) window.setTimeout = set;
      if (window.clearTimeout === uncounted) window.clearTimeout = clear;
    },
  };
})()
