/** The name, with a number after it if it would sound like one of the others. */
export function distinctName(name: string, others: readonly string[]): string {
  const taken = new Set(others.map((other) => other.toLowerCase()));
  let distinct = name;
  for (let number = 2; taken.has(distinct.toLowerCase()); number++) distinct = `${name} ${number}`;
  return distinct;
}
