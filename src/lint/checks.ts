import { aiPolicyIncomplete } from './problems/ai-policy-incomplete.ts';
import { allowOnly } from './problems/allow-only.ts';
import { badSitemap } from './problems/bad-sitemap.ts';
import { badValue } from './problems/bad-value.ts';
import { blocksAssets } from './problems/blocks-assets.ts';
import { blocksSiteAssets } from './problems/blocks-assets-of-site.ts';
import { blocksEverything } from './problems/blocks-everything.ts';
import { commentCutsPath } from './problems/comment-cuts-path.ts';
import { conflictingRules } from './problems/conflicting-rules.ts';
import { homeNoindex } from './problems/home-noindex.ts';
import { htmlInPath } from './problems/html-in-path.ts';
import { invisibleCharacter } from './problems/invisible-character.ts';
import { listedThoughBlocked } from './problems/listed-though-blocked.ts';
import { localeMissed } from './problems/locale-missed.ts';
import { lostStarRules } from './problems/lost-star-rules.ts';
import { mergedGroups } from './problems/merged-groups.ts';
import { missingColon } from './problems/missing-colon.ts';
import { misspeltField } from './problems/misspelt-field.ts';
import { nearMiss } from './problems/near-miss.ts';
import { neededFileBlocked } from './problems/needed-file-blocked.ts';
import { noindexBlocked } from './problems/noindex-blocked.ts';
import { notRobotsTxt } from './problems/not-robots-txt.ts';
import { notUtf8 } from './problems/not-utf8.ts';
import { parameterPosition } from './problems/parameter-position.ts';
import { pathNotRooted } from './problems/path-not-rooted.ts';
import { placeholderSitemap } from './problems/placeholder-sitemap.ts';
import { prefixOverreach } from './problems/prefix-overreach.ts';
import { readingsDiffer } from './problems/readings-differ.ts';
import { redirectBlocked } from './problems/redirect-blocked.ts';
import { redundantRule } from './problems/redundant-rule.ts';
import { regexInPath } from './problems/regex-in-path.ts';
import { retiredAgent } from './problems/retired-agent.ts';
import { revealsPath } from './problems/reveals-path.ts';
import { routeInPath } from './problems/route-in-path.ts';
import { ruleOutsideGroup } from './problems/rule-outside-group.ts';
import { serviceBlocked } from './problems/service-blocked.ts';
import { severalAgents } from './problems/several-agents.ts';
import { severalPaths } from './problems/several-paths.ts';
import { severalRecords } from './problems/several-records.ts';
import { sitemapBlocked } from './problems/sitemap-blocked.ts';
import { sitemapUrlBlocked } from './problems/sitemap-url-blocked.ts';
import { sitemapUrlNotIndexable } from './problems/sitemap-url-not-indexable.ts';
import { spaceInPath } from './problems/space-in-path.ts';
import { suspectAgent } from './problems/suspect-agent.ts';
import { targetBlocked } from './problems/target-blocked.ts';
import { templateSource } from './problems/template-source.ts';
import { tooLarge } from './problems/too-large.ts';
import { unreadableLine } from './problems/unreadable-line.ts';
import { unsupportedField } from './problems/unsupported-field.ts';
import { urlAsPath } from './problems/url-as-path.ts';

/** Every check. Each says itself what it needs, so only the order among those of one kind matters. */
export const CHECKS = [
  notRobotsTxt,
  templateSource,
  // One slip often trips several of these, so a line gets only the first that it fails.
  invisibleCharacter,
  missingColon,
  misspeltField,
  unreadableLine,
  severalRecords,
  severalAgents,
  urlAsPath,
  pathNotRooted,
  commentCutsPath,
  placeholderSitemap,
  badSitemap,
  spaceInPath,
  severalPaths,
  regexInPath,
  routeInPath,
  suspectAgent,
  badValue,
  retiredAgent,
  revealsPath,
  unsupportedField,
  notUtf8,
  tooLarge,
  ruleOutsideGroup,
  mergedGroups,
  blocksEverything,
  conflictingRules,
  blocksAssets,
  sitemapBlocked,
  aiPolicyIncomplete,
  htmlInPath,
  allowOnly,
  serviceBlocked,
  // Late, since in a file of thousands of groups it can spend the whole allowance of verdicts.
  lostStarRules,
  redundantRule,
  parameterPosition,
  readingsDiffer,
  nearMiss,
  prefixOverreach,
  localeMissed,
  sitemapUrlBlocked,
  sitemapUrlNotIndexable,
  homeNoindex,
  noindexBlocked,
  redirectBlocked,
  listedThoughBlocked,
  targetBlocked,
  neededFileBlocked,
  blocksSiteAssets,
] as const;
