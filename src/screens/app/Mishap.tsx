import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { pictureUrl } from '../../pictures/pictures.ts';

/** Stands in for a screen that could not be shown. */
export function Mishap(): VNode {
  return (
    <main class="message">
      <img src={pictureUrl('snail')} alt="" />
      <div role="alert">
        <h1>{t`This screen did not open. Your saved games are safe.`}</h1>
      </div>
      <div class="message-buttons">
        <button type="button" class="button honey" onClick={() => location.reload()}>
          {t`Reload`}
        </button>
        <a class="button" href="#/">
          {t`Home`}
        </a>
      </div>
    </main>
  );
}
