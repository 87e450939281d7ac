import type { VNode } from 'preact';
import { Page, Section } from '../Page.tsx';
import { replaceRoute } from '../route.ts';
import { t as home } from '../texts/home.ts';
import { t } from '../texts/people.ts';
import { PlayerList } from './PlayerList.tsx';

function Players(): VNode {
  return (
    <Page title={home.players} class="players">
      <Section title={t.whoIsHere}>
        <PlayerList onChosen={() => replaceRoute('#/')} />
      </Section>
    </Page>
  );
}

export const open = (): VNode => <Players />;
