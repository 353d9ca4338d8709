import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { crawlersMessages } from '../../i18n/crawlers/index.ts';
import { loadMessages } from '../../store/page/preferences.ts';
import { completion } from './completion.ts';

export async function typingAids(): Promise<Extension> {
  return [
    search({ top: true }),
    keymap.of(searchKeymap),
    highlightSelectionMatches({ minSelectionLength: 3 }),
    completion(await loadMessages(crawlersMessages)),
  ];
}
