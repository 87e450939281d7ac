import type { VNode } from 'preact';
import { Page } from '../Page.tsx';
import { returnTo, type Route } from '../route.ts';
import { handInText } from './HandIn.tsx';
import { openHandInDialog } from './HandInDialog.tsx';

/** For a game that was left before it had been handed in. */
export async function open({ query }: Route): Promise<VNode> {
  const dialog = await openHandInDialog(query.get('result') ?? '', () => returnTo('#/'));
  return <Page title={handInText()}>{dialog}</Page>;
}
