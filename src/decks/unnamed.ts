/** In every language, since the name is stored in the one that was on screen when the photo was added. */
const STAND_IN = /^(photo|foto|fotoğraf|zdjęcie|фото|(ال)?صورة|फ़ोटो|写真|照片|사진)[\s\d]*$/i;

/** "Photo 3" tells two photos apart for a screen reader, but is nothing to write under one or to say. */
export const isStandInName = (name: string): boolean => STAND_IN.test(name.normalize());
