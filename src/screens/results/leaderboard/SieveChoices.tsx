import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { type Period, PERIODS } from '../../../storage/periods.ts';
import { changeSetting, setting } from '../../../storage/settings.ts';
import { Switch } from '../../../ui/Choice.tsx';
import { Menu } from '../../../ui/Picker.tsx';

const PERIOD_NAMES = { all: msg`All time`, month: msg`This month`, week: msg`This week` };

interface SieveChoicesProps {
  period: Period;
  /** Whether the board shows more than one player. */
  isShared: boolean;
  onPeriod(period: Period): void;
}

/** Which of a board's rows are shown. */
export function SieveChoices({ period, isShared, onPeriod }: SieveChoicesProps): VNode {
  return (
    <div class="board-sieve">
      <Menu
        title={t({ message: 'Period', comment: 'A span of time: this week, this month or all time' })}
        value={period}
        onChange={(value) => onPeriod(value as Period)}
        options={PERIODS.map((value) => ({ value, label: t(PERIOD_NAMES[value]) }))}
      />
      {isShared && (
        <Switch
          label={t`Each player’s best only`}
          on={setting('bestOnly')}
          onChange={(on) => changeSetting('bestOnly', on)}
        />
      )}
    </div>
  );
}
