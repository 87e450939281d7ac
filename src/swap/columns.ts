/**
 * JSON laid out so that it compresses to about half as much: its outline, and then all the values of each field
 * together. In the outline, a number says how a value is taken from the column of its field.
 */

const [AS_IT_IS, TIME, STEPS, CARD] = [0, 1, 2, 3];
/** No count or length of time is as large. */
const FIRST_TIME = 1e11;
const WAITS = /(^| )(0|[1-9]\d{0,9}):/g;

const isTime = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= FIRST_TIME;
const isSteps = (field: string, value: unknown): value is string =>
  field === 'steps' && typeof value === 'string' && !/(^| ):/.test(value);

export function toColumns(json: unknown): string {
  const columns = new Map<string, unknown[]>();
  function put(field: string, value: unknown): void {
    if (!columns.has(field)) columns.set(field, []);
    columns.get(field)!.push(value);
  }
  /** Each game has its own copy of what was dealt, and most were dealt before. */
  const cards = new Map<string, number>();
  let latest = 0;

  const outline = JSON.stringify(json, (field, value: unknown) => {
    if (Object.hasOwn(Object(value), 'sides')) {
      const card = JSON.stringify(value);
      if (!cards.has(card)) cards.set(card, cards.size);
      put('card', cards.get(card));
      return CARD;
    }
    if (isTime(value)) {
      put(field, value - latest);
      latest = value;
      return TIME;
    }
    if (isSteps(field, value)) {
      put(
        field,
        value.replace(WAITS, (_, space: string, wait: string) => (put('wait', Number(wait)), `${space}:`)),
      );
      return STEPS;
    }
    if (typeof value !== 'string' && typeof value !== 'number') return value;
    put(field, value);
    return AS_IT_IS;
  });
  return JSON.stringify([outline, [...cards.keys()], [...columns]]);
}

/** Throws if the text is not laid out so. */
export function fromColumns(text: string): unknown {
  const [outline, cardTexts, listed] = JSON.parse(text) as [string, string[], [string, unknown[]][]];
  const cards = cardTexts.map((card): unknown => JSON.parse(card));
  const columns = new Map(listed.map(([field, values]) => [field, values.values()]));
  function take(field: string): unknown {
    const { done, value } = columns.get(field)!.next();
    if (done) throw new RangeError(`The column ${field} is too short`);
    return value;
  }
  let latest = 0;

  return JSON.parse(outline, (field, how: unknown) => {
    if (how === CARD) return cards[Number(take('card'))];
    if (how === TIME) return (latest += Number(take(field)));
    if (how === STEPS) return String(take(field)).replace(/(^| ):/g, (_, space) => `${space}${take('wait')}:`);
    return how === AS_IT_IS ? take(field) : how;
  });
}
