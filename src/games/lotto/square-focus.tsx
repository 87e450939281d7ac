const ARROWS: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The arrows go from square to square, over a ticket's gaps. Up and down take the nearest square of the next row. */
export function moveFocus(event: KeyboardEvent, columns: number): void {
  const [down, right] = ARROWS[event.key] ?? [];
  if (down === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const cells = [...(event.currentTarget as Element).children];
  const from = cells.indexOf(event.target as Element);
  const row = Math.floor(from / columns) + down;
  const across = (cell: Element): number => (cells.indexOf(cell) % columns) - (from % columns);
  const [next] = cells
    .filter((cell, square) => Math.floor(square / columns) === row && cell.matches('button'))
    .filter((cell) => !right || across(cell) * right > 0)
    .sort((one, other) => Math.abs(across(one)) - Math.abs(across(other)));
  (next as HTMLElement | undefined)?.focus();
}
