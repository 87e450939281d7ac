/**
 * The page after collecting garbage: its DOM nodes, and its `heap` of scripts' data in bytes. `code` and the engine's
 * `shapes` of objects are counted apart, because it goes on compiling whatever runs often, which is no leak.
 */
export async function weigh(page) {
  const cdp = await page.context().newCDPSession(page);
  // Nodes are let go only by the collection after the one that frees their wrappers.
  for (let round = 0; round < 3; round++) await cdp.send('HeapProfiler.collectGarbage');
  const { nodes } = await cdp.send('Memory.getDOMCounters');
  const chunks = [];
  cdp.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  await cdp.detach();

  const { snapshot, nodes: objects } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const bytes = { heap: 0, code: 0, 'object shape': 0, native: 0 };
  for (let at = 0; at < objects.length; at += fields.length) {
    const type = types[0][objects[at + fields.indexOf('type')]];
    bytes[type in bytes ? type : 'heap'] += objects[at + fields.indexOf('self_size')];
  }
  return { heap: bytes.heap, code: bytes.code, shapes: bytes['object shape'], nodes };
}
