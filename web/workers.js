// Workers that run the game's own module, each on one job at a time.

// Enough for each kind of job, so that a long review does not hold up the AI's next shot.
const MOST_WORKERS = 8;
// Most cancelled jobs are short, and waiting for one costs less than a new worker.
const GRACE_MILLISECONDS = 200;

const waiting = [];
const workers = new Set();
const held = new Map();
let module, script;

// A copy of a script and of all that it imports. By the time that a worker is wanted, the host may
// have a newer build in place of this one, or be out of reach.
function hold(name) {
  const copy = async () => {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
    let text = await response.text();
    for (const [line, other] of [...text.matchAll(/^import .* from ["']\.\/([\w.]+)/gm)]) {
      text = text.replace(line, line.replace(`./${other}`, await hold(other)));
    }
    return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  };
  if (!held.has(name)) held.set(name, copy());
  return held.get(name);
}

export async function useModule(compiling) {
  [module, script] = await Promise.all([compiling, hold("worker.js")]);
  return module;
}

// Called in a worker.
export const tellPage = (news) => postMessage({ news });

export class Job {
  constructor(request, onNews) {
    Object.assign(this, { request, onNews, ended: new Promise((resolve) => (this.end = resolve)) });
    waiting.push(this);
    shareOut();
  }

  answer() {
    return this.ended;
  }

  cancel() {
    this.onNews = () => {};
    this.end();
    if (waiting.includes(this)) waiting.splice(waiting.indexOf(this), 1);
    setTimeout(() => [...workers].filter((worker) => worker.job === this).forEach(dismiss), GRACE_MILLISECONDS);
  }
}

function shareOut() {
  const free = () => [...workers].filter((worker) => !worker.job);
  for (const worker of free().filter((worker) => worker.isReady)) {
    worker.job = waiting.shift();
    if (worker.job) worker.postMessage({ request: worker.job.request });
  }
  while (free().length < waiting.length && workers.size < MOST_WORKERS) hire();
}

function hire() {
  const worker = new Worker(script, { type: "module" });
  worker.onmessage = ({ data }) => {
    if (data.news) return worker.job.onNews(data.news);
    worker.job?.end(data.answer);
    [worker.job, worker.isReady] = [undefined, true];
    shareOut();
  };
  // A worker that cannot start fails a job too, so that nobody waits for ever.
  worker.onerror = () => {
    (worker.job ?? waiting.shift())?.end();
    dismiss(worker);
  };
  worker.postMessage({ module });
  workers.add(worker);
}

function dismiss(worker) {
  worker.terminate();
  workers.delete(worker);
  shareOut();
}
