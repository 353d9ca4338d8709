import { create } from 'zustand';
import type { Attempt } from '../../generate/lessons/lesson.ts';
import type { LessonId } from '../../generate/lessons/lessons.ts';

interface Progress {
  readonly lesson: LessonId;
  readonly attempts: Readonly<Partial<Record<LessonId, Attempt>>>;
}

/** Outlives the dialog, so a reader who leaves to try an example in the editor comes back to the same place. */
export const useProgress = create<Progress>(() => ({ lesson: 'crawling', attempts: {} }));
