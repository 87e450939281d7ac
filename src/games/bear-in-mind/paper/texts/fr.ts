import type { BearPaperTexts } from './paper.ts';

export const bearPaper: BearPaperTexts = {
  rules: [
    'Mélange les cartes et pose-les face cachée en rangées. Les points d’une carte disent combien il y en a de pareilles.',
    'À ton tour, retourne deux cartes. Si elles sont différentes, remets-les face cachée : c’est au suivant.',
    'Si elles sont pareilles et qu’il n’en reste pas d’autre sur la table, prends-les et rejoue.',
    'S’il en reste, choisis. Prendre : garde les cartes visibles et rejoue. Risquer : retournes-en une de plus. Si elle est pareille, continue de la même façon ; sinon, cache-les toutes et ton tour est fini.',
    'Les cartes prises ensemble rapportent : 2 points pour deux, 5 pour trois, 10 pour quatre. Garde chaque prise en pile, face visible.',
    'Une carte restée seule est un obstacle. Si tu la retournes, elle quitte le jeu, tu caches tes autres cartes et ton tour est fini.',
    'La partie s’arrête quand il ne reste rien d’autre que des obstacles. Qui a le plus de points gagne.',
  ],
};
