import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isolated } from '../../language/texts.ts';
import { packResult } from '../../sending/hand-in.ts';
import { NEAR_CODE } from '../../sending/link.ts';
import { type Desk, nameFrom, openDesk, sign, signedAs } from '../../sending/signing.ts';
import type { Player } from '../../storage/formats.ts';
import { readResults } from '../../storage/results.ts';
import { players } from '../../storage/shelves.ts';
import { Switch } from '../../ui/Choice.tsx';
import { NameBox } from '../people/NameBox.tsx';
import { Parcel } from './Parcel.tsx';
import { wrap } from './wrap.ts';

function HandInDialog({ desk, player, onClose }: { desk: Desk; player: Player; onClose(): void }): VNode {
  const [typed, setTyped] = useState(desk.name);
  const [isCorrection, setCorrection] = useState(false);
  const [name, before] = [nameFrom(typed), isolated(desk.name)];
  const signed = useMemo(() => (name ? signedAs(desk, name, isCorrection) : undefined), [name, isCorrection]);
  const wrapped = useMemo(() => signed && wrap(packResult(signed, player), name), [signed]);
  useLayoutEffect(() => void (signed && sign(desk, signed)), [signed]);
  return (
    <Parcel title={t`Show this to your teacher`} wrapped={wrapped} longestCode={NEAR_CODE} onClose={onClose}>
      <NameBox player={player} typed={typed} onType={setTyped} />
      {!name && <p role="status">{t`Type your name to get your code.`}</p>}
      {name && desk.name && name !== desk.name && (
        <Switch label={t`I am ${before}, and only correct my name`} on={isCorrection} onChange={setCorrection} />
      )}
      {name && !signed && <p role="status">{t`${before} has handed in this game. Play your own, and hand that in.`}</p>}
      {signed && signed.first !== desk.game && <p>{t`Your first game is the one that counts.`}</p>}
    </Parcel>
  );
}

export async function openHandInDialog(id: string, onClose: () => void): Promise<VNode> {
  const [game] = await readResults([id]);
  const player = players.get(game?.players[0]);
  if (!game || !player)
    return <p class="problem" role="alert">{t`This result is no longer here, or has no review.`}</p>;
  return <HandInDialog desk={await openDesk(game)} player={player} onClose={onClose} />;
}
