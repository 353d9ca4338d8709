import { EditorView } from '@codemirror/view';
import { filesMessages } from '../../i18n/files/index.ts';
import { isNextSource } from '../../robots/nextSource.ts';
import { MAX_ROBOTS_BYTES } from '../../robots/open.ts';
import { adoptPastedText } from '../../store/opening/open.ts';
import { receiveFiles, receiveText } from '../../store/opening/receive.ts';
import { notify } from '../../store/page/notices.ts';
import { messagesOf } from '../../store/page/preferences.ts';
import { benchIn } from './follow.ts';

/** A paste may be a whole file arriving, with line ends to keep and a size to check. */
export const wholeFilePaste = EditorView.domEventHandlers({
  paste({ clipboardData }, { state }) {
    if (!clipboardData) return false;
    const bench = benchIn({ state });
    const pasted = clipboardData.getData('text/plain');
    const { from, to } = state.selection.main;
    const kept = state.doc.length - (to - from);
    if (pasted === '' && clipboardData.files.length > 0) {
      void receiveFiles(bench.app, [...clipboardData.files]);
      return true;
    }
    if (kept + pasted.length > MAX_ROBOTS_BYTES) {
      const m = messagesOf(filesMessages);
      notify(bench, { text: m.badRobots['too-large'](m.pasted), tone: 'error' });
      return true;
    }
    if (isNextSource(pasted)) {
      void receiveText(bench.app, pasted);
      return true;
    }
    if (kept === 0 && pasted !== '') adoptPastedText(bench, pasted);
    return false;
  },
});
