const APOSTROPHES = /[’‘ʼʻ′`´＇]/g;
/** Soft hyphens, joiners, marks of direction and the like. Tag characters stay: they tell one flag from another. */
const INVISIBLE = /(?![\u{e0020}-\u{e007f}])\p{Default_Ignorable_Code_Point}/gu;

/** Texts that differ only in the shape of an apostrophe or in invisible marks have the same plain form. */
export function plainForm(text: string): string {
  return text.replace(INVISIBLE, '').replace(APOSTROPHES, "'").trim().normalize();
}
