import type { ReactNode } from 'react';

export default function WorkspacesDialog(): ReactNode {
  return null;
}
