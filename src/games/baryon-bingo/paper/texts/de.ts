import type { BingoPaperTexts } from './paper.ts';

export const bingoPaper: BingoPaperTexts = {
  rules: [
    'Legt die 72 Quarks in einen Beutel und bestimmt, wer ausruft. Alle anderen bekommen je eine Baryonenkarte.',
    'Wer ausruft, zieht blind ein Quark und nennt seine Farbe und seine Sorte.',
    'Du kannst es brauchen, wenn deine Karte ein freies Feld mit seinem Bild hat und noch kein Quark seiner Farbe.',
    'Wer zuerst „Bary!“ ruft und das Quark brauchen kann, legt es auf das Feld.',
    'Rufst du und kannst es nicht brauchen, gib dein neuestes Quark zurück und setz bei diesem Aufruf aus.',
    'Quarks, die niemand will oder die zurückkommen, legt ihr beiseite. Sie füllen den Beutel, wenn er leer ist.',
    'Ein rotes, ein grünes und ein blaues Quark ergeben ein Baryon. Ruf „Baryon Bingo!“, und du gewinnst.',
  ],
};
