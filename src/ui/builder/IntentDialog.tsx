import type { ReactNode } from 'react';

export default function IntentDialog(_props: { groupLine: number }): ReactNode {
  return null;
}
