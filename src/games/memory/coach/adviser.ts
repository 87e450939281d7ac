import type { Advice } from './situation.ts';
import type { Question } from './thinker.ts';

type Answer = Advice[] | undefined;

let worker: Worker | undefined;
const callers = new Set<Adviser>();
/** The worker answers in the order that it was asked. */
const waiting: ((answer: Answer) => void)[] = [];

function stop(): void {
  worker?.terminate();
  worker = undefined;
  for (const answer of waiting.splice(0)) answer(undefined);
}

function start(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<Advice[]>) => started === worker && waiting.shift()!(data);
  started.onerror = (event) => {
    event.preventDefault();
    if (started === worker) stop();
  };
  return started;
}

/** One caller's line to the worker. All share one worker, which ends with its memory when the last has left. */
export class Adviser {
  /** Gives no answer if the worker cannot start, fails, or is ended first. */
  ask(question: Question): Promise<Answer> {
    callers.add(this);
    return new Promise((resolve) => {
      waiting.push(resolve);
      try {
        (worker ??= start()).postMessage(question);
      } catch {
        stop();
      }
    });
  }

  leave(): void {
    callers.delete(this);
    if (!callers.size) stop();
  }
}
