const SHIFTED = {
  up: ['0123456789+-−=()nix', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱˣ'],
  down: ['0123456789+-−=()nx', '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ'],
} as const;

export type Shift = keyof typeof SHIFTED;

/** As Word and Excel name them. */
export const OFFICE_SHIFTS: Partial<Record<string, Shift>> = { superscript: 'up', subscript: 'down' };

/** Keeps 2³ from becoming 23. Other letters, as in 1st, stay on the line. */
export function shifted(text: string, shift: Shift | undefined): string {
  if (!shift) return text;
  const [plain, moved] = SHIFTED[shift];
  const characters = [...text].map((character) => moved[plain.indexOf(character)]);
  if (characters.every(Boolean)) return characters.join('');
  return shift === 'up' && /\d/.test(text) ? `^(${text})` : text;
}
