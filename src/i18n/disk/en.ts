export const en = {
  saved: (name: string) => `Saved ${name}.`,
  followed: (name: string) => `${name} changed on disk. This is its new text.`,
  merged: (name: string) => `${name} changed on disk. That change is now here, beside your unsaved edits.`,
  collided: (name: string) =>
    `${name} changed on disk, on lines that you had edited too. This is its new text. Undo and Earlier versions have yours.`,
  unreadable: (name: string) =>
    `${name} changed on disk, and Portero cannot read it now. It will not save over it.`,
  changedFirst: (name: string) => `Not saved: ${name} has just changed on disk. Look at it, then save again.`,
  failed: (name: string, code: string) =>
    `Not saved: ${name} ${code === 'ENOENT' ? 'is no longer there' : `could not be written (${code})`}. Your edits are still here.`,
  stopped: (name: string) =>
    `Not saved: the portero command that opened ${name} has stopped. Your edits are still here.`,
};
