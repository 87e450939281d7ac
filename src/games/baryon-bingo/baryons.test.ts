import { expect, test } from 'vitest';
import { baryonById, BARYONS, lettersOf, withSameQuarks } from './baryons.ts';
import { chargeText, COLOURS, FLAVOURS, isAlike, QUARKS } from './quarks.ts';

test('the bag holds six of each flavour in each colour', () => {
  expect(QUARKS).toHaveLength(72);
  for (const flavour of FLAVOURS) {
    for (const colour of COLOURS) expect(QUARKS.filter((quark) => isAlike(quark, { colour, flavour }))).toHaveLength(6);
  }
});

test("the twelve cards' charges follow from their quarks", () => {
  const rows = BARYONS.map((baryon) => [baryon.symbol, lettersOf(baryon), chargeText(...baryon.flavours), baryon.mass]);
  expect(rows).toEqual([
    ['p', 'uud', '+1', 938.27],
    ['n', 'udd', '0', 939.57],
    ['Λ⁰', 'uds', '0', 1115.68],
    ['Λb⁰', 'udb', '0', 5619.57],
    ['Ξ⁰', 'uss', '0', 1314.86],
    ['Ξ⁻', 'dss', '−1', 1321.71],
    ['Σ⁺', 'uus', '+1', 1189.37],
    ['Σ⁰', 'uds', '0', 1192.64],
    ['Σ⁻', 'dds', '−1', 1197.45],
    ['Σb⁺', 'uub', '+1', 5810.56],
    ['Σb⁰', 'udb', '0', null],
    ['Σb⁻', 'ddb', '−1', 5815.64],
  ]);
});

test('each Lambda shares its quarks with a Sigma', () => {
  expect(withSameQuarks(baryonById('sigma-zero')).map(({ symbol }) => symbol)).toEqual(['Λ⁰', 'Σ⁰']);
  expect(withSameQuarks(baryonById('lambda-b')).map(({ symbol }) => symbol)).toEqual(['Λb⁰', 'Σb⁰']);
  expect(withSameQuarks(baryonById('proton'))).toHaveLength(1);
});
