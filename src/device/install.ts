import { signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

const offered = signal<InstallPrompt | null>(null);

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offered.value = event as InstallPrompt;
});
addEventListener('appinstalled', () => (offered.value = null));

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
export const isApple =
  /iPad|iPhone/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

const isInstalled =
  (navigator as { standalone?: boolean }).standalone === true || matchMedia('(display-mode: standalone)').matches;

/** How the app can get onto the home screen from here: by the browser's own prompt, by Apple's steps, or not. */
export function installWay(): 'prompt' | 'steps' | null {
  if (isInstalled || !isSecureContext) return null;
  if (offered.value) return 'prompt';
  return isApple ? 'steps' : null;
}

export function promptInstall(): void {
  offered.value?.prompt().catch(() => {});
  // A prompt can be shown only once.
  offered.value = null;
}
