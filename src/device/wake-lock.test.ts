import { afterEach, expect, test, vi } from 'vitest';
import { keepAwake, mayLock } from './wake-lock.ts';

afterEach(() => void vi.unstubAllGlobals());

const grants = { request: async () => ({ release: async () => {} }) };
const refuses = { request: () => Promise.reject(new Error('Refused')) };
const iPad = (version: string) => `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/${version} Safari/605.1.15`;

test.each([
  [false, { wakeLock: grants, userAgent: iPad('17.6') }],
  [true, { wakeLock: refuses, userAgent: iPad('18.4') }],
  [true, { userAgent: iPad('18.4') }],
  [true, { wakeLock: grants, standalone: true, userAgent: iPad('18.3') }],
  [true, { wakeLock: grants, standalone: true, userAgent: 'Mozilla/5.0 (iPad; CPU OS 17_6 like Mac OS X)' }],
  [false, { wakeLock: grants, standalone: true, userAgent: iPad('18.4') }],
])('whether the screen may lock is %s on device %#', async (expected, device) => {
  vi.stubGlobal('navigator', device);
  vi.stubGlobal('document', Object.assign(new EventTarget(), { visibilityState: 'visible' }));
  mayLock.value = !expected;
  const stop = keepAwake();
  await vi.waitFor(() => expect(mayLock.value).toBe(expected), { interval: 1 });
  stop();
});
