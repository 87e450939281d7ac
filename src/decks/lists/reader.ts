import type { Media } from '../../storage/media.ts';
import type { Source } from './file.ts';
import type { Choices, List } from './read.ts';
import type { Reason } from './refusal.ts';

type Question = { choices: Choices } | { file: string };
/** Without a `source`, it is about the last one. */
export type Request = Question & { id: number; source?: Source };
export type Answer<Value> = { value: Value } | { refusal: Reason | 'stopped' };
export type Reply = { id: number } & (Answer<unknown> | { share: number });

interface Caller {
  resolve(answer: Answer<unknown>): void;
  onProgress?(share: number): void;
}

/** The page's line to the worker that reads lists. */
export class ListReader {
  private worker?: Worker;
  private opened?: Source;
  private readonly waiting = new Map<number, Caller>();
  private nextId = 0;
  private isClosed = false;

  read(source: Source, choices: Choices, onProgress?: Caller['onProgress']): Promise<Answer<List>> {
    return this.ask(source, { choices }, onProgress);
  }

  /** A picture or a sound of a package. */
  unpack(source: Source, file: string): Promise<Answer<Media>> {
    return this.ask(source, { file });
  }

  /** Ends the work and frees its memory. The next question starts afresh. */
  stop(refusal: Reason | 'stopped' = 'stopped'): void {
    this.worker?.terminate();
    this.worker = this.opened = undefined;
    for (const { resolve } of this.waiting.values()) resolve({ refusal });
    this.waiting.clear();
  }

  /** For good, so that a late question starts no worker that nobody would end. */
  close(): void {
    this.isClosed = true;
    this.stop();
  }

  private start(): Worker {
    if (this.worker) return this.worker;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const caller = this.waiting.get(data.id);
      if ('share' in data) return caller?.onProgress?.(data.share);
      this.waiting.delete(data.id);
      caller?.resolve(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.worker) this.stop('noReader');
    };
    return (this.worker = worker);
  }

  private ask<Value>(source: Source, question: Question, onProgress?: Caller['onProgress']): Promise<Answer<Value>> {
    if (this.isClosed) return Promise.resolve({ refusal: 'stopped' });
    const id = this.nextId++;
    this.start().postMessage({
      ...question,
      id,
      source: source === this.opened ? undefined : source,
    } satisfies Request);
    this.opened = source;
    return new Promise((resolve) => this.waiting.set(id, { resolve: resolve as Caller['resolve'], onProgress }));
  }
}
