import { t } from '@lingui/core/macro';
import camera from 'picture:camera';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { DECKS } from '../../../pictures/decks.ts';
import { builtInFace } from '../../../pictures/faces.ts';
import { loadPhoto, type Photo } from '../../../decks/photos.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { pictureUrl } from '../../../pictures/pictures.ts';
import { CardFace } from '../../../ui/CardFace.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { FileButton } from '../../parts/FileButton.tsx';
import { AdjustButton } from '../photos/AdjustButton.tsx';
import { SoundField } from '../sounds/SoundField.tsx';
import type { SideDraft } from './side-draft.ts';

interface SideFieldProps {
  side: 0 | 1;
  draft: SideDraft;
  onChange(draft: SideDraft): void;
  onFile(file: File): void;
  onAdjusted(photo: Photo): void;
}

const PICTURES = Object.values(DECKS).flat();

export function SideField({ side, draft, onChange, onFile, onAdjusted }: SideFieldProps): VNode {
  const { text, lang, sound, take, picture, photo } = draft;
  const id = useId();
  const [isChoosing, setChoosing] = useState(false);
  const builtIn = PICTURES.find((name) => name === picture);
  const photoUrl = useLoaded(async () => photo && (await loadPhoto(photo))?.image, [photo?.id]);
  const url = (photo && photoUrl) ?? (builtIn && pictureUrl(builtIn));

  function dropPicture(): void {
    onChange({ text, lang, sound, take });
    document.getElementById(id)!.focus();
  }

  return (
    <div class="side-field" role="group" aria-labelledby={`${id}-label`}>
      <span class="side" aria-hidden="true">
        <CardFace
          face={{ name: text.slice(0, 200), lang, side, url, listening: sound && !text && !url ? {} : undefined }}
        />
      </span>
      <div class="labelled">
        <label id={`${id}-label`} for={id}>
          {side ? t`Second side` : t`First side`}
        </label>
        <input
          id={id}
          class="field"
          dir="auto"
          lang={lang}
          autocomplete="off"
          autocapitalize="off"
          autofocus={!side}
          placeholder={builtIn && builtInFace(builtIn).name}
          value={text}
          onInput={({ currentTarget }) => onChange({ ...draft, text: currentTarget.value })}
        />
      </div>
      <div class="buttons">
        <FileButton accept="image/*" onPick={([file]) => onFile(file!)}>
          <img src={camera} alt="" />
          {t`Photo`}
        </FileButton>
        <button type="button" class="button" aria-expanded={isChoosing} onClick={() => setChoosing(!isChoosing)}>
          <img src={pictureUrl('fox')} alt="" />
          {t`Picture`}
        </button>
        {photo && <AdjustButton name={text || t`Photo`} photo={photo} onChange={onAdjusted} />}
        {picture && <button type="button" class="button" onClick={dropPicture}>{t`Text only`}</button>}
      </div>
      <SoundField
        sound={take?.blob ?? sound}
        onChange={(next) => onChange({ ...draft, sound: next?.id, take: next })}
      />
      {isChoosing && (
        <Choice
          title={t`Picture`}
          hideTitle
          look="pictures"
          options={PICTURES.map((value) => ({
            value,
            label: builtInFace(value).name,
            picture: <img src={pictureUrl(value)} alt="" />,
          }))}
          value={picture}
          onChange={(name) => onChange({ text, lang, sound, take, picture: name })}
        />
      )}
    </div>
  );
}
