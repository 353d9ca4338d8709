import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { crawlersMessages } from '../../i18n/crawlers/index.ts';
import { fieldMessages } from '../../i18n/fields/index.ts';
import { loadMessages } from '../../store/page/preferences.ts';
import { completion } from './completion.ts';
import { fieldHelp } from './fieldHelp.ts';

export async function typingAids(): Promise<Extension> {
  const [crawlers] = await Promise.all([loadMessages(crawlersMessages), loadMessages(fieldMessages)]);
  return [
    fieldHelp,
    search({ top: true }),
    keymap.of(searchKeymap),
    highlightSelectionMatches({ minSelectionLength: 3 }),
    completion(crawlers),
  ];
}
