import { expect, test } from 'vitest';
import { kindOfStart } from './file-kind.ts';

test.each([
  ['any.json', '{"format":"card-den-backup","version":3', 'backup'],
  ['backup.txt', ' {\n "version": 2,\n "format": "card-den-backup"', 'backup'],
  ['mail.eml', 'Hello,\nhttps://example.org/#/get?d=2.10.abc', 'links'],
  ['Words.APKG', 'PK\x03\x04', 'list'],
  ['words.txt', 'sol\tsun\r\nmar\tsea', 'list'],
  ['words.csv', 'sol,sun\nmar,sea', 'list'],
  ['card-den-results-2026-01-01.csv', 'Date,Player\n2026,Mia', undefined],
  ['other.txt', '{\n"a": 1,\n"b": 2,\n', undefined],
  ['deal.txt', 'Play this, Mia:\nhttps://example.org/#/pairs?deal=A', undefined],
  ['note.txt', 'Hello', undefined],
  ['photos.zip', 'PK\x03\x04', undefined],
])('%s that begins %j is of the kind %s', (name, start, kind) => {
  expect(kindOfStart(name, start)).toBe(kind);
});
