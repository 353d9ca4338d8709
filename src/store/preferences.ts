import { create } from 'zustand';
import { Catalogue, LANGUAGES, type Language } from '../i18n/catalogue.ts';
import { readLocal, writeLocal } from './local.ts';

export const THEMES = ['system', 'light', 'dark'] as const;

export type Theme = (typeof THEMES)[number];

interface Preferences {
  readonly language: Language;
  readonly theme: Theme;
}

function preferredLanguage(): Language {
  const wanted = [
    readLocal('language'),
    ...navigator.languages.map((tag) => tag.toLowerCase().split('-')[0]),
  ];
  return wanted.find((code): code is Language => LANGUAGES.some((known) => known === code)) ?? 'en';
}

export const usePreferences = create<Preferences>(() => ({
  language: preferredLanguage(),
  theme: THEMES.find((theme) => theme === readLocal('theme')) ?? 'system',
}));

export async function setLanguage(language: Language): Promise<void> {
  writeLocal('language', language);
  await Catalogue.loadAll(language);
  usePreferences.setState({ language });
}

export function setTheme(theme: Theme): void {
  writeLocal('theme', theme);
  usePreferences.setState({ theme });
}

/** An area's messages outside React. An area that loads late must await `loadMessages` first. */
export function messagesOf<Messages>(catalogue: Catalogue<Messages>): Messages {
  return catalogue.in(usePreferences.getState().language) ?? catalogue.en;
}

export async function loadMessages<Messages>(catalogue: Catalogue<Messages>): Promise<Messages> {
  await catalogue.load(usePreferences.getState().language);
  return messagesOf(catalogue);
}

/** Loads the language, and keeps the page's `lang` and theme in step with the preferences. */
export function startPreferences(): Promise<void> {
  const apply = ({ language, theme }: Preferences): void => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  };
  apply(usePreferences.getState());
  usePreferences.subscribe(apply);
  return Catalogue.loadAll(usePreferences.getState().language);
}
