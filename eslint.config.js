import { existsSync, readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/testing.ts', '**/testing/**'];

/** Imports point inward: each folder of src, and the others that it may import. */
const mayImport = {
  swap: ['commands', 'sending', 'backup', 'storage', 'games'],
  commands: ['sending', 'study', 'rewards', 'decks', 'session', 'backup', 'storage', 'games', 'pictures', 'language'],
  sending: ['study', 'decks', 'storage', 'games', 'pictures', 'language'],
  rewards: ['storage', 'games', 'pictures', 'language'],
  study: ['decks', 'storage', 'games', 'pictures', 'language'],
  decks: ['storage', 'games', 'pictures', 'language'],
  session: ['storage', 'games'],
  backup: ['storage', 'games', 'language'],
  storage: ['games', 'pictures'],
  games: ['ui', 'pictures', 'language'],
  device: ['language'],
  ui: ['pictures', 'language'],
  pictures: ['language'],
  language: [],
};
const folders = ['screens', ...Object.keys(mayImport)];

/** The folders of src/screens, from the ground up. Each may import the loose files beside it, and those before it. */
const screenFolders = [
  ...['lock', 'people', 'parts', 'deck-parts', 'links', 'scanning', 'set-up', 'print', 'study', 'bin', 'backup'],
  ...[
    'sending',
    'class',
    'decks',
    'swap',
    'install',
    'players',
    'settings',
    'album',
    'results',
    'table',
    'home',
    'app',
  ],
];
const unlisted = readdirSync('src/screens').filter((name) => !name.includes('.') && !screenFolders.includes(name));
if (unlisted.length) throw new Error(`Give ${unlisted.join(', ')} a place among the screens' folders.`);

const browserGlobals =
  'addEventListener caches clients CSS document fetch indexedDB localStorage location matchMedia navigator window';
const gameFolders = readdirSync('src/games').filter((name) => existsSync(`src/games/${name}/index.ts`));
const anyGame = `(${gameFolders.join('|')})`;
const noNamedGame = { regex: `games/[^/]+/|\\.\\./${anyGame}/`, message: 'Reach a game through games/index.ts.' };
const noDatabase = { regex: '^idb-keyval$', message: 'Only storage touches IndexedDB.' };
const inward = (folder) => ({
  regex: `^(\\.\\./)+(${folders.filter((other) => other !== folder && !mayImport[folder].includes(other)).join('|')})/`,
  message: `${folder} may import only: ${mayImport[folder].join(', ') || 'nothing'}.`,
});
/** `up` is the way from a file to src/screens. */
const notAbove = (up, above) => ({
  regex: `^${up}(${above.join('|')})/`,
  message: 'A folder of screens imports only those before it in screenFolders.',
});
const restrict = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

export default defineConfig(
  { ignores: ['dist', 'bin', 'test-results'] },
  js.configs.recommended,
  {
    extends: [ts.configs.recommended],
    ignores: ['tools/early/*'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  { rules: { eqeqeq: 'error' } },
  {
    files: ['bench/bare/*.js', 'tools/early/*.js'],
    languageOptions: { globals: Object.fromEntries(browserGlobals.split(' ').map((name) => [name, 'readonly'])) },
  },
  { files: ['tools/early/*.js'], languageOptions: { ecmaVersion: 5, sourceType: 'script' } },
  {
    files: ['{src,tools,server}/**/*.{ts,tsx}'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/screens/*'],
    ignores: tests,
    rules: restrict(noDatabase, noNamedGame, notAbove('\\./', screenFolders)),
  },
  screenFolders.flatMap((folder, place) =>
    ['*', '*/*'].map((files, depth) => ({
      files: [`src/screens/${folder}/${files}`],
      ignores: tests,
      rules: restrict(noDatabase, noNamedGame, notAbove(`(\\.\\./){${depth + 1}}`, screenFolders.slice(place + 1))),
    })),
  ),
  Object.keys(mayImport).map((folder) => ({
    files: [`src/${folder}/**`],
    ignores: tests,
    rules: restrict(inward(folder), noNamedGame, ...(folder === 'storage' ? [] : [noDatabase])),
  })),
  {
    // Rules and bots: every .ts file of a game but those that hold texts.
    files: ['src/games/**/*.ts'],
    ignores: [...tests, '**/{index,kit,measures,events,names,coach,*-words}.ts'],
    rules: {
      ...restrict(noNamedGame, {
        regex: `^[^.]|\\.tsx$|^(\\.\\./)+(${folders.join('|')})/`,
        message: 'Rules and bots are pure: they import only each other.',
      }),
      'no-restricted-globals': ['error', 'window', 'document', 'Date', 'performance', 'setTimeout', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
