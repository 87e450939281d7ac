import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Route } from '../route.ts';
import './decks.css';

/** Nothing if the query names a deck that is not here. */
async function openAsked(query: URLSearchParams): Promise<VNode | undefined> {
  const [shown, edited] = [query.get('deck'), query.get('edit')];
  if (shown) return (await import('./page/DeckPage.tsx')).openDeck(shown);
  if (edited) return (await import('./words/WordEditor.tsx')).openEditor(edited);
  if (query.has('new')) return (await import('./words/ListScreen.tsx')).openList(query.get('to'));
  return (await import('./Overview.tsx')).openOverview(query);
}

export async function open({ query }: Route): Promise<VNode> {
  const asked = await openAsked(query);
  return asked ?? (await import('./Overview.tsx')).openOverview(query, t`That deck is not on this device.`);
}
