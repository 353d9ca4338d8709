import { expect, test } from 'vitest';
import { leadingAgents } from '../../../src/crawlers/leadingAgents.ts';

test('a few crawlers are all named', () => {
  expect(leadingAgents(['Googlebot', 'Googlebot-Image', '*'], [], 2)).toEqual([
    'Googlebot',
    'Googlebot-Image',
    '*',
  ]);
});

test('of many, it names those watched and then one for each operator', () => {
  const agents = ['Googlebot', 'Googlebot-Image', 'bingbot', 'msnbot', 'GPTBot', '*'];
  expect(leadingAgents(agents, ['*', 'CCBot', 'GPTBot'], 2)).toEqual(['GPTBot', 'Googlebot']);
  expect(leadingAgents(agents, [], 2)).toEqual(['Googlebot', 'bingbot']);
});
