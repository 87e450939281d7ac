import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Route } from '../route.ts';
import './decks.css';

/** Nothing if the query names a deck that is not here. */
async function openAsked(route: Route): Promise<VNode | undefined> {
  const { query } = route;
  const [shown, edited] = [query.get('deck'), query.get('edit')];
  if (shown) return (await import('./page/DeckPage.tsx')).openDeck(shown);
  if (edited) return (await import('./words/WordEditor.tsx')).openEditor(edited);
  if ([query.get('at'), query.get('new')].includes('photos'))
    return (await import('./photos/OwnPhotos.tsx')).openPhotos(route);
  if (query.has('new')) return (await import('./words/ListScreen.tsx')).openList(query.get('to'));
  return (await import('./Overview.tsx')).openOverview();
}

export async function open(route: Route): Promise<VNode> {
  const asked = await openAsked(route);
  return asked ?? (await import('./Overview.tsx')).openOverview(t`That deck is not on this device.`);
}
