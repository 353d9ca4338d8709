export const en = {
  open: {
    title: 'Open a robots.txt',
    choose: 'Choose a file',
    drop: 'You can also drop a file anywhere on the page. Project files open the same way.',
    live: 'From a live site',
    paste: 'Or paste its text',
    placeholder: 'User-agent: *\nDisallow: /private/',
    openPasted: 'Open the text',
    keeps: 'It opens in a new workspace. Your current work stays in the list.',
  },
  workspaces: {
    title: 'Workspaces',
    about:
      'This browser holds the only copy, and may clear it: Safari does after seven days without a visit. To keep a workspace or move it, download its project file from Share.',
    aboutUnsaved:
      'Portero cannot save in this browser now, so what is marked “Not saved” goes when you close the tab. Download its project file from Share.',
    unsaved: 'Not saved',
    current: 'Open now',
    savedAt: (time: number) =>
      new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
    name: 'Name',
    save: 'Save',
    rename: (name: string) => `Rename ${name}`,
    delete: (name: string) => `Delete ${name}`,
    confirm: (name: string) => `Delete “${name}”?`,
    empty: 'New empty file',
    example: 'New example',
  },
  shortcuts: {
    mac: 'On a Mac, Alt is ⌥ and Ctrl is ⌘, except in Ctrl+Space.',
    sections: [
      {
        title: 'Outside dialogs',
        keys: [
          ['Ctrl+O', 'Open a file'],
          ['Ctrl+S', 'Download robots.txt, or save the file that portero open was given'],
          ['Ctrl+Z', 'Undo'],
          ['Ctrl+Shift+Z', 'Redo'],
          ['Alt+Shift+1…4', 'Go to the rules, the text, the site or the review'],
        ],
      },
      {
        title: 'Rules',
        keys: [
          ['Enter', 'In a path, add a rule to the group'],
          ['Alt+↑ / Alt+↓', 'Move the rule, or the group from its menu button'],
        ],
      },
      {
        title: 'Text',
        keys: [
          ['Ctrl+F', 'Find and replace'],
          ['Ctrl+Space', 'Suggest a field, crawler or path; ↓ and Enter take one'],
          ['Ctrl+/', 'Turn lines into comments, or back'],
          ['Alt+↑ / Alt+↓', 'Move the line'],
          ['F8 / Shift+F8', 'Next or previous problem'],
          ['Ctrl+.', 'Fix the problem on this line'],
          ['F1', 'Explain this line’s field'],
        ],
      },
      {
        title: 'Site',
        keys: [
          ['↑ / ↓', 'Previous or next path'],
          ['← / →', 'Close or open a folder'],
          ['Page Up / Page Down', 'Move a screenful'],
          ['Home / End', 'First or last path'],
          ['Enter', 'Select the path, and open or close a folder'],
          ['*', 'Open the nearby folders of this level'],
          ['Shift+↑ / Shift+↓', 'Select several'],
          ['Ctrl+↑ / Ctrl+↓', 'Move without selecting'],
          ['Space', 'Add to the selection, or take out'],
          ['Esc', 'Select nothing'],
          ['A–Z, 0–9, /', 'Filter the tree'],
          ['Shift+F10', 'Actions for the selection (not on a Mac)'],
          ['Delete', 'Remove from the tree; Ctrl+Z brings it back'],
        ],
      },
    ],
  },
};
