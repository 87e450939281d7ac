import { type Signal, signal } from '@preact/signals';
import type { DeckEntry } from '../decks/deck.ts';
import { newId } from '../storage/ids.ts';
import { KINDS } from '../storage/kinds.ts';
import { edited, putting, readRecords } from '../storage/records.ts';
import { players } from '../storage/shelves.ts';
import { now } from '../storage/stamps.ts';
import type { Answer, Question, Reply, Round, StudyLog, StudyRound, Way } from '../storage/study-formats.ts';
import { forgettingLogSummary } from '../storage/study-log.ts';
import { VERSION } from '../storage/version.ts';
import { type Change, write } from '../storage/writing.ts';
import { agendaOf, type Work } from './agenda.ts';
import { Asking } from './asking.ts';
import { stageOf } from './course.ts';
import { dayText, today } from './days.ts';
import { dueIn } from './due.ts';
import { ALL_DECKS, keepDirection, plansStored } from './plans.ts';
import { readCourses, readLearning, readStudies, type Studies } from './read.ts';
import { entriesForRound, newRound, next, withReply } from './round.ts';

/** Longer than any answer that is typed. */
export const LONGEST_TYPED = 400;

/** The question on the table. */
export interface Asked {
  question: Question;
  entry: DeckEntry;
  asking: Asking;
  way: Way;
  /** Fixes its options and tiles, so that a reload shows the same. */
  seed: string;
}

const progressOf = ({ asked, reply }: Round): number => 3 * asked + (reply ? 1 + Number(reply.isRight) : 0);

/** One player at one round. Each answer is stored in one write with the round that it leaves. */
export class Sitting {
  readonly round: Signal<Round>;
  private readonly askings = new Map<string, Asking>();
  private readonly openedOn = dayText(today());
  private log?: StudyLog;
  private answeredAt = performance.now();

  constructor(
    readonly player: string,
    readonly scope: string,
    readonly studies: Studies,
    round: Round,
    private stored?: StudyRound,
  ) {
    this.round = signal(this.playable(round));
  }

  askingOf({ deck, side }: Question): Asking | undefined {
    const [name, course] = [`${deck}/${side}`, this.studies.courses.find((one) => one.deck.id === deck)];
    if (course && !this.askings.has(name)) this.askings.set(name, new Asking(course.deck, side));
    return this.askings.get(name);
  }

  /** Without the entries that have been removed since. An answer that was left on show overnight is no fair start. */
  private playable(stored: Round): Round {
    const exists = (question: Question): boolean => !!this.askingOf(question)?.entry(question.entry);
    const [first] = stored.questions;
    const isOver = first && stored.reply && (stored.reply.day !== this.openedOn || !exists(first));
    const round = isOver ? next(stored) : stored;
    return { ...round, questions: round.questions.filter(exists), done: round.done.filter(exists) };
  }

  get asked(): Asked | undefined {
    const { id, asked, questions } = this.round.value;
    const [question] = questions;
    if (!question) return undefined;
    const asking = this.askingOf(question)!;
    const entry = asking.entry(question.entry)!;
    const { plan } = this.studies.courses.find(({ deck }) => deck === asking.deck)!;
    // A switch cannot type.
    const cannotType = players.get(this.player)?.scanning && (plan.way ?? 'type') === 'type';
    return { question, entry, asking, way: asking.way(entry, cannotType ? 'turn' : plan.way), seed: `${id}/${asked}` };
  }

  /** Later than every answer so far, whatever the clock says: a day's first Recall must stay its first. */
  private nextTime(): number {
    return Math.max(now(), 1 + (this.log?.answers.at(-1)?.at ?? 0), 1 + this.studies.learning.latest);
  }

  private logging(day: string, answer: Pick<Answer, 'at' | 'step' | 'isRight' | 'mixedWith'>): Change[] {
    const { player } = this;
    const { deck, entry, side } = this.round.peek().questions[0]!;
    const took = Math.round(performance.now() - this.answeredAt);
    this.answeredAt += took;
    const log = this.log?.day === day ? this.log : { player, day, id: newId(), answers: [] };
    const answers = [...log.answers, { deck, entry, side, took: Math.max(0, took), ...answer }];
    this.log = { ...log, version: VERSION, changedAt: now(), answers };
    const isOfToday = day === this.openedOn && day === dayText(today());
    return [...putting(KINDS.studyLogs, this.log), ...(isOfToday ? [] : [forgettingLogSummary(player)])];
  }

