import * as commands from '@codemirror/commands';
import type { Command, KeyBinding } from '@codemirror/view';

// CodeMirror's ready-made keymap, and its way to delete a character, bring in its support for
// programming languages: 14 kB of the first load that a robots.txt has no use for.

function deleteCharacter(direction: 'forward' | 'backward'): Command {
  return (view) => {
    const range = view.state.selection.main;
    const end = range.empty ? view.moveByChar(range, direction === 'forward').head : range.anchor;
    const [from, to] = [Math.min(range.head, end), Math.max(range.head, end)];
    view.dispatch({ changes: { from, to }, userEvent: `delete.${direction}`, scrollIntoView: true });
    return true;
  };
}

/** With Shift, the same key selects. */
function move(key: string, run: Command, shift: Command, mac = key): KeyBinding {
  return { key, mac, run, shift, preventDefault: true };
}

export const editingKeys: readonly KeyBinding[] = [
  move('ArrowLeft', commands.cursorCharLeft, commands.selectCharLeft),
  move('ArrowRight', commands.cursorCharRight, commands.selectCharRight),
  move('ArrowUp', commands.cursorLineUp, commands.selectLineUp),
  move('ArrowDown', commands.cursorLineDown, commands.selectLineDown),
  move('Mod-ArrowLeft', commands.cursorGroupLeft, commands.selectGroupLeft, 'Alt-ArrowLeft'),
  move('Mod-ArrowRight', commands.cursorGroupRight, commands.selectGroupRight, 'Alt-ArrowRight'),
  move('PageUp', commands.cursorPageUp, commands.selectPageUp),
  move('PageDown', commands.cursorPageDown, commands.selectPageDown),
  move('Home', commands.cursorLineBoundaryBackward, commands.selectLineBoundaryBackward),
  move('End', commands.cursorLineBoundaryForward, commands.selectLineBoundaryForward),
  move('Mod-Home', commands.cursorDocStart, commands.selectDocStart, 'Cmd-ArrowUp'),
  move('Mod-End', commands.cursorDocEnd, commands.selectDocEnd, 'Cmd-ArrowDown'),
  { mac: 'Cmd-ArrowLeft', run: commands.cursorLineBoundaryLeft, shift: commands.selectLineBoundaryLeft },
  { mac: 'Cmd-ArrowRight', run: commands.cursorLineBoundaryRight, shift: commands.selectLineBoundaryRight },
  { key: 'Enter', run: commands.insertNewlineKeepIndent, shift: commands.insertNewlineKeepIndent },
  { key: 'Backspace', run: deleteCharacter('backward'), shift: deleteCharacter('backward') },
  { key: 'Delete', run: deleteCharacter('forward') },
  { key: 'Mod-Backspace', mac: 'Alt-Backspace', run: commands.deleteGroupBackward },
  { key: 'Mod-Delete', mac: 'Alt-Delete', run: commands.deleteGroupForward },
  { mac: 'Cmd-Backspace', run: commands.deleteLineBoundaryBackward },
  { key: 'Mod-a', run: commands.selectAll },
  { key: 'Escape', run: commands.simplifySelection },
  { key: 'Alt-ArrowUp', run: commands.moveLineUp, shift: commands.copyLineUp },
  { key: 'Alt-ArrowDown', run: commands.moveLineDown, shift: commands.copyLineDown },
  { key: 'Shift-Mod-k', run: commands.deleteLine },
  { key: 'Mod-/', run: commands.toggleComment },
  ...commands.historyKeymap,
];
