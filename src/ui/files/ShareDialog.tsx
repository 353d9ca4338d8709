import type { ReactNode } from 'react';

export default function ShareDialog(): ReactNode {
  return null;
}
