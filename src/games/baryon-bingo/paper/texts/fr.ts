import type { BingoPaperTexts } from './paper.ts';

export const bingoPaper: BingoPaperTexts = {
  rules: [
    'Mets les 72 quarks dans un sac et choisis qui les annonce. Chaque joueur reçoit une carte de baryon différente.',
    'Qui annonce tire un quark sans regarder, puis dit sa couleur et sa saveur.',
    'Il te sert si ta carte a une case vide avec son dessin, et encore aucun quark de sa couleur.',
    'Le premier qui crie « Bary! » et peut utiliser le quark le pose sur sa case.',
    'Si tu cries et qu’il ne te sert pas, rends ton dernier quark et attends l’annonce suivante.',
    'Mets de côté les quarks rendus ou non réclamés. Ils retournent dans le sac quand il est vide.',
    'Un quark rouge, un vert et un bleu forment un baryon. Crie « Baryon Bingo! » et tu gagnes.',
  ],
};
