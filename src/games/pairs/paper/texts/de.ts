import type { PairsPaperTexts } from './paper.ts';

export const pairsPaper: PairsPaperTexts = {
  layOut: (rows, columns) =>
    `Misch die Karten und leg sie verdeckt in ${rows} Reihen zu je ${columns} aus. Wer am jüngsten ist, beginnt.`,
  rules: [
    'Bist du dran, deck zwei Karten so auf, dass alle sie sehen.',
    'Zwillinge? Behalte das Paar, und du bist noch einmal dran.',
    'Keine Zwillinge? Dreh beide an ihrem Platz wieder um. Dann geht es reihum weiter.',
    'Sind alle Karten weg, gewinnt, wer die meisten Paare hat. Bei Gleichstand gewinnt ihr gemeinsam.',
    'Du spielst allein? Zähl deine Züge und versuch es nächstes Mal mit weniger.',
  ],
};
