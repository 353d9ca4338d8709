import { use } from 'react';
import type { Catalogue } from '../../i18n/catalogue.ts';
import { usePreferences } from '../../store/preferences.ts';

/** An area's messages in the current language. Suspends while a late area fetches its translation. */
export function useMessages<Messages>(catalogue: Catalogue<Messages>): Messages {
  const language = usePreferences((preferences) => preferences.language);
  if (!catalogue.in(language)) use(catalogue.load(language));
  return catalogue.in(language) ?? catalogue.en;
}
