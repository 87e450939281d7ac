/** Letters and digits that nobody misreads or that spell nothing: no vowels, no 0, 1 or L. */
const SIGNS = '23456789BCDFGHJKMNPQRSTVWXZ';

/** `randomUUID` is missing on plain http, but this is not. */
export function randomCode(length: number): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (value) => SIGNS[value % SIGNS.length]).join('');
}

export function newId(): string {
  return randomCode(16).toLowerCase();
}
