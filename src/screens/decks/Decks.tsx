import type { VNode } from 'preact';
import { Page } from '../Page.tsx';

export const open = (): VNode => <Page title="Decks">{null}</Page>;
