import { ANY_AGENT, findCrawler } from '../../crawlers/catalogue.ts';
import type { Line } from '../../robots/line.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByAgents } from '../examples.ts';
import { replaceValue, valueRange } from '../records.ts';
import type { Run } from '../run.ts';

type Data = {
  agents: string[];
};

const NAME = /^(?:\*|\w[\w.!/ -]*)$/;
const COMPANY_SUFFIX = /^(?:inc|ltd|llc|gmbh|s\.?[al])\.?$/i;

function agentsIn(value: string): string[] {
  const listed = value
    .split(/[,;|]/)
    .map((name) => name.trim())
    .filter((name) => name !== '');
  if (listed.length > 1) {
    return listed.every((name) => NAME.test(name) && !COMPANY_SUFFIX.test(name)) ? listed : [];
  }
  // Many real names hold spaces, so words count as a list only when each is a documented crawler.
  const words = value.split(/[ \t]+/).filter((word) => !/^(?:and|or|&)$/i.test(word));
  return words.every((word) => word === ANY_AGENT || findCrawler(word)?.docs) && !findCrawler(value)
    ? words
    : [];
}

function find(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  if (line.field !== 'user-agent') return null;
  const agents = agentsIn(line.value);
  if (agents.length < 2) return null;
  return problem(
    file,
    line,
    { agents },
    {
      ...valueRange(file, line),
      example: missedByAgents(run, line, agents),
      fix: replaceValue(file, line, ...agents),
    },
  );
}

export const severalAgents = defineCheck({ id: 'several-agents', severity: 'error', needs: 'line', find });
