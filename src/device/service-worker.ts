import { Workbox } from 'workbox-window';
import { offline, update } from './offline.ts';

const HOUR = 3_600_000;

async function isPrecached(): Promise<boolean> {
  return !!(await caches.match('./index.html', { ignoreSearch: true }));
}

/** A browser may clear the cache and keep the worker, which never fills it again. Only a new worker does. */
async function repair(registration: ServiceWorkerRegistration): Promise<void> {
  const { ok } = await fetch('./sw.js', { cache: 'no-store' });
  if (!ok) return;
  await registration.unregister();
  update.value = 'applied';
}

function watchForReleases(registration: ServiceWorkerRegistration): void {
  // Workbox stops listening after one late update, so the registration itself is watched.
  const noteWaiting = (): void => {
    if (registration.waiting && navigator.serviceWorker.controller) update.value = 'waiting';
  };
  const followInstall = (): void => registration.installing?.addEventListener('statechange', noteWaiting);
  registration.addEventListener('updatefound', followInstall);
  followInstall();
  noteWaiting();

  // No timer runs for this, so that an idle app sleeps: coming back to it, or an hour of using it, asks.
  let askedAt = Date.now();
  const ask = (): void => {
    askedAt = Date.now();
    registration.update().catch(() => {});
  };
  document.addEventListener('visibilitychange', () => document.visibilityState === 'visible' && ask());
  addEventListener('online', ask);
  for (const use of ['click', 'keydown', 'hashchange'])
    addEventListener(use, () => Math.abs(Date.now() - askedAt) > HOUR && ask());
}

export async function startServiceWorker(): Promise<void> {
  const { serviceWorker } = navigator;
  let hadController = !!serviceWorker.controller;
  serviceWorker.addEventListener('controllerchange', () => {
    if (hadController) update.value = 'applied';
    hadController = true;
    offline.value = 'ready';
  });
  if (!hadController) offline.value = 'loading';

  const registration = await new Workbox('./sw.js').register();
  if (!registration) throw new Error('The browser gave no service worker');
  watchForReleases(registration);
  if (!registration.active) return;
  if (await isPrecached()) offline.value = 'ready';
  else await repair(registration).catch(() => {});
}
