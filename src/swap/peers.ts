import * as v from 'valibot';
import { id } from '../storage/fields.ts';
import { newId } from '../storage/ids.ts';
import { readValues } from '../storage/reading.ts';
import { write } from '../storage/writing.ts';

/**
 * What this device remembers of those that it has swapped with. It is only ever a guess, which saves a showing when
 * it is right and costs one when it is wrong.
 */

const prints = v.array(v.number());

const peerFormat = v.object({
  id,
  /** Our things that they should have by now, as we name the players. */
  shared: prints,
  /** All that they said they had, and what we have shown them since, as they name the players. */
  held: prints,
  shown: prints,
  /** The swap in which we showed that. */
  swap: id,
});
export type Peer = v.InferOutput<typeof peerFormat>;

const [DEVICE, PEERS] = ['swap/device', 'swap/peers'];
const MOST_PEERS = 4;

export async function deviceId(): Promise<string> {
  const [stored] = await readValues([DEVICE]);
  if (v.is(id, stored)) return stored;
  const fresh = newId();
  await write([[DEVICE, fresh]]);
  return fresh;
}

/** The latest first. */
export async function readPeers(): Promise<Peer[]> {
  const [stored] = await readValues([PEERS]);
  return v.is(v.array(peerFormat), stored) ? stored : [];
}

export async function remember(peer: Peer): Promise<void> {
  const others = (await readPeers()).filter((other) => other.id !== peer.id);
  await write([[PEERS, [peer, ...others].slice(0, MOST_PEERS)]]);
}
