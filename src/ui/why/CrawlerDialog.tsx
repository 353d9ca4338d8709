import type { ReactNode } from 'react';

export default function CrawlerDialog(_props: { agent: string }): ReactNode {
  return null;
}
