import type { ComponentChildren, VNode } from 'preact';
import { type Face, isPhoto } from '../pictures/pictures.ts';
import './card-face.css';
import { FittedText } from './FittedText.tsx';
import { Icon } from './Icon.tsx';
import './tile.css';

interface CardFaceProps {
  face: Face;
  /** Whether the picture needs its name for a screen reader, as nothing around it says it. */
  isNamed?: boolean;
  /** Whether the picture is out of play, so that a saved game can show before it has been read. */
  canWait?: boolean;
  /** Drawn over the face. */
  children?: ComponentChildren;
}

/** A picture, a text or both. It fills its positioned parent, of any size, and takes its corners. */
export function CardFace({ face, isNamed, canWait, children }: CardFaceProps): VNode {
  const { name, url, lang, side, showsName } = face;
  if (face.listening) {
    return (
      <span class="face listening" role={isNamed ? 'img' : undefined} aria-label={isNamed ? name : undefined}>
        <Icon name="sound" />
        {children}
      </span>
    );
  }
  const hasText = !url || showsName;
  return (
    <span class={url && hasText ? 'face captioned' : 'face'} data-side={side}>
      {url && (
        <img
          class={isPhoto(face) ? 'face-picture photo' : 'face-picture'}
          loading={canWait ? 'lazy' : undefined}
          src={url}
          alt={isNamed && !hasText ? name : ''}
          draggable={false}
        />
      )}
      {hasText && <FittedText text={name} lang={lang} />}
      {children}
    </span>
  );
}

/** A face on a square card of its own, for previews. Sized by the font. */
export function FaceTile(props: CardFaceProps): VNode {
  return (
    <span class="tile">
      <CardFace {...props} />
    </span>
  );
}
