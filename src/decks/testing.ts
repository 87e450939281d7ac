export const entriesOf = (...pairs) =>
  pairs.map((pair, index) => ({ id: String(index), sides: pair.split('/').map((text) => ({ text })) }));

export const textsOf = (entries) =>
  entries.map(({ sides }) => sides.map((side) => side.text ?? side.picture).join('/'));
