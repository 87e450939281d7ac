import type { VNode } from 'preact';
import { games } from '../../../games/index.ts';
import type { Kit } from '../../../games/kit.ts';
import { gameTally, type Tally } from '../../../rewards/tally.ts';
import { readResults } from '../../../storage/results.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Section } from '../../Page.tsx';
import { finalState } from '../final-state.ts';

interface SectionsProps {
  tally: Tally;
  kits: Record<string, Kit>;
}

/** Games that share one measure of memory get one section, for their games together. */
export function Memories({ tally: { sample }, kits }: SectionsProps): VNode {
  const played = useLoaded(async () => {
    const results = await readResults(sample.map(({ id }) => id));
    return sample.flatMap(({ seat, at }, index) => {
      const result = results[index];
      const kit = result && kits[result.game]!;
      const state = kit?.Memory && finalState(kit.rules, result!);
      return state ? [{ Memory: kit.Memory!, game: { state, seat, finishedAt: at } }] : [];
    });
  }, [sample]);
  return (
    <>
      {[...new Set(played?.map(({ Memory }) => Memory))].map((Memory) => (
        <Memory games={played!.filter((one) => one.Memory === Memory).map(({ game }) => game)} />
      ))}
    </>
  );
}

export function Collections({ tally, kits }: SectionsProps): VNode {
  return (
    <>
      {games.map(({ id, name }) => {
        const { Collection } = kits[id]!;
        return (
          Collection &&
          gameTally(tally, id).games > 0 && (
            <Section title={name()}>
              <Collection prizes={gameTally(tally, id).prizes} />
            </Section>
          )
        );
      })}
    </>
  );
}
