import { counter } from '../../../language/language.ts';
import type { HomeTexts } from '../home.ts';

const count = counter('fr');

export const home: HomeTexts = {
  home: 'Accueil',
  play: 'Jouer',
  carryOn: (done, of) => `Continuer · ${done} sur ${of}`,
  newGame: 'Nouvelle partie',
  players: 'Joueurs',
  settings: 'Réglages',
  leaderboard: 'Classement',
  timesAndStars: 'Temps et étoiles',
  yourBest: (time, game) => `Ton record : ${time} à ${game}`,
  dealOfTheDay: 'Donne du jour',
  sameForAll: 'La même pour tous',
  daysInARow: (days) => `${count(days, 'jour', 'jours')} de suite`,
  install: 'Installer',
  offline: {
    loading: 'Préparation du jeu hors ligne…',
    ready: 'Prêt pour jouer hors ligne',
    insecure: 'Les parties sont enregistrées ici, mais il faut une adresse https pour installer et jouer hors ligne.',
    unsupported: 'Ce navigateur ne peut pas garder l’appli pour jouer hors ligne.',
  },
  unknownLink: (link) => `Il n’y a rien à « ${link} ». Voici l’accueil.`,
  mishap: 'Cet écran ne s’est pas ouvert. Tes parties sont à l’abri.',
  reload: 'Recharger',
  understood: 'OK',
  trouble: {
    full: 'L’appareil est plein : tes parties ne sont pas enregistrées. Tu peux continuer à jouer.',
    refused: 'Le navigateur refuse le stockage : tes parties ne sont pas enregistrées. Tu peux continuer à jouer.',
    unreachable:
      'Le stockage ne répond pas : tes parties ne sont pas enregistrées. Tu peux continuer à jouer, ou recharger.',
  },
  setAside: {
    damaged: 'Un élément enregistré était abîmé. Il est mis de côté et conservé ; tout le reste est là.',
    newer: 'Un élément vient d’un Card Den plus récent. Il est mis de côté et conservé ; tout le reste est là.',
  },
};
