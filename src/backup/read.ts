import { safeParse } from 'valibot';
import { decode } from './decode.ts';
import { BACKUP_VERSION, type Contents, contentsFormat, MARK } from './format.ts';
import { unplayable } from './playable.ts';
import { Refusal } from './refusal.ts';

/** Whether the text stops before its outermost brace has closed. Its last sign cannot tell: records end in one too. */
function stopsEarly(text: string): boolean {
  let depth = 0;
  let isInString = false;
  for (let index = 0; index < text.length; index++) {
    const sign = text[index];
    if (sign === '"') isInString = !isInString;
    else if (!isInString) depth += sign === '{' ? 1 : sign === '}' ? -1 : 0;
    else if (sign === '\\') index++;
    // No string runs over a line, so a quotation mark has been lost.
    else if (sign === '\n' && index < text.length - 1) return false;
  }
  return depth > 0;
}

function parse(text: string): { format?: unknown; version?: unknown } {
  try {
    return JSON.parse(text) as object;
  } catch {
    if (stopsEarly(text)) throw new Refusal('cutOff');
    throw new Refusal(text.includes(MARK) ? 'damaged' : 'foreign');
  }
}

/** The whole backup, checked, or a `Refusal`. */
export async function readBackup(file: Blob): Promise<Contents> {
  const backup = parse(await decode(file));
  if (backup.format !== MARK) throw new Refusal('foreign');
  if (typeof backup.version === 'number' && backup.version > BACKUP_VERSION) throw new Refusal('newer');
  const { success, output } = safeParse(contentsFormat, backup, { abortEarly: true });
  const isSound = success && backup.version === BACKUP_VERSION && !(await unplayable(output.saves)).length;
  if (!isSound) throw new Refusal('damaged');
  return output;
}
