import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * The answer of `load`, which runs again when an input changes. The old answer stays until the new one is there. The
 * signal tells long work that its answer is no longer wanted.
 */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Value | undefined {
  const [outcome, setOutcome] = useState<{ value?: Value; failure?: unknown }>({});
  useLayoutEffect(() => {
    const loading = new AbortController();
    const { signal } = loading;
    load(signal).then(
      (value) => signal.aborted || setOutcome({ value }),
      (failure: unknown) => signal.aborted || setOutcome({ failure }),
    );
    return () => loading.abort();
  }, inputs);
  if (outcome.failure) throw outcome.failure;
  return outcome.value;
}
