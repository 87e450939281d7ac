import type { PairsPaperTexts } from './paper.ts';

export const pairsPaper: PairsPaperTexts = {
  layOut: (rows, columns) =>
    `Mélange les cartes et pose-les face cachée en ${rows} rangées de ${columns}. Le plus jeune commence.`,
  rules: [
    'À ton tour, retourne deux cartes pour que tout le monde les voie.',
    'Elles sont pareilles ? Garde la paire et rejoue.',
    'Sinon, remets-les face cachée à leur place. C’est au suivant.',
    'Quand il n’y a plus de cartes, qui a le plus de paires gagne. En cas d’égalité, la victoire est partagée.',
    'Tu joues en solo ? Compte tes coups et essaie d’en faire moins la prochaine fois.',
  ],
};
