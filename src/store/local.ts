// Merely touching localStorage throws where site data is blocked.

const PREFIX = 'portero:';

type Area = 'localStorage' | 'sessionStorage';

export function readLocal(key: string, area: Area = 'localStorage'): string | null {
  try {
    return window[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null removes the key. Returns whether it worked. */
export function writeLocal(key: string, value: string | null, area: Area = 'localStorage'): boolean {
  try {
    if (value === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

export function localKeys(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
