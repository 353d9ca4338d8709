import { editedFile, type TextEdit } from '../../robots/edits/textEdit.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { mergeTemplate } from './merge.ts';
import { type Obstacle, obstaclesIn } from './obstacles.ts';
import { type Comments, type Template, templateFile } from './template.ts';

export type Mode = 'merge' | 'replace';

export interface TemplatePlan {
  /** None when the file already has the template. */
  readonly edits: readonly TextEdit[];
  readonly after: RobotsFile;
  readonly obstacles: readonly Obstacle[];
}

function replacement(file: RobotsFile, { text }: RobotsFile): TextEdit[] {
  return file.text === text ? [] : [{ from: 0, to: file.text.length, insert: text }];
}

export function planTemplate(
  file: RobotsFile,
  template: Template,
  mode: Mode,
  comments: Comments,
): TemplatePlan {
  const alone = templateFile(template, comments);
  const edits = mode === 'merge' ? mergeTemplate(file, template, comments) : replacement(file, alone);
  const after = editedFile(file, edits);
  return { edits, after, obstacles: obstaclesIn(after, alone) };
}
