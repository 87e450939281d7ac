import type { VNode } from 'preact';
import { loadPlainFaces } from '../../decks/faces.ts';
import type { Setup } from '../../games/game.ts';
import type { Game, Kit } from '../../games/kit.ts';
import type { Entry } from '../../storage/formats.ts';
import { Choice } from '../../ui/Choice.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';

interface OptionChoicesProps {
  game: Game;
  kit: Kit;
  options: Setup['options'];
  /** One of the deck's entries, if its sides can be chosen between. */
  example?: Entry;
  /** Leaves out the rows that paper does not show. */
  isForPaper?: boolean;
  onChange(options: Setup['options']): void;
}

/** A row for each of the game's further choices. */
export function OptionChoices({ game, kit, options, example, isForPaper, onChange }: OptionChoicesProps): VNode {
  const faces = useLoaded(() => loadPlainFaces({ entries: example ? [example] : [] }), [JSON.stringify(example)]);
  const isOnPaper = (key: string): boolean =>
    new Set(game.options![key]!.map((value) => game.sideOnCards?.({ options: { [key]: value } }))).size > 1;
  const rows = kit.optionRows?.(example && faces?.[0]).filter(({ key }) => !isForPaper || isOnPaper(key));
  return (
    <>
      {rows?.map(({ key, title, values }) => (
        <Choice
          key={key}
          title={title}
          look="pills"
          options={values}
          value={options?.[key] ?? game.options![key]![0]!}
          onChange={(value) => onChange({ ...options, [key]: value })}
        />
      ))}
    </>
  );
}
