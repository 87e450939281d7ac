import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { List } from '../../../decks/lists/read.ts';
import { type Answer, ListReader } from '../../../decks/lists/reader.ts';
import type { ListDraft } from './list-draft.ts';

type Asked = Pick<ListDraft, 'source' | 'choices'>;

export interface Reading {
  reader: ListReader;
  /** The latest, which stays until the next is there. */
  shown?: Asked & { answer: Answer<List> };
  isCurrent: boolean;
  /** How much of the file has been unpacked. */
  share?: number;
}

/** Has the worker read the list again whenever it changes. Changes made meanwhile are read together. */
export function useList({ source, choices }: Asked): Reading {
  const [reader] = useState(() => new ListReader());
  const [shown, setShown] = useState<Reading['shown']>();
  const [share, setShare] = useState<number>();
  const isBusy = useRef(false);
  const isCurrent = shown?.source === source && shown.choices === choices;

  useLayoutEffect(() => () => reader.close(), []);
  useLayoutEffect(() => {
    if (isCurrent || isBusy.current) return;
    isBusy.current = true;
    void reader.read(source, choices, setShare).then((answer) => {
      isBusy.current = false;
      setShare(undefined);
      setShown({ source, choices, answer });
    });
  }, [source, choices, shown]);

  return { reader, shown, isCurrent, share };
}
