import { useState } from 'preact/hooks';
import { today } from '../device/today.ts';
import { language } from '../language/language.ts';
import { storedChanges } from '../storage/writing.ts';
import { useLoaded } from '../ui/use-loaded.ts';

/**
 * The one way to read from storage. It reads again after a change in any window, in another language, and on a new day.
 * A screen that was opened with a `first` answer has that until then.
 */
export function useStored<Value>(
  read: () => Promise<Value>,
  inputs: readonly unknown[] = [],
  first?: Value,
): Value | undefined {
  const all = [...inputs, storedChanges.value, language.value, today.value];
  const [allAtFirst] = useState(all);
  const isAsFirst = first !== undefined && all.every((input, place) => input === allAtFirst[place]);
  const loaded = useLoaded(async () => (isAsFirst ? undefined : { value: await read() }), all);
  return loaded ? loaded.value : first;
}
