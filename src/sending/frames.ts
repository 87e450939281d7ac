import { sha256, sha512 } from '@noble/hashes/sha2';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils';
import { zlibSync } from 'fflate';
import { FILE_LIMIT, inflate } from './link.ts';
import { Refusal } from './refusal.ts';

/**
 * A moving code, which docs/developers/swapping.md describes. A text is cut into blocks, and each frame is the XOR of
 * about half of them. So no frame is waited for: any will do, and hardly more of them than there are blocks.
 */

const MARK = '2273';
const FRAMES_VERSION = 1;
const BLOCK_BYTES = 500;
/** One for each bit of a SHA-512. */
const MOST_BLOCKS = 512;
/** In hexadecimal digits: the size, the digest, the frame's number, the block and the check. */
const FIELDS = /^(.{6})(.{8})(.{4})(.{1000})(.{6})$/;
const HEX_DIGITS = 1024;
/** Digits are what a QR code holds most tightly. These fill one of 77 modules. */
const DIGITS = 1234;
const FRAME = new RegExp(`^${MARK}(\\d\\d)(\\d{100,})$`);

export const FRAMES_A_SECOND = 8;
/** Of the frames that are shown, a cheap camera reads about so many. */
const SHARE_READ = 0.7;
/** A code that takes longer than this is no way to send anything. */
export const LONGEST_SECONDS = 30;
/** More senders than are ever in sight at once. */
const MOST_SENDERS = 4;

const hex = (value: number | bigint, digits: number): string => value.toString(16).padStart(digits, '0');
const digestOf = (data: string | Uint8Array, digits: number): string => bytesToHex(sha256(data)).slice(0, digits);
const countBlocks = (size: number): number => Math.ceil(size / BLOCK_BYTES);

/** A bit for each block that is in this frame. */
const mixOf = (number: number, blocks: number): bigint =>
  BigInt.asUintN(blocks, BigInt(`0x${bytesToHex(sha512(String(number)))}`)) || 1n;

const has = (mix: bigint, block: number): boolean => !!((mix >> BigInt(block)) & 1n);

const sumOf = (blocks: readonly bigint[], mix: bigint): bigint =>
  blocks.reduce((sum, block, place) => (has(mix, place) ? sum ^ block : sum), 0n);

export interface Film {
  /** How long a cheap camera takes to read it. */
  seconds: number;
  frame(number: number): string;
}

/** Nothing if the text is too long. */
export function filmOf(text: string): Film | undefined {
  const bytes = zlibSync(new TextEncoder().encode(text), { level: 9 });
  const count = countBlocks(bytes.length);
  if (count > MOST_BLOCKS) return undefined;
  const blocks = Array.from({ length: count }, (_, place) => {
    const block = bytes.subarray(place * BLOCK_BYTES, (place + 1) * BLOCK_BYTES);
    return BigInt(`0x${bytesToHex(block).padEnd(2 * BLOCK_BYTES, '0')}`);
  });
  const name = hex(bytes.length, 6) + digestOf(bytes, 8);
  return {
    seconds: (count + 2) / SHARE_READ / FRAMES_A_SECOND,
    frame(shown) {
      const number = shown % 0x10000;
      const body = name + hex(number, 4) + hex(sumOf(blocks, mixOf(number, count)), 2 * BLOCK_BYTES);
      const digits = BigInt(`0x${body}${digestOf(body, 6)}`).toString();
      return MARK + String(FRAMES_VERSION).padStart(2, '0') + digits.padStart(DIGITS, '0');
    },
  };
}

export const isFrame = (text: string): boolean => FRAME.test(text);

interface Frame {
  size: number;
  digest: string;
  mix: bigint;
  sum: bigint;
}

/** Nothing if it is damaged. */
function readFrame(text: string): Frame | undefined {
  const [, version, digits] = FRAME.exec(text) ?? [];
  if (Number(version) > FRAMES_VERSION) throw new Refusal('newer');
  if (Number(version) !== FRAMES_VERSION || digits?.length !== DIGITS) return undefined;
  const [all, length, digest, number, sum, check] = FIELDS.exec(hex(BigInt(digits), HEX_DIGITS)) ?? [];
  if (!all || check !== digestOf(all.slice(0, -6), 6)) return undefined;
  const size = parseInt(length!, 16);
  if (!size || countBlocks(size) > MOST_BLOCKS) return undefined;
  return { size, digest: digest!, mix: mixOf(parseInt(number!, 16), countBlocks(size)), sum: BigInt(`0x${sum}`) };
}

/** One sender's frames, each under the highest block that it still holds. */
type Rows = Map<number, Pick<Frame, 'mix' | 'sum'>>;

/** Gaussian elimination, a frame at a time. One that tells nothing new vanishes. */
function eliminate(rows: Rows, { mix, sum }: Frame): void {
  while (mix) {
    const highest = mix.toString(2).length - 1;
    const row = rows.get(highest);
    if (!row) return void rows.set(highest, { mix, sum });
    mix ^= row.mix;
    sum ^= row.sum;
  }
}

function solve(rows: Rows, size: number): Uint8Array<ArrayBuffer> {
  const blocks: bigint[] = [];
  while (blocks.length < rows.size) {
    const { mix, sum } = rows.get(blocks.length)!;
    blocks.push(sum ^ sumOf(blocks, mix));
  }
  return hexToBytes(blocks.map((block) => hex(block, 2 * BLOCK_BYTES)).join('')).slice(0, size);
}

/** Gathers frames, and keeps each sender's apart. */
export class FrameReader {
  private senders = new Map<string, Rows>();
  /** How much has been read of the text whose frame came last. */
  share = 0;

  /** The text, once this frame completes it. Throws a `Refusal` if it is newer, or inflates beyond all reason. */
  async take(text: string): Promise<string | undefined> {
    const frame = readFrame(text);
    if (!frame) return undefined;
    const sender = `${frame.size}/${frame.digest}`;
    const rows: Rows = this.senders.get(sender) ?? new Map();
    eliminate(rows, frame);
    this.share = rows.size / countBlocks(frame.size);
    const others = [...this.senders].filter(([name]) => name !== sender).slice(1 - MOST_SENDERS);
    this.senders = new Map(this.share < 1 ? [...others, [sender, rows]] : others);
    if (this.share < 1) return undefined;

    this.share = 0;
    const bytes = solve(rows, frame.size);
    // A wrong frame has slipped in, so this sender's begin again.
    if (digestOf(bytes, 8) !== frame.digest) return undefined;
    return inflate(bytes, FILE_LIMIT).catch((cause) => {
      throw cause instanceof Refusal ? cause : new Refusal('altered');
    });
  }
}
