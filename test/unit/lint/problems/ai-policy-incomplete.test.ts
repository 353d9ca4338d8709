import { crawlersOf, tokensOf } from '../../../../src/crawlers/aiPurposes.ts';
import { aiPolicyEdit } from '../../../../src/generate/aiPolicy/aiPolicyEdit.ts';
import { forPurpose } from '../../../../src/generate/aiPolicy/subjects.ts';
import { editedFile } from '../../../../src/robots/edits/textEdit.ts';
import { parse } from '../../../../src/robots/parse.ts';
import { star, testProblem } from '../harness.ts';

const named = (tokens) => tokens.map((token) => `User-agent: ${token}\n`).join('');
const trainers = tokensOf('ai-training');
const but = (...tokens) => trainers.filter((token) => !tokens.includes(token));
const known = crawlersOf('ai-training').flatMap(({ token, docs }) => (docs ? token : []));
const HEADING = '# AI policy: training';
const LET_IN = '\nUser-agent: GPTBot\nAllow: /\n';

function written(...visits) {
  let file = parse(star('Disallow: /admin/'));
  for (const blocks of visits) file = editedFile(file, aiPolicyEdit(file, { blocks }).edits);
  return file.text;
}

testProblem(
  'ai-policy-incomplete',
  [
    {
      text: `${HEADING}, except ClaudeBot\n${named(but('GPTBot', 'ClaudeBot', 'CCBot'))}Disallow: /news/ # AI policy\n${LET_IN}`,
      lines: [2],
      example: 'CCBot /news/ allowed',
      fixed: `${HEADING}, except ClaudeBot\n${named([...but('GPTBot', 'ClaudeBot', 'CCBot'), 'CCBot'])}Disallow: /news/ # AI policy\n${LET_IN}`,
      severity: 'warning',
      says: 'does not name CCBot.',
    },
    {
      text: `${named(known.filter((token) => token !== 'GPTBot'))}Disallow: /\n${LET_IN}`,
      lines: [1],
      example: `${but(...known)[0]} / allowed`,
      fixed: `${named([...known.filter((token) => token !== 'GPTBot'), ...but(...known)])}Disallow: /\n${LET_IN}`,
      severity: 'note',
    },
    {
      text: `${named(known)}Disallow: /\nAllow: /licensed/\n`,
      lines: [1],
      example: `${but(...known)[0]} / allowed`,
      fixed: null,
    },
  ],
  [
    `${named(['GPTBot', 'CCBot'])}Disallow: /\n`,
    `${named(['*', ...known])}Disallow: /\n`,
    written(forPurpose('ai-training', ['/'])),
    written({ GPTBot: ['/'] }),
    written(forPurpose('ai-training', ['/news/']), { GPTBot: [] }, { CCBot: [] }),
  ],
);
