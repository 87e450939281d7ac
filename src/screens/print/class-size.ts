import { notes } from '../../storage/shelves.ts';

const NOTE = 'page/print/class-size';
const USUAL_CLASS = '24';

/** As it was last typed on this device, since a class is as large next time. */
export const lastClassSize = (): string => notes.get(NOTE)?.value ?? USUAL_CLASS;

export function keepClassSize(typed: string): void {
  void notes.put({ id: NOTE, value: typed });
}
