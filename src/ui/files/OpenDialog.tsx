import type { ReactNode } from 'react';

export default function OpenDialog(): ReactNode {
  return null;
}
