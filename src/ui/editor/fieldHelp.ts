import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { fieldMessages } from '../../i18n/fields/index.ts';
import { FIELD_NAMES } from '../../robots/fields.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { lineAt } from '../../robots/parse.ts';
import { fileField } from '../../store/file/fileField.ts';
import { messagesOf } from '../../store/page/preferences.ts';
import { card, element, prose } from '../problems/tooltips.ts';

/** What a field means and who reads it, over its name. */
export const fieldHelp: Extension = hoverTooltip(
  ({ state }, position) => {
    const file = state.field(fileField);
    const line = lineAt(file, state.doc.lineAt(position).number);
    const { field, name } = line;
    const { nameFrom } = offsetsOf(file, line);
    const end = nameFrom + name.length;
    if (field === null || position < nameFrom || position > end) return null;
    const { meaning, readers, value } = messagesOf(fieldMessages)[field];
    const sample = element('code', `${FIELD_NAMES[field]}: ${value}`);
    return {
      pos: nameFrom,
      end,
      create: () => ({ dom: card(FIELD_NAMES[field], prose(meaning), sample, element('small', readers)) }),
    };
  },
  { hideOnChange: true, hoverTime: 500 },
);
