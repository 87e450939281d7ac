import { useLayoutEffect, useRef } from 'preact/hooks';
import { type FileKind, kindOfFile } from './file-kind.ts';
import { linkTo, pushRoute, route } from './route.ts';

/** Takes a file that was picked or dropped in the wrong place to the screen that reads it. */

const PLACES: Record<FileKind, string> = {
  backup: linkTo('settings'),
  swap: linkTo('swap'),
  links: linkTo('get'),
  list: linkTo('decks', { new: 'words' }),
};

/** It waits only for the visit that it began, which the lock may hold up. */
let passed: { file: File; kind: FileKind; visit: unknown } | undefined;

export function pass(file: File, kind: FileKind): void {
  pushRoute(PLACES[kind]);
  passed = { file, kind, visit: route.peek() };
}

/** Whether the file is of another kind than is read `here`, and has been passed on. */
export async function passOn(file: File, here?: FileKind): Promise<boolean> {
  const kind = await kindOfFile(file);
  if (!kind || kind === here) return false;
  pass(file, kind);
  return true;
}

/** Hands over the files that are dropped anywhere on the page. */
export function useDrop(onFiles: (files: File[]) => void): void {
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useLayoutEffect(() => {
    function onDrag(event: DragEvent): void {
      const isOnPicker = (event.target as Partial<HTMLInputElement>).type === 'file';
      if (isOnPicker || !event.dataTransfer?.types.includes('Files')) return;
      // Otherwise the browser would leave the app to show the file.
      event.preventDefault();
      if (event.dataTransfer.files.length && event.type === 'drop') latest.current([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** For the screen that reads this kind: hands over a file that was passed to it, and those dropped on it. */
export function useIncomingFiles(kind: FileKind, onFiles: (files: File[]) => void): void {
  useDrop(onFiles);
  useLayoutEffect(() => {
    const waiting = passed;
    passed = undefined;
    if (waiting?.kind === kind && waiting.visit === route.peek()) onFiles([waiting.file]);
  }, []);
}
