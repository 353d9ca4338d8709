/** Cloudflare names its markers after the feature: `Managed content`, `Bot Preference Sync`. */
const BEGIN = /^# ?BEGIN Cloudflare\b/i;
const END = /^# ?END Cloudflare\b/i;
const POLICY = '# As a condition of accessing this website';

const isSilent = (line: string): boolean => /^\s*(#|$)/.test(line);

/** What the site itself serves, without the lines that Cloudflare adds. Null when it has added none. */
export function behindCloudflare(text: string): string | null {
  // For a site with no file, Cloudflare may serve its policy alone, which is all comments.
  const lines = text.split(/(?<=\n)/);
  if (text.startsWith(POLICY) && lines.every(isSilent) && !lines.some((line) => END.test(line))) return '';

  const own: string[] = [];
  let blockStart: number | undefined;
  for (const line of lines) {
    if (BEGIN.test(line)) blockStart ??= own.length;
    if (blockStart !== undefined && END.test(line)) {
      // The comments in front of a block are Cloudflare's policy.
      own.length = own.slice(0, blockStart).every(isSilent) ? 0 : blockStart;
      blockStart = undefined;
    } else if (own.length > 0 || line.trim() !== '') own.push(line);
  }
  return own.some((line) => END.test(line)) || !lines.some((line) => END.test(line)) ? null : own.join('');
}

/** Uploading the lines that Cloudflare adds would have them served twice. */
export const ownPartOf = (served: string): string => behindCloudflare(served) ?? served;
