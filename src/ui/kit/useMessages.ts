import { use } from 'react';
import type { Catalogue } from '../../i18n/catalogue.ts';
import { usePreferences } from '../../store/page/preferences.ts';

/** An area's messages in the current language. Suspends while the language's second part is fetched. */
export function useMessages<Messages>(catalogue: Catalogue<Messages>): Messages {
  const language = usePreferences((preferences) => preferences.language);
  if (language === 'en') return catalogue.en;
  // React throws if a render that suspended is replayed without `use`, so it is always called.
  // The status spares a suspension when the messages were loaded elsewhere.
  const loading = catalogue.load(language);
  use(catalogue.in(language) ? Object.assign(loading, { status: 'fulfilled', value: undefined }) : loading);
  return catalogue.in(language) ?? catalogue.en;
}
