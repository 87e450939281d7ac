import type { SetUpTexts } from '../set-up.ts';

export const setUp: SetUpTexts = {
  whoSits: 'Qui s’assoit à la table ?',
  whoStarts: 'Touche qui commence. Le plus jeune, peut-être ?',
  starts: 'commence',
  nobody: 'Touche un visage pour t’asseoir.',
  leave: (name) => `${name} quitte la table`,
  join: (name) => `Ajouter ${name}`,
  pictures: 'Images',
  ownPhotos: 'Tes photos',
  deal: 'Donne',
  freshDeal: 'Nouvelle',
  todaysDeal: 'Du jour',
  sharedDeal: 'Code ou lien',
  dealField: 'Code ou lien de la donne',
  howItWorks: 'Comment jouer',
  print: 'Imprimer des cartes',
  wouldEnd: (done, of) => `Cela met fin à ta partie en cours (${done} sur ${of}).`,
  backToIt: 'Revenir à cette partie',
  badValue: (key, value, allowed) =>
    `Le lien dit « ${key}=${value} », ce qui ne va pas ici. Valeurs possibles : ${allowed}.`,
  badDeal: (code) => `« ${code} » n’est pas un code. Un code a de 1 à 32 lettres ou chiffres.`,
  noDeal: 'Tape un code, ou colle un lien.',
  tooManySeats: (people, bots, most) =>
    `Le lien demande « people=${people} » et « bots=${bots} », mais une table a ${most} places.`,
};
