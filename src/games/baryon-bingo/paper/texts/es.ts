import type { BingoPaperTexts } from './paper.ts';

export const bingoPaper: BingoPaperTexts = {
  rules: [
    'Mete los 72 quarks en una bolsa y elige quién los canta. Cada jugador recibe una carta de barión distinta.',
    'Quien canta saca un quark sin mirar y dice su color y su sabor.',
    'Te sirve si tu carta tiene una casilla libre con su dibujo y aún no tiene ningún quark de su color.',
    'El primero que grite «Bary!» y pueda usar el quark se lo lleva y lo pone en la casilla.',
    'Si gritas y no te sirve, devuelve tu último quark y espera al siguiente.',
    'Aparta los quarks que nadie pida o que se devuelvan. Vuelven a la bolsa cuando se vacíe.',
    'Un quark rojo, uno verde y uno azul forman un barión. Grita «Baryon Bingo!» y ganas.',
  ],
};
