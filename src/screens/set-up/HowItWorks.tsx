import { t } from '@lingui/core/macro';
import printer from 'picture:printer';
import type { VNode } from 'preact';
import type { Game, Kit } from '../../games/kit.ts';
import type { Choices } from '../../session/deal.ts';
import { Cover } from '../../ui/Cover.tsx';
import { Section } from '../Page.tsx';
import { linkTo } from '../route.ts';

/** The rules in pictures, and the ways to play without this table. */
export function HowItWorks({ game, kit, choices }: { game: Game; kit: Kit; choices: Choices }): VNode {
  return (
    <Section title={t`How it works`}>
      <kit.Lesson open={choices.open} team={choices.team} />
      <div class="buttons">
        {game.extras?.map((extra) => (
          <a class="button" href={linkTo(extra.path)}>
            <Cover of={extra.cover} />
            {extra.name()}
          </a>
        ))}
        {kit.loadPaper && (
          <a class="button" href={linkTo('print', { game: game.id })}>
            <img src={printer} alt="" />
            {t`Print cards`}
          </a>
        )}
      </div>
    </Section>
  );
}