  store(round: Round, logged: Change[] = []): Promise<void> {
    this.stored = edited(this.stored, { player: this.player, deck: this.scope, round });
    const writing = write([...logged, ...putting(KINDS.studyRounds, this.stored)]);
    this.round.value = round;
    return writing;
  }

  private async reply(given: Omit<Reply, 'at' | 'day'>, other?: DeckEntry): Promise<void> {
    const round = this.round.peek();
    if (round.reply) return;
    const at = this.nextTime();
    const [day, { isRight }, { step }] = [dayText(today()), given, round.questions[0]!];
    const logged = this.logging(day, { at, step, isRight, ...(!isRight && other && { mixedWith: other.id }) });
    await this.store(withReply(round, { ...given, at, day }), logged);
  }

  choose(option: DeckEntry): Promise<void> {
    return this.reply({ isRight: option === this.asked!.entry, picked: option.id }, option);
  }

  write(typed: string): Promise<void> {
    const { asking, entry } = this.asked!;
    return this.reply({ isRight: asking.accepts(entry, typed), typed }, asking.ownerOf(typed));
  }

  /** The player's own word for it, after turning the card or giving up. */
  say(knewIt: boolean): Promise<void> {
    return this.reply({ isRight: knewIt });
  }

  async overrule(): Promise<void> {
    const round = this.round.peek();
    const { reply } = round;
    if (!reply?.typed || reply.isRight) return;
    const logged = this.logging(reply.day, { at: reply.at, step: 'overrule', isRight: true });
    await this.store(withReply(round, { ...reply, isRight: true }), logged);
  }

  async next(): Promise<void> {
    const round = this.round.peek();
    if (round.reply) await this.store(next(round));
    else if (round.questions[0]?.step === 'meet')
      await this.store(
        next(round),
        this.logging(dayText(today()), { at: this.nextTime(), step: 'meet', isRight: true }),
      );
  }

  /** Goes on from where another window has taken this round. */
  async catchUp(): Promise<void> {
    const [stored] = await readRecords(KINDS.studyRounds, [`${this.player}/${this.scope}`]);
    const own = this.round.peek();
    if (stored?.round?.id !== own.id || progressOf(stored.round) <= progressOf(own)) return;
    this.stored = stored;
    this.round.value = this.playable(stored.round);
  }
}

export async function readScope(player: string, scope: string): Promise<Studies> {
  if (scope === ALL_DECKS) return readStudies(player);
  const [learning, courses] = await Promise.all([readLearning(player), readCourses(player, [scope])]);
  return { learning, courses };
}

/** What is left of today, in one deck or in all. */
export function workIn(scope: string, studies: Studies): Work {
  if (scope === ALL_DECKS) {
    const all = dueIn(studies, today());
    return {
      due: all.filter((one) => stageOf(one) !== 'new'),
      fresh: all.filter((one) => stageOf(one) === 'new'),
      further: [],
    };
  }
  const [course] = studies.courses;
  return course ? agendaOf(studies.learning, course, today()) : { due: [], fresh: [], further: [] };
}

export interface Wish {
  /** The id of the round that was on show, which comes back even if it is finished. */
  shown?: unknown;
  wantsMore?: boolean;
}

/** The round that waits, or else a new one. Nothing if the deck is not here. */
export async function sitDown(
  player: string,
  scope: string,
  { shown, wantsMore }: Wish = {},
): Promise<Sitting | undefined> {
  await plansStored();
  const [studies, [stored]] = await Promise.all([
    readScope(player, scope),
    readRecords(KINDS.studyRounds, [`${player}/${scope}`]),
  ]);
  if (scope !== ALL_DECKS && !studies.courses.length) return undefined;
  for (const { deck, plan, side } of studies.courses)
    if (plan.side === undefined) void keepDirection(player, deck.id, side);
  const waiting = stored?.round && new Sitting(player, scope, studies, stored.round, stored);
  if (waiting && (waiting.asked || stored.round!.id === shown)) return waiting;
  const round = newRound(newId(), entriesForRound(workIn(scope, studies), wantsMore));
  const sitting = new Sitting(player, scope, studies, round, stored);
  // Any other would be dealt the same after a reload.
  if (wantsMore) void sitting.store(round);
  return sitting;
}
