import type { SetUpTexts } from '../set-up.ts';

export const setUp: SetUpTexts = {
  whoSits: 'Wer sitzt am Tisch?',
  whoStarts: 'Tippe an, wer anfängt. Vielleicht das jüngste Kind?',
  starts: 'fängt an',
  nobody: 'Tippe auf ein Gesicht und nimm Platz.',
  leave: (name) => `${name} verlässt den Tisch`,
  join: (name) => `${name} dazuholen`,
  pictures: 'Bilder',
  ownPhotos: 'Eigene Fotos',
  deal: 'Mischung',
  freshDeal: 'Neu',
  todaysDeal: 'Von heute',
  sharedDeal: 'Code oder Link',
  dealField: 'Code oder Link der Mischung',
  howItWorks: 'So geht’s',
  print: 'Karten drucken',
  wouldEnd: (done, of) => `Das beendet dein laufendes Spiel (${done} von ${of}).`,
  backToIt: 'Zurück zu dem Spiel',
  badValue: (key, value, allowed) => `Im Link steht „${key}=${value}“, das passt hier nicht. Möglich ist: ${allowed}.`,
  badDeal: (code) => `„${code}“ ist kein Code. Ein Code hat 1 bis 32 Buchstaben oder Ziffern.`,
  noDeal: 'Tippe einen Code ein oder füge einen Link ein.',
  tooManySeats: (people, bots, most) =>
    `Im Link steht „people=${people}“ und „bots=${bots}“, aber ein Tisch hat ${most} Plätze.`,
};
