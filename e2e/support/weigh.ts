/** The page's heap in bytes and its DOM nodes, after collecting garbage. */
export async function weigh(page) {
  const cdp = await page.context().newCDPSession(page);
  // Nodes are let go only by the collection after the one that frees their wrappers.
  for (let round = 0; round < 3; round++) await cdp.send('HeapProfiler.collectGarbage');
  const [{ usedSize }, { nodes }] = await Promise.all([
    cdp.send('Runtime.getHeapUsage'),
    cdp.send('Memory.getDOMCounters'),
  ]);
  await cdp.detach();
  return { heap: usedSize, nodes };
}
