import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { builtInFace } from '../../pictures/faces.ts';
import { PORTRAITS } from '../../pictures/portraits.ts';
import { COLOURS } from '../../pictures/portraits.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { PhotoButton } from './PhotoButton.tsx';
import type { Picking } from '../parts/use-picking.ts';
import { portraitOf } from '../people/portrait.ts';
import type { DraftProps } from './draft-props.ts';

const COLOUR_NAMES = {
  orange: msg`orange`,
  green: msg`green`,
  blue: msg`blue`,
  purple: msg`purple`,
  pink: msg`pink`,
  yellow: msg`yellow`,
  teal: msg`teal`,
  red: msg`red`,
  grey: msg`grey`,
};

export function Looks({ draft, change, pick }: DraftProps & Pick<Picking, 'pick'>): VNode {
  return (
    <>
      <Choice
        title={t`Picture`}
        look="pictures"
        value={draft.photo ? '' : draft.picture}
        onChange={(picture) => change({ picture, photo: undefined })}
        options={[
          ...PORTRAITS.map((picture) => ({
            value: picture as string,
            label: builtInFace(picture).name,
            picture: <Avatar of={portraitOf({ ...draft, picture, photo: undefined })} />,
          })),
          ...(draft.photo ? [{ value: '', label: t`Photo`, picture: <Avatar of={portraitOf(draft)} /> }] : []),
        ]}
      >
        <PhotoButton pick={pick} onPhoto={(photo) => change({ photo })} />
      </Choice>
      <Choice
        title={t`Colour`}
        look="pictures"
        value={draft.colour}
        onChange={(colour) => change({ colour })}
        options={Object.entries(COLOURS).map(([colour, paint]) => ({
          value: colour,
          label: t(COLOUR_NAMES[colour as keyof typeof COLOURS]),
          picture: <i class="swatch" style={{ background: paint }} />,
        }))}
      />
    </>
  );
}
