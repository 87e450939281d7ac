import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { writeList } from '../../../decks/lists/write.ts';
import { handOver } from '../../../device/files.ts';
import type { Face } from '../../../pictures/pictures.ts';
import { guard } from '../../lock/guard.tsx';

/** A picture is written as its name. */
export function ExportList({ name, faces }: { name: string; faces: Face[] }): VNode {
  function save(): void {
    const list = writeList(faces.map((face) => [face.name, face.twin!.name]));
    void handOver(new File([list], `${name}.txt`, { type: 'text/plain' }));
  }

  return (
    <button type="button" class="button" onClick={() => guard(save)}>
      {t`Export list`}
    </button>
  );
}
