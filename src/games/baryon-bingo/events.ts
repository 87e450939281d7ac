import { listText } from '../../language/format.ts';
import type { Company, GameEvent } from '../kit.ts';
import type { FalseCall } from './hand.ts';
import type { Quark } from './quarks.ts';
import { type BingoView, hasHeadStart } from './table.ts';
import { names } from './texts/names.ts';
import { t } from './texts/play.ts';

export function wordsFor({ colour, flavour }: Quark): string {
  return names.call(colour, flavour);
}

export function reasonFor({ why, quark }: FalseCall): string {
  if (why === 'has-colour') return t.hasColour(quark.colour);
  return why === 'slot-full' ? t.slotFull(quark.flavour) : t.noSlot(quark.flavour);
}

/** The first call also tells each person their card, which they need before they can answer it. */
function callEvent(view: BingoView, quark: Quark, { seats }: Company): GameEvent {
  const words = wordsFor(quark);
  const notes = seats.flatMap(({ name, bot }, seat) => {
    const { id, flavours } = view.hands[seat]!.baryon;
    const card =
      view.calls === 1 && !bot ? [t.cardIs(name, names.baryons[id], listText(flavours.map(names.flavour)))] : [];
    return hasHeadStart(view, seat) ? [t.canUse(name), ...card] : card;
  });
  return { sound: 'call', speak: words, announce: notes.length ? `${words}. ${notes.join(' ')}` : words };
}

export function events(before: BingoView, after: BingoView, company: Company): GameEvent[] {
  const found: GameEvent[] = [];
  if (after.call && after.calls > before.calls) found.push(callEvent(after, after.call.quark, company));
  after.hands.forEach(({ held, falseCall }, seat) => {
    const { name } = company.seats[seat]!;
    const was = before.hands[seat]!;
    if (held.length > was.held.length) {
      const claim = t.claimed(name, wordsFor(held.at(-1)!), held.length);
      const isComplete = after.phase !== 'calling';
      found.push(
        isComplete ? { sound: 'match', announce: `${claim} ${t.complete(name)}` } : { sound: 'claim', announce: claim },
      );
    }
    if (falseCall && !was.falseCall) {
      const why = t.falseCall(name, reasonFor(falseCall));
      const { returned } = falseCall;
      found.push({ sound: 'miss', announce: returned ? `${why} ${t.returned(wordsFor(returned))}` : why });
    }
  });
  return found;
}
