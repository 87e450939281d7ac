import { t } from '@lingui/core/macro';
import printer from 'picture:printer';
import type { VNode } from 'preact';
import type { Game, Kit } from '../../games/kit.ts';
import type { Choices } from '../../session/deal.ts';
import type { Pool } from '../../storage/pool-format.ts';
import { Cover } from '../../ui/Cover.tsx';
import { Section } from '../Page.tsx';
import { linkTo } from '../route.ts';

interface HowItWorksProps {
  game: Game;
  kit: Kit;
  choices: Choices;
  /** The kept cards that have been chosen, of which more can be printed. */
  pool?: Pool;
  hasPrint: boolean;
}

/** The rules in pictures, and the ways to play without this table. */
export function HowItWorks({ game, kit, choices, pool, hasPrint }: HowItWorksProps): VNode {
  const cards = pool && { with: pool.deck!.id, [game.sizeKey]: pool.size, deal: pool.deal };
  return (
    <Section title={t`How it works`}>
      <kit.Lesson open={choices.open} team={choices.team} options={choices.options} />
      <div class="buttons">
        {game.extras?.map((extra) => (
          <a class="button" href={linkTo(extra.path)}>
            <Cover of={extra.cover} />
            {extra.name()}
          </a>
        ))}
        {kit.loadPaper && hasPrint && (
          <a class="button" href={linkTo('print', { game: game.id, ...cards })}>
            <img src={printer} alt="" />
            {t`Print cards`}
          </a>
        )}
      </div>
    </Section>
  );
}
