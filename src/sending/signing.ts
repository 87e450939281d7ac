import { tidy } from '../decks/entry.ts';
import { digest } from '../games/random.ts';
import { isSameName } from '../language/names.ts';
import { charactersOf } from '../storage/characters.ts';
import type { Signature } from '../storage/class-formats.ts';
import { LONGEST_NAME, type Marks, type Play, type Result } from '../storage/formats.ts';
import { recentRows } from '../storage/history.ts';
import { KINDS } from '../storage/kinds.ts';
import { edited, putting, readAll } from '../storage/records.ts';
import { nameNote, savesOf } from '../storage/removing.ts';
import { notes } from '../storage/shelves.ts';
import { type Change, write } from '../storage/writing.ts';
import { marksOf } from './packing.ts';

/** Who hands a game in. A whole class may play from one player's seat, so a pupil is a name given at that seat. */

export const nameFrom = (typed: string): string => charactersOf(tidy(typed)).slice(0, LONGEST_NAME).join('').trim();

/** The name that was last given from this player's seat. */
export const rememberedName = (player: string | undefined): string => notes.get(nameNote(player ?? ''))?.value ?? '';

export function rememberName(player: string, name: string): void {
  if (name !== rememberedName(player)) void notes.put({ id: nameNote(player), value: name });
}

/** How things stood when Hand in was opened. Typing a name changes what is stored, but not this. */
export interface Desk {
  game: Result;
  /** The player's finished games of the lesson, the earliest first. */
  games: Result[];
  signatures: Signature[];
  /** The name that the box begins with. */
  name: string;
}

const sentOf = ({ purpose }: Play): { lesson?: string; name?: string } => (purpose?.kind === 'sent' ? purpose : {});

/** `recent` are the player's results, the latest first, and `signatures` all from their seat. */
export function deskOf(game: Result, recent: readonly Result[], signatures: Signature[]): Desk {
  const others = recent.filter((one) => one.id !== game.id && sentOf(one).lesson === sentOf(game).lesson);
  const games = [...others.reverse(), game].sort((a, b) => a.finishedAt - b.finishedAt);
  const name = signatures.find(({ result }) => result === game.id)?.name ?? rememberedName(game.players[0]!);
  return { game, games, signatures, name };
}

export async function openDesk(game: Result): Promise<Desk> {
  const player = game.players[0]!;
  const [rows, signatures] = await Promise.all([
    recentRows(player, game.game, Infinity),
    readAll(KINDS.signatures, `${player}/`),
  ]);
  return deskOf(
    game,
    rows.map(({ result }) => result),
    signatures,
  );
}

/** A corrected name keeps its pupil, and the name that it was is free for somebody else. */
function pupilNamed({ game, signatures }: Desk, name: string): string {
  const known = signatures.find((signature) => isSameName(signature.name, name));
  let pupil = `${game.players[0]!.slice(0, 40)}-${digest(name.toLowerCase()).toString(36)}`;
  while (signatures.some((signature) => signature.pupil === pupil)) pupil += 'x';
  return known?.pupil ?? pupil;
}

const signerOf = ({ signatures }: Desk, { id }: Result): string | undefined =>
  signatures.find(({ result }) => result === id)?.pupil;

/** Whose game it is taken for: who handed it in, else who was named at its start, else who played the one before. */
function ownerOf(desk: Desk, game: Result): string | undefined {
  const [{ name }, before] = [sentOf(game), desk.games[desk.games.indexOf(game) - 1]];
  return signerOf(desk, game) ?? (name ? pupilNamed(desk, name) : before && ownerOf(desk, before));
}

/** Nothing while the pupil who played this game has handed in none of the lesson's. */
export function signatureOf(desk: Desk): Signature | undefined {
  const owner = ownerOf(desk, desk.game);
  return desk.signatures.find(({ pupil, result }) => pupil === owner && desk.games.some(({ id }) => id === result));
}

export interface Signed extends Pick<Signature, 'pupil' | 'name'> {
  /** Their first game, which is the one that counts. */
  first: Result;
  marks: Marks;
}

/** Nothing if the game has been handed in by somebody else: another pupil needs a game of their own. */
export function signedAs(desk: Desk, name: string, isCorrection = false): Signed | undefined {
  const pupil = pupilNamed(desk, isCorrection ? desk.name : name);
  if ((signerOf(desk, desk.game) ?? pupil) !== pupil) return undefined;

  const isTheirs = (game: Result): boolean => game === desk.game || (ownerOf(desk, game) ?? pupil) === pupil;
  const first = desk.games.find(isTheirs)!;
  // That the seat has seen the deal says nothing about this pupil if another sat there first.
  const isAfterAnother =
    first !== desk.games[0] ||
    savesOf(first.players[0]!).some(
      (save) =>
        save.steps &&
        !save.result &&
        sentOf(save).lesson === sentOf(first).lesson &&
        !isSameName(sentOf(save).name ?? name, name),
    );
  const marks = { ...marksOf(first), ...(isAfterAnother && { seen: undefined }) };
  return { pupil, name, first, marks };
}

/** Stores whose games these are. Each call for one desk replaces the one before, so a name can be typed bit by bit. */
export function sign(desk: Desk, { pupil, name, first }: Signed): Promise<void> {
  const player = desk.game.players[0]!;
  const own = desk.signatures.filter((signature) => signature.pupil === pupil);
  const signatures = [...new Set([first.id, ...own.map(({ result }) => result)])].map((result) => {
    const before = own.find((signature) => signature.result === result);
    return edited(before, { player, result, pupil, name });
  });
  rememberName(player, name);
  return write([
    ...desk.games.map(({ id }): Change => [`${KINDS.signatures.prefix}${player}/${id}`]),
    ...[...desk.signatures, ...signatures].flatMap((signature) => putting(KINDS.signatures, signature)),
  ]);
}
