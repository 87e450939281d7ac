/** Browsers click a focused button over and over while Enter is held. */
export function refuseHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}
