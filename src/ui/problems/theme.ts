import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

const TONES = { error: 'var(--error)', warning: 'var(--warning)', info: 'var(--muted)' };

/** The marks differ in shape too. CodeMirror's own are red, and are images that the page's policy forbids. */
export const problemsTheme: Extension = EditorView.theme({
  ...Object.fromEntries(
    Object.entries(TONES).map(([severity, tone]) => [
      `.cm-lintRange-${severity}, .cm-lint-marker-${severity}, .cm-diagnostic-${severity}, .cm-lintPoint-${severity}`,
      { '--tone': tone },
    ]),
  ),
  '.cm-lintRange': {
    backgroundImage: 'none',
    textDecoration: 'underline wavy var(--tone) 1px',
    textUnderlineOffset: '3px',
  },
  '.cm-lintRange-info': { textDecorationStyle: 'dotted' },
  '.cm-lintPoint:after': { borderBottomColor: 'var(--tone)' },
  '.cm-gutter-lint': { width: '14px' },
  '.cm-gutter-lint .cm-gutterElement': { padding: '6px 2px 0' },
  '.cm-lint-marker': {
    content: 'normal',
    width: '10px',
    height: '10px',
    background: 'var(--tone)',
    forcedColorAdjust: 'none',
  },
  '.cm-lint-marker-error': { borderRadius: '50%' },
  '.cm-lint-marker-warning': { clipPath: 'polygon(50% 0, 100% 100%, 0 100%)' },
  '.cm-lint-marker-info': {
    border: '1.5px solid var(--tone)',
    borderRadius: '50%',
    background: 'none',
    scale: '0.8',
  },
  '.cm-diagnostic': { margin: '0', padding: '0', borderLeft: '3px solid var(--tone)', whiteSpace: 'normal' },
  '.cm-robots-card': {
    maxWidth: 'min(380px, 85vw)',
    padding: '8px 11px',
    font: '12.5px / 1.45 var(--font)',
    overflowWrap: 'anywhere',
  },
  '.cm-robots-card strong': { fontWeight: '600' },
  '.cm-robots-card small': { display: 'block', color: 'var(--muted)', fontSize: '12px' },
  '.cm-robots-card button': {
    minHeight: 'calc(var(--control) - 6px)',
    marginTop: '6px',
    padding: '0 8px',
    border: '1px solid var(--border-strong)',
    borderRadius: 'var(--radius)',
    background: 'var(--surface)',
    fontWeight: '500',
    cursor: 'pointer',
  },
  '.cm-tooltip-section:not(:first-child)': { borderTopColor: 'var(--border)' },
});
