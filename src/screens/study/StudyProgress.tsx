import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { decimalText } from '../../language/format.ts';
import { localeOf } from '../../language/language.ts';
import { noonOf } from '../../storage/days.ts';
import { dayText, today } from '../../study/days.ts';
import { type Overview, overviewOf } from '../../study/overview.ts';
import { ALL_DECKS } from '../../study/plans.ts';
import { readStudies } from '../../study/read.ts';
import { Section } from '../Page.tsx';
import { Chart } from '../parts/Chart.tsx';
import { useStored } from '../use-stored.ts';
import { wakeVoices } from '../voices.ts';
import { EntryList } from './EntryList.tsx';
import './study-progress.css';
import { studyLink, studyText } from './words.ts';

const timeOf = (day: number): number => noonOf(dayText(day)).getTime();
const whole = (count: number): string => decimalText(count, 0);

function Known({ weeks }: Pick<Overview, 'weeks'>): VNode {
  const title = t`Words known`;
  const dots = weeks.map(({ known }, x) => ({ x, y: known }));
  const top = 10 * Math.ceil(Math.max(1, ...dots.map(({ y }) => y)) / 10);
  const plot = { dots, line: dots, from: timeOf(weeks[0]!.day), to: timeOf(weeks.at(-1)!.day) };
  return (
    <figure>
      <figcaption class="row-title">
        {title}: {whole(weeks.at(-1)!.known)}
      </figcaption>
      <Chart title={title} plot={plot} ticks={[0, top / 2, top]} write={whole} />
    </figure>
  );
}

function Coming({ coming }: Pick<Overview, 'coming'>): VNode {
  const weekday = new Intl.DateTimeFormat(localeOf(), { weekday: 'short' });
  return (
    <figure>
      <figcaption class="row-title">
        {t({ message: 'Coming due', comment: 'Words to repeat on each of the next days' })}
      </figcaption>
      <ol class="coming-due">
        {coming.map((count, ahead) => (
          <li style={{ '--share': count / Math.max(1, ...coming) }}>
            <small class="soft">{weekday.format(timeOf(today() + ahead))}</small> <i /> <b>{whole(count)}</b>
          </li>
        ))}
      </ol>
    </figure>
  );
}

export function StudyProgress({ player }: { player: string }): VNode | null {
  const overview = useStored(async () => overviewOf(await readStudies(player), today()), [player]);
  if (!overview) return null;
  const { weeks, coming, hardest } = overview;
  const due = coming[0]!;
  return (
    <Section title={studyText()}>
      <div class="weeks">
        <Known weeks={weeks} />
        <Coming coming={coming} />
        {hardest.length > 0 && (
          <figure>
            <figcaption class="row-title">{t`Hardest words`}</figcaption>
            <EntryList
              rows={hardest.map(({ entry, memory }) => ({
                entries: [entry],
                figure: `${whole(memory!.grade!.wrongDays)}×`,
              }))}
            />
          </figure>
        )}
      </div>
      {due > 0 && (
        <a class="button study-due" href={studyLink(ALL_DECKS, player)} onClick={wakeVoices}>
          {plural(due, { one: '# due to study', other: '# due to study' })}
        </a>
      )}
    </Section>
  );
}
