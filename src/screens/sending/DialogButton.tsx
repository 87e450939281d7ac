import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { guard } from '../lock/guard.tsx';

interface DialogButtonProps {
  label: string;
  icon: IconName;
  isGuarded?: boolean;
  /** The encoder and the QR writer load only now. */
  load(onClose: () => void): Promise<VNode>;
}

export function DialogButton({ label, icon, isGuarded, load }: DialogButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const dialog = useLoaded(async () => (isOpen ? load(() => setOpen(false)) : undefined), [isOpen]);
  const open = (): void => setOpen(true);
  return (
    <>
      <button type="button" class="button" onClick={isGuarded ? () => guard(open) : open}>
        <Icon name={icon} />
        {label}
      </button>
      {isOpen && dialog}
    </>
  );
}
