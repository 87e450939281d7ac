import type { VNode } from 'preact';
import { baryonById, BARYONS } from './baryons.ts';
import { BaryonCard } from './drawings/BaryonCard.tsx';
import './physics.css';
import { COLOURS } from './quarks.ts';
import { t } from './texts/physics.ts';

/** The twelve cards, filled in for those that the player has won with. */
export function Collection({ prizes }: { prizes: string[] }): VNode {
  const won = BARYONS.filter(({ id }) => prizes.includes(id));
  return (
    <section class="baryon-collection">
      <h3>{t.collection(won.length, BARYONS.length)}</h3>
      <ul class="baryon-cards">
        {BARYONS.map((baryon) => {
          const isWon = won.includes(baryon);
          return (
            <li key={baryon.id} class={isWon ? 'won' : undefined}>
              <BaryonCard baryon={baryon} colours={isWon ? COLOURS : []} />
              <span class="unseen">{isWon ? t.collected : t.notCollected}</span>
            </li>
          );
        })}
      </ul>
      <p class="soft">{t.twins(baryonById('lambda').symbol, baryonById('sigma-zero').symbol)}</p>
    </section>
  );
}
