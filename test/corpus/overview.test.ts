import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { decode, parse } from '../../src/index.ts';
import { corpusPath, corpusRobots } from '../support/files.ts';
import { expectTrueOverview } from '../support/overviewClaims.ts';
import { probesFor } from '../support/probes.ts';

test.each(corpusRobots())('the overview of %s is true', (name) => {
  const file = parse(decode(readFileSync(corpusPath(name))).text);
  expectTrueOverview(file, probesFor(file, file));
});
