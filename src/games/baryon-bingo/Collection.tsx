import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { baryonById, BARYONS } from './baryons.ts';
import './collection.css';
import { BaryonCard } from './drawings/BaryonCard.tsx';
import { twinsText } from './names.ts';
import { COLOURS } from './quarks.ts';

/** The twelve cards, filled in for those that the player has won with. */
export function Collection({ prizes }: { prizes: string[] }): VNode {
  const won = BARYONS.filter(({ id }) => prizes.includes(id));
  return (
    <section class="baryon-collection">
      <h3>{t`Baryons collected: ${{ count: won.length }} of ${{ of: BARYONS.length }}`}</h3>
      <ul class="baryon-cards">
        {BARYONS.map((baryon) => {
          const isWon = won.includes(baryon);
          return (
            <li key={baryon.id} class={isWon ? 'won' : undefined}>
              <BaryonCard baryon={baryon} colours={isWon ? COLOURS : []} />
              <span class="unseen">{isWon ? t`Collected` : t`Not collected yet`}</span>
            </li>
          );
        })}
      </ul>
      <p class="soft">{twinsText(baryonById('lambda'))}</p>
    </section>
  );
}
