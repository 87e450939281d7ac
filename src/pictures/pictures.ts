/** What a card shows: a picture, or with no `url` its name as text. */
export interface Face {
  name: string;
  url?: string;
  /** The name's language, where it is not the app's. */
  lang?: string;
  /** Set where twins are unlike. Each side has its own colour and mark. */
  side?: Side;
  /** The group's other side. */
  twin?: Face;
  /** Whether a picture has its name written under it. */
  showsName?: boolean;
  /** Whether the name is said when the card turns. */
  speaks?: boolean;
  /** Set for a photo whose name is only for screen readers. */
  isUnnamed?: boolean;
  /** The media id of a recording, which is played when the card turns. */
  sound?: string;
  /** A listening card shows only that it can be heard. Its `words` are for the device's voice. */
  listening?: { words?: string };
}

export type Side = 0 | 1;

/** What a card on this side of the face's group shows. */
export function sideOf(face: Face, side: Side): Face {
  return side ? (face.twin ?? face) : face;
}

/** For a picture of a deck or a portrait. Any other comes by `import url from 'picture:name'`. */
export function pictureUrl(name: string): string {
  return `pictures/${name}.svg`;
}

export function isPhoto({ url }: Face): boolean {
  return !!url?.startsWith('blob:');
}

/** Kept, so that the browser has each picture at hand when a card first shows it. */
const preloaded = new Map<string, HTMLImageElement>();

/** One at a time, since reading a drawing takes the browser some milliseconds, and a tap may come between two. */
export async function preload(faces: readonly Face[]): Promise<void> {
  for (const url of faces.flatMap((face) => [face.url, face.twin?.url])) {
    if (!url || url.startsWith('data:') || preloaded.has(url)) continue;
    const image = Object.assign(new Image(), { src: url });
    preloaded.set(url, image);
    await new Promise((resolve) => (image.onload = image.onerror = resolve));
  }
}
