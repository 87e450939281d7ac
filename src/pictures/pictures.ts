/** What a card shows. */
export interface Face {
  name: string;
  url: string;
}

/** For a picture of a deck or a portrait. Any other comes by `import url from 'picture:name'`. */
export function pictureUrl(name: string): string {
  return `pictures/${name}.svg`;
}

export function isPhoto({ url }: Face): boolean {
  return url.startsWith('data:');
}

/** Kept, so that the browser has each picture at hand when a card first shows it. */
const preloaded = new Map<string, HTMLImageElement>();

/** One at a time, since reading a drawing takes the browser some milliseconds, and a tap may come between two. */
export async function preload(faces: readonly Face[]): Promise<void> {
  for (const face of faces) {
    if (isPhoto(face) || preloaded.has(face.url)) continue;
    const image = Object.assign(new Image(), { src: face.url });
    preloaded.set(face.url, image);
    await new Promise((resolve) => (image.onload = image.onerror = resolve));
  }
}
