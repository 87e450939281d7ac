import { type Question, thinker } from './thinker.ts';

const think = thinker();

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(think(data)));
