import { resize, startGame } from './support/app.ts';
import { cards } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const SCREENS = [
  [360, 640],
  [390, 844],
  [768, 1024],
  [820, 1180],
  [1024, 1366],
].flatMap(([width, height]) => [
  { width, height },
  { width: height, height: width },
]);

const boxesOf = (things) => things.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;

/** For each card, the cards that share an edge with it. */
function neighbours(boxes) {
  const distance = (a, b) => Math.abs(a.x - b.x) / a.width + Math.abs(a.y - b.y) / a.height;
  return boxes.map((a) => boxes.flatMap((b, index) => (a !== b && distance(a, b) < 1.5 ? [index] : [])));
}

for (const [table, count] of [
  ...[3, 6, 8, 12, 18].map((pairs) => [`pairs?pairs=${pairs}`, 2 * pairs]),
  ['pairs?pairs=18&people=6', 36],
  ['bear?deck=small&people=2', 16],
  ['bear?deck=full', 34],
  ['bear?deck=full&people=6', 34],
]) {
  test(`${table} fits every screen both ways up, and each card keeps its neighbours`, async ({ page }) => {
    await startGame(page, `#/${table}`);
    await expect(cards(page)).toHaveCount(count);
    const first = neighbours(await boxesOf(cards(page)));
    for (const screen of SCREENS) {
      await resize(page, screen);
      const where = JSON.stringify(screen);
      const things = await boxesOf(
        page.locator('main :is(button, a, [data-testid=seat], [data-testid=moves], [data-testid=time])'),
      );
      const outside = ({ left, top, right, bottom }) =>
        Math.min(left, top, screen.width - right, screen.height - bottom) < 0;
      expect(things.filter(outside), where).toEqual([]);
      expect(
        things.filter((a) => things.some((b) => a !== b && overlap(a, b))),
        where,
      ).toEqual([]);
      const scroll = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      expect(scroll, where).toEqual([screen.width, screen.height]);

      const boxes = await boxesOf(cards(page));
      expect(neighbours(boxes), where).toEqual(first);
      expect(Math.min(boxes[0].width, boxes[0].height), where).toBeGreaterThanOrEqual(44);
      expect((count * boxes[0].width * boxes[0].height) / (screen.width * screen.height), where).toBeGreaterThan(0.33);
    }
  });
}
