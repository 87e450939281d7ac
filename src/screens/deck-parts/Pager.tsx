import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { localeOf } from '../../language/language.ts';
import { RoundButton } from '../../ui/Icon.tsx';
import { announce } from '../announce.ts';

export interface Paging {
  /** The place of the first item that is shown, and of the one after the last. */
  start: number;
  end: number;
  count: number;
  /** Goes round, so that the last page is one step before the first. */
  turn(by: number): void;
  rewind(): void;
}

export function usePaging(count: number, size: number): Paging {
  const [wanted, setWanted] = useState(0);
  const pages = Math.max(1, Math.ceil(count / size));
  const page = Math.min(wanted, pages - 1);
  return {
    start: page * size,
    end: Math.min(count, (page + 1) * size),
    count,
    turn: (by) => setWanted((page + by + pages) % pages),
    rewind: () => setWanted(0),
  };
}

function rangeText({ start, end, count }: Paging): string {
  const { format } = new Intl.NumberFormat(localeOf());
  const [first, last, all] = [format(start + 1), format(end), format(count)];
  return t`${first}–${last} of ${all}`;
}

/** Nothing if all fit on one page. */
export function Pager(paging: Paging): VNode | null {
  const { start, end, count, turn } = paging;
  const announced = useRef(start);
  useLayoutEffect(() => {
    if (announced.current !== start) announce(rangeText(paging));
    announced.current = start;
  }, [start]);
  if (end - start === count) return null;
  return (
    <div class="page-turner">
      <RoundButton icon="left" label={t`Previous page`} onClick={() => turn(-1)} />
      {rangeText(paging)}
      <RoundButton icon="right" label={t`Next page`} onClick={() => turn(1)} />
    </div>
  );
}
