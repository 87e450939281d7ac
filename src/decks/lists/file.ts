import { type Excess, excessOf, MOST_LIST_BYTES } from './limits.ts';

export type FileRefusal = Excess | 'document' | 'ankiPackage' | 'encoding' | 'empty';

/** How a zip (xlsx, docx, ods, Numbers), an older Office file, a PDF and RTF begin. */
const DOCUMENTS = ['PK\x03\x04', '\ufffd\ufffd\x11', '%PDF', '{\\rtf'];

/** Unlike `Blob.text`, this also reads UTF-16, which Excel calls "Unicode text". */
function textOf(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve((reader.result as string | null) ?? '');
    reader.readAsText(blob);
  });
}

export async function readListFile(file: File): Promise<{ text: string } | { refusal: FileRefusal }> {
  if (/\.(apkg|colpkg)$/i.test(file.name)) return { refusal: 'ankiPackage' };
  const text = await textOf(file.slice(0, MOST_LIST_BYTES));
  if (file.type.startsWith('image/') || DOCUMENTS.some((start) => text.startsWith(start)))
    return { refusal: 'document' };
  if (file.size > MOST_LIST_BYTES) return { refusal: 'tooLarge' };
  // An old code page leaves U+FFFD, and UTF-16 without its mark a NUL beside each Latin letter.
  if (/\ufffd|\0.\0/.test(text)) return { refusal: 'encoding' };
  const refusal = text.trim() ? excessOf(text) : 'empty';
  return refusal ? { refusal } : { text };
}
