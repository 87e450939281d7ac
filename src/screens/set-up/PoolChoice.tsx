import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Kit } from '../../games/kit.ts';
import { dotted } from '../../language/format.ts';
import type { Pool } from '../../storage/pool-format.ts';
import { remove } from '../../storage/removing.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Icon, RoundButton } from '../../ui/Icon.tsx';
import { guard } from '../lock/guard.tsx';

/** Older ones are found by their code. */
const MOST_SHOWN = 8;

interface PoolChoiceProps {
  kit: Kit;
  pools: Pool[];
  chosen: Pool | undefined;
  onChange(pool: Pool | undefined): void;
}

/** The sets of cards that have been printed or sent. Nothing until there is one. */
export function PoolChoice({ kit, pools, chosen, onChange }: PoolChoiceProps): VNode | null {
  if (!pools.length) return null;
  const nameOf = ({ deck, size, deal }: Pool): string => dotted(deck!.name, kit.sizeName(size), deal);
  const shown = pools.filter((pool, place) => place < MOST_SHOWN || pool.id === chosen?.id);
  return (
    <Choice
      title={t`Cards that you have handed out`}
      look="pills"
      value={chosen?.id ?? ''}
      onChange={(id) => onChange(pools.find((pool) => pool.id === id))}
      options={[
        ...shown.map((pool) => ({
          value: pool.id,
          label: nameOf(pool),
          picture: <kit.SizePicture size={pool.size} />,
        })),
        { value: '', label: t`New cards`, picture: <Icon name="restart" /> },
      ]}
    >
      {chosen && (
        <RoundButton
          icon="bin"
          label={t`Remove ${{ name: nameOf(chosen) }}`}
          onClick={() => guard(() => void remove('pools', chosen).then(() => onChange(undefined)))}
        />
      )}
    </Choice>
  );
}
