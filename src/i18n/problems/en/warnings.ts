import { closedSearch } from '../../../crawlers/closedSearch.ts';
import { FIELD_NAMES, type Field } from '../../../robots/fields.ts';
import { code, sentences, shown, type Wordings } from '../wording.ts';
import { count, number, outcome, plural, SEARCH_PARTS, some, url, who } from './phrases.ts';

const VALUE_FORMS: Partial<Record<Field, string>> = {
  'crawl-delay': 'Write a number of seconds, such as `5`.',
  'content-signal': 'It takes `search`, `ai-input` and `ai-train`, as in `search=yes, ai-train=no`.',
  'content-usage': 'It takes `search`, `ai-use` and `train-ai`, as in `search=y, train-ai=n`.',
  'clean-param': 'Join the names with `&`, then add a path if you wish, as in `ref&sid /shop/`.',
};

export const warnings = {
  'merged-groups': {
    title: 'Two groups have merged into one',
    explanation: ({ agentLine, ruleLine, blocksEverything }, { example, line }) =>
      sentences(
        example
          ? `${who(example)} is blocked from ${blocksEverything ? 'the whole site' : url(example)}, because lines ${agentLine} and ${line} form one group.`
          : `Lines ${agentLine} and ${line} form one group.`,
        `Only an \`Allow\` or \`Disallow\` line keeps two groups apart, so line ${ruleLine} applies to both.`,
      ),
    fix: ({ copiesStar }) => (copiesStar ? 'Separate, with the rules of *' : 'Separate the groups'),
  },
  'blocks-everything': {
    title: ({ agents, isStar }) => {
      const { isAll, engines } = closedSearch(agents);
      if (isAll) return 'The whole site is closed to search';
      if (isStar) return 'The whole site is closed to crawlers with no group of their own';
      return `The whole site is closed to ${some(engines.length > 0 ? engines : agents)}`;
    },
    explanation: ({ agents, isStar }) => {
      const names = agents.length > 0 ? some(agents) : 'Any search engine that no group names';
      const { engines, parts } = closedSearch(agents);
      if (engines.length === 0 && !isStar) {
        return `${names} may not crawl anything. That closes only ${some(parts.map((part) => SEARCH_PARTS[part]))}: this line keeps no page out of ordinary results.`;
      }
      return sentences(
        `${names} may not crawl any page${isStar && agents.length > 0 ? ', nor may any crawler that no group names' : ''}.`,
        'Pages drop out of their results or are listed without a description.',
        isStar && 'That suits a staging site, but not a public one.',
      );
    },
  },
  'lost-star-rules': {
    title: 'This group reopens what * blocks',
    explanation: ({ agent, rules, isExactCount, starLine }, { example }) =>
      sentences(
        outcome(example),
        `A crawler with a group of its own ignores the \`*\` group, so ${shown(agent)} is free of`,
        rules === 1
          ? `line ${starLine}.`
          : `line ${starLine} and ${isExactCount ? '' : 'at least '}${count(rules - 1, 'other rule', 'other rules')}.`,
      ),
    fix: ({ rules, way }) =>
      ({
        join: 'Move into the * group',
        merge: 'Merge the groups and copy the rules',
        copy: plural(rules, 'Copy the rule here', 'Copy the rules here'),
      })[way],
  },
  'ai-policy-incomplete': {
    title: 'Some known AI crawlers are not blocked',
    explanation: ({ purpose, missing, isUnderHeading }) =>
      sentences(
        isUnderHeading ? 'The AI policy blocks' : 'The file blocks the main',
        {
          'ai-training': 'crawlers that train AI models,',
          'ai-search': 'crawlers for AI search,',
          'user-fetch': 'assistants that fetch pages for a user,',
          unknown: 'AI crawlers of unknown purpose,',
        }[purpose],
        `but does not name ${some(missing)}.`,
      ),
    fix: ({ missing }) =>
      missing.length === 1 ? `Block ${missing[0]} too` : `Block these ${missing.length} too`,
  },
  'conflicting-rules': {
    title: 'Two rules say the opposite',
    explanation: ({ value, winnerLine, allowWins, inOtherGroup }, { example }) =>
      sentences(
        `Line ${winnerLine} ${allowWins ? 'allows' : 'blocks'} ${code(value)} and wins, so this line loses.`,
        outcome(example),
        inOtherGroup && 'Groups that name the same crawler count as one.',
        inOtherGroup && allowWins && value === '/'
          ? 'If a CDN adds that group above your file, turn it off in the CDN’s settings.'
          : 'Remove the one that you do not mean.',
      ),
  },
  'space-in-path': {
    title: 'This path holds a space',
    explanation: ({ value, isList }, { example }) =>
      sentences(
        isList
          ? `A rule takes one path, so crawlers look for ${code(value)} as a whole.`
          : `Crawlers request a space as \`%20\`, so ${code(value)} matches no URL for Google. A second path needs its own line, and a remark a \`#\` before it.`,
        outcome(example),
      ),
    fix: ({ value, isList }) =>
      isList ? 'Give each its own line' : /^\/\s+\S+$/.test(value) ? 'Remove the space' : 'Write it as %20',
  },
  'several-paths': {
    title: 'Several paths share one rule',
    explanation: ({ value }, { example }) =>
      sentences(`A rule takes one path, so crawlers look for ${code(value)} as a whole.`, outcome(example)),
    fix: 'Give each its own line',
  },
  'regex-in-path': {
    title: 'Regular expressions do not work here',
    explanation: ({ syntax }, { example }) =>
      sentences(
        syntax === '$'
          ? '`$` marks the end of a URL only when it ends the rule. Here crawlers look for a dollar sign.'
          : `Only \`*\` and a final \`$\` are special, so ${code(syntax)} is not read as you mean it.`,
        outcome(example),
      ),
    fix: 'Rewrite the pattern',
  },
  'route-in-path': {
    title: 'A placeholder does not work here',
    explanation: ({ placeholder }, { example }) =>
      sentences(
        `Crawlers look for ${code(placeholder)} letter by letter. Only \`*\` stands for any text.`,
        outcome(example),
      ),
    fix: 'Write * instead',
  },
  'html-in-path': {
    title: 'This path was copied from HTML',
    explanation: (_, { example }) =>
      sentences('HTML writes `&` as `&amp;`, but crawlers request a plain `&`.', outcome(example)),
    fix: 'Add the rule with &',
  },
  'allow-only': {
    title: 'Allow alone keeps nobody out',
    explanation: ({ value, rules }, { example }) =>
      sentences(
        'Whatever no rule blocks is open, and this group blocks nothing.',
        outcome(example),
        `To open only ${code(value)}${rules > 1 ? ' and the other paths here' : ''}, add \`Disallow: /\`.`,
      ),
  },
  'service-blocked': {
    title: 'A crawler that is not for AI is in your AI list',
    explanation: ({ agent, purpose }) =>
      purpose === 'preview'
        ? `${shown(agent)} makes the previews of shared links. Shut out, it may show yours with no title or picture.`
        : `${shown(agent)} reads pages for an advertising service. Shut out, it cannot check the pages that ads lead to or appear on.`,
    fix: 'Take it off the list',
  },
  'locale-missed': {
    title: 'This rule misses your other languages',
    explanation: ({ value }, { example }) =>
      sentences(
        `${code(value)} matches only at the start of a path, not after a language’s folder.`,
        outcome(example),
      ),
    fix: ({ locales }) => plural(locales, 'Cover that language too', 'Cover those languages too'),
  },
  'blocks-assets': {
    title: 'Files that pages need are blocked',
    explanation: ({ kind, files }, { example }) =>
      sentences(
        outcome(example),
        files !== null && files > 1 && `In all, this line blocks ${number(files)} of your CSS and JS files.`,
        kind === 'images'
          ? 'Links shared on social networks lose their preview if its image is blocked.'
          : `Without a page’s ${kind}, a search engine cannot see it as visitors do, and may rank it lower.`,
      ),
    fix: ({ isFolder }) => (isFolder ? 'Allow CSS and JS' : 'Remove the rule'),
  },
  'sitemap-blocked': {
    title: 'This rule blocks your sitemap',
    explanation: ({ sitemaps }, { example }) =>
      sentences(
        outcome(example),
        sitemaps > 1 && `In all, this line blocks ${number(sitemaps)} of the sitemaps that the file names.`,
        'Google obeys robots.txt when it fetches a sitemap, so it does not read a blocked one.',
        'If that is an index, the sitemaps that it lists must be open too.',
      ),
    fix: ({ sitemaps }) => plural(sitemaps, 'Allow the sitemap', 'Allow the sitemaps'),
  },
  'suspect-agent': {
    title: 'This name may reach no crawler',
    explanation: ({ written, meant, fault }, { example }) =>
      sentences(
        {
          'near-miss': `${code(written)} looks meant for ${meant === '*' ? 'every crawler, which is written `*`' : `${meant}, which does not answer to it`}.`,
          'browser-string': `${code(written)} is a full browser string, but crawlers look for their short name.`,
          wildcard: `\`*\` is no wildcard inside a name, so ${code(written)} does not stand for a family of crawlers.`,
          empty: 'The line names no crawler. Write `*` for all of them.',
        }[fault],
        outcome(example),
      ),
    fix: ({ meant }) => `Change to ${meant}`,
  },
  'bad-value': {
    title: 'Crawlers cannot use this value',
    explanation: ({ field, part, fault }) =>
      sentences(
        part === ''
          ? 'A value is missing.'
          : {
              'not-a-number': `${code(part)} is not a number, so it sets no delay.`,
              'not-a-pair': `${code(part)} is not a label with an answer, so it states nothing.`,
              'unknown-label': `${code(part)} is not a label of \`${FIELD_NAMES[field]}\`, so it states nothing.`,
              'obsolete-label': `${code(part)} was dropped from the draft, so it states nothing.`,
              'upper-case': `The capital in ${code(part)} voids the whole line.`,
              'bad-answer': `${code(part)} has an answer that \`${FIELD_NAMES[field]}\` does not know.`,
              'bad-parameters': `Yandex cannot read ${code(part)} as a list of parameters.`,
              'too-long': 'Yandex reads at most 500 characters. Spread the names over several lines.',
            }[fault],
        fault !== 'too-long' && (VALUE_FORMS[field] ?? null),
      ),
    fix: 'Correct the value',
  },
  'prefix-overreach': {
    title: 'This rule blocks more than it seems to',
    explanation: ({ value }, { example }) =>
      sentences(`${code(value)} matches every URL that starts that way.`, outcome(example)),
    fix: ({ keepsPage }) => (keepsPage ? 'Limit to page and folder' : 'Add the slash'),
  },
  'near-miss': {
    title: 'This rule just misses your URLs',
    explanation: ({ value, differs }, { example }) =>
      sentences(
        `${code(value)} decides none of your URLs, but would`,
        {
          case: 'with other capitals: paths are case-sensitive.',
          escape: 'with the `%` escapes that your URLs have.',
          slash: 'without its final slash.',
          'slash-and-spelling':
            'without its final slash, and with the capitals or `%` escapes that your URLs have.',
        }[differs],
        outcome(example),
      ),
    fix: ({ differs }) => (differs === 'slash' ? 'Cover the page too' : 'Add your URLs’ spelling'),
  },
  'sitemap-url-blocked': {
    title: 'This rule blocks pages in your sitemap',
    explanation: ({ urls }, { example }) =>
      sentences(
        `Your sitemap asks search engines to crawl ${count(urls, 'URL', 'URLs')} that this line blocks.`,
        outcome(example),
        `Change the rule, or take ${plural(urls, 'it', 'them')} out of the sitemap.`,
      ),
  },
} satisfies Partial<Wordings>;
