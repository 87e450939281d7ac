import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import './lesson.css';

/** More to read under a lesson, for those who ask for it. */
export function Aside({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="lesson-aside" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <Icon name="right" />
        {title}
      </summary>
      {isOpen && children}
    </details>
  );
}
