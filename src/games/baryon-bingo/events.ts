import { select, t } from '@lingui/core/macro';
import { listText } from '../../language/format.ts';
import type { Company, GameEvent } from '../kit.ts';
import type { Baryon } from './baryons.ts';
import type { FalseCall } from './hand.ts';
import { baryonName, flavourName, quarkName } from './names.ts';
import type { Quark } from './quarks.ts';
import { type BingoView, hasHeadStart } from './table.ts';

export function reasonFor({ why, quark: { colour, flavour } }: Pick<FalseCall, 'why' | 'quark'>): string {
  if (why === 'has-colour') return t`You already have ${select(colour, { red: 'red', green: 'green', other: 'blue' })}`;
  const name = flavourName(flavour);
  return why === 'slot-full' ? t`You need no more ${{ flavour: name }}` : t`Your card has no ${{ flavour: name }}`;
}

export function falseCallText(player: string, falseCall: FalseCall): string {
  const why = t`Not this one, ${player}. ${{ why: reasonFor(falseCall) }}.`;
  return falseCall.returned ? `${why} ${t`The ${{ quark: quarkName(falseCall.returned) }} goes back.`}` : why;
}

function cardText(player: string, card: Baryon): string {
  const [baryon, flavours] = [baryonName(card), listText(card.flavours.map(flavourName))];
  return t`${player} has the card ${baryon}: ${flavours}.`;
}

/** The first call also tells each person their card, which they need before they can answer it. */
function callEvent(view: BingoView, quark: Quark, { seats }: Company): GameEvent {
  const words = quarkName(quark);
  const notes = seats.flatMap(({ name: player, bot }, seat) => {
    const card = view.calls === 1 && !bot ? [cardText(player, view.hands[seat]!.baryon)] : [];
    return hasHeadStart(view, seat) ? [t`${player} can use it.`, ...card] : card;
  });
  return { sound: 'call', speak: words, announce: notes.length ? `${words}. ${notes.join(' ')}` : words };
}

export function events(before: BingoView, after: BingoView, company: Company): GameEvent[] {
  const found: GameEvent[] = [];
  if (after.call?.brokenOffAt === null && before.call?.brokenOffAt !== null) {
    found.push(callEvent(after, after.call.quark, company));
  }
  after.hands.forEach(({ held, falseCall }, seat) => {
    const player = company.seats[seat]!.name;
    const was = before.hands[seat]!;
    if (held.length > was.held.length) {
      const claim = t`${player} gets ${{ quark: quarkName(held.at(-1)!) }}: ${{ held: held.length }} of 3.`;
      const cheer = t`${player} has all three colours. Now shout Baryon Bingo!`;
      const isComplete = after.phase !== 'calling';
      found.push(isComplete ? { sound: 'match', announce: `${claim} ${cheer}` } : { sound: 'claim', announce: claim });
    }
    if (falseCall && !was.falseCall) found.push({ sound: 'miss', announce: falseCallText(player, falseCall) });
  });
  return found;
}
