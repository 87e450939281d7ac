import type { BearPaperTexts } from './paper.ts';

export const bearPaper: BearPaperTexts = {
  rules: [
    'Misch die Karten und leg sie verdeckt in Reihen aus. Die Punkte auf einer Karte zeigen, wie viele es von ihr gibt.',
    'Bist du dran, deck zwei Karten auf. Sind sie verschieden, dreh sie wieder um, und es geht reihum weiter.',
    'Sind sie gleich und liegt keine weitere davon auf dem Tisch, nimm sie und spiel weiter.',
    'Liegen noch welche verdeckt, wähle. Nehmen: Behalte die offenen Karten und spiel weiter. Riskieren: Deck noch eine auf. Passt sie, geht es genauso weiter; sonst werden alle umgedreht, und dein Zug endet.',
    'Zusammen genommene Karten zählen: zwei 2 Punkte, drei 5, vier 10. Leg sie jeweils als offenen Stapel ab.',
    'Eine Karte ohne Zwilling ist ein Hindernis. Deckst du sie auf, kommt sie aus dem Spiel, deine anderen Karten werden umgedreht, und dein Zug endet.',
    'Das Spiel ist aus, wenn höchstens noch Hindernisse liegen. Die meisten Punkte gewinnen.',
  ],
};
