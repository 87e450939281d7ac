import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Page, Section } from '../Page.tsx';
import { replaceRoute } from '../route.ts';
import { PlayerList } from './PlayerList.tsx';

function Players(): VNode {
  return (
    <Page title={t`Players`} class="players">
      <Section title={t`Who is here?`}>
        <PlayerList onChosen={() => replaceRoute('#/')} />
      </Section>
    </Page>
  );
}

export const open = (): VNode => <Players />;
