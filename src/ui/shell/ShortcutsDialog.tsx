import type { ReactNode } from 'react';

export default function ShortcutsDialog(): ReactNode {
  return null;
}
