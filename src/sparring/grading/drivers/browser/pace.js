// Runs in the page's own world, before the page. Its timers then fire only when the driver moves the clock, so the
// machine's load changes nothing. No verdict comes from here: it decides only when the driver looks.
(() => {
  const nativeFetch = fetch.bind(window);
  const nativeFrame = requestAnimationFrame.bind(window);
  const timers = new Map();
  const requests = new Map();
  let now = 0;
  let serial = 0;
  let started = 0;

  sessionStorage.clear();
  for (const clock of [Date, performance]) {
    const start = clock.now();
    clock.now = () => start + now;
  }

  function schedule(run, delay, repeats) {
    const wait = Math.max(1, Number(delay) || 0);
    timers.set(++serial, { run, due: now + wait, every: repeats && wait });
    return serial;
  }
  window.setTimeout = (run, delay, ...rest) => schedule(() => run(...rest), delay);
  window.setInterval = (run, delay, ...rest) => schedule(() => run(...rest), delay, true);
  window.requestAnimationFrame = (run) => schedule(() => run(performance.now()), 16);
  window.clearTimeout = window.clearInterval = window.cancelAnimationFrame = (id) => void timers.delete(id);

  window.fetch = async (resource, options) => {
    const number = String(++started);
    const request = new Request(resource, options);
    request.headers.set('x-request-number', number);
    const reply = nativeFetch(request);
    const received = reply.then((response) => response.clone().arrayBuffer()).catch(() => {});
    requests.set(number, received.then(() => requests.delete(number)));
    await received;
    return reply;
  };

  async function tasks(count) {
    const { port1, port2 } = new MessageChannel();
    for (let done = 0; done < count; done += 1) {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    }
    port1.close();
  }

  async function advance(milliseconds) {
    const end = now + milliseconds;
    for (let fired = 0; fired < 500; fired += 1) {
      await tasks(4);
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
      if (!timer || timer.due > end) break;
      now = timer.due;
      if (timer.every) timer.due += timer.every;
      else timers.delete(id);
      try {
        timer.run();
      } catch (error) {
        reportError(error);
      }
    }
    now = end;
  }

  async function frame() {
    for (const animation of document.getAnimations()) {
      if (animation.playbackRate && Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
    }
    // A dialog's close event, among others, waits for a real frame.
    await new Promise(nativeFrame);
    await tasks(4);
  }

  // Waits for the requests with these numbers, or for all if given null. Returns the numbers of those still open.
  async function pace(milliseconds, numbers) {
    const awaited = () => [...requests].filter(([number]) => numbers?.includes(number) ?? true).map(([, end]) => end);
    for (let round = 0; round < 10; round += 1) {
      await Promise.all(awaited());
      const before = started;
      await advance(round ? Math.min(milliseconds, 50) : milliseconds);
      const scheduled = serial;
      await frame();
      if (started === before && serial === scheduled) break;
    }
    return [...requests.keys()];
  }
  Object.defineProperty(window, '__pace', { value: pace });
})();
