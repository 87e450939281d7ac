import { counter } from '../../../language/language.ts';
import type { BearCoverTexts } from './cover.ts';
import type { BearPlayTexts } from './play.ts';

const count = counter('de');

export const bearCover: BearCoverTexts = {
  name: 'Bear in Mind',
  tagline: 'Nimm die Punkte oder riskier noch eine Karte.',
};

export const bearPlay: BearPlayTexts = {
  sizeTitle: 'Wie viele Karten?',
  decks: { small: 'Klein', full: 'Groß' },
  setOf: (face, size) => `${face}, ${size}er-Satz`,
  obstacle: (face) => `${face}, Hindernis`,
  taken: (face) => `${face}, genommen`,
  out: (face) => `${face}, aus dem Spiel`,
  take: 'Nehmen',
  takeFor: (points) => `jetzt ${count(points, 'Punkt', 'Punkte')}`,
  risk: 'Riskieren',
  riskFor: (points) => `für ${count(points, 'Punkt', 'Punkte')}`,
  riskForEven: (points, most) => `für ${points} oder gar ${most}`,
  takeKey: 'Die Punkte nehmen',
  riskKey: 'Noch eine Karte riskieren',
  choose: (points) => `${count(points, 'Punkt', 'Punkte')} nehmen oder noch eine Karte riskieren?`,
  risks: (name) => `${name} riskiert noch eine Karte.`,
  hitObstacle: 'Ein Hindernis beendet den Zug.',
  obstacleHint: 'Eine Karte ohne Zwilling ist ein Hindernis. Sie beendet deinen Zug.',
  lessonSets: 'Dreh zwei gleiche um. Die Punkte zeigen, wie viele es gibt.',
  lessonTake: 'Nimm zwei gleiche für 2 Punkte …',
  lessonRisk: '… oder riskier noch eine Karte. Drei bringen 5, vier bringen 10, eine falsche bringt nichts.',
  credit: 'Bear in Mind haben Alexander und Tim Sulim erfunden (soulim/bearinmind).',
};
