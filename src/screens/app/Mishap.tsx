import type { VNode } from 'preact';
import { pictureUrl } from '../../pictures/pictures.ts';
import { t } from '../texts/home.ts';

/** Stands in for a screen that could not be shown. */
export function Mishap(): VNode {
  return (
    <main class="message">
      <img src={pictureUrl('snail')} alt="" />
      <div role="alert">
        <h1>{t.mishap}</h1>
      </div>
      <div class="message-buttons">
        <button type="button" class="button honey" onClick={() => location.reload()}>
          {t.reload}
        </button>
        <a class="button" href="#/">
          {t.home}
        </a>
      </div>
    </main>
  );
}
