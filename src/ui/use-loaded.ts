import { useLayoutEffect, useState } from 'preact/hooks';

/** The answer of `load`, which runs again when an input changes. The old answer stays until the new one is there. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Value | undefined {
  const [outcome, setOutcome] = useState<{ value?: Value; failure?: unknown }>({});
  useLayoutEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setOutcome({ value }),
      (failure: unknown) => isWanted && setOutcome({ failure }),
    );
    return () => void (isWanted = false);
  }, inputs);
  if (outcome.failure) throw outcome.failure;
  return outcome.value;
}
