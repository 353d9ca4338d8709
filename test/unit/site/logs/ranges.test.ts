import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressFileNamed } from '../../../../src/crawlers/data/addressFiles.ts';
import { AddressSet, parseAddress, readPrefixes } from '../../../../src/site/logs/ranges.ts';

test('holds the addresses of its prefixes, however a log writes them', () => {
  const set = new AddressSet(['66.249.66.0/27', '66.249.66.8/29', '2001:4860:4801:10::/64', '192.0.2.7']);
  const has = (address) => set.has(parseAddress(address));
  const inside = [
    '66.249.66.0',
    '66.249.66.31:4431',
    '::ffff:66.249.66.1',
    '[2001:4860:4801:10::9]:80',
    '192.0.2.7',
  ];
  expect(inside.filter(has)).toEqual(inside);
  expect(['66.249.65.255', '66.249.66.32', '2001:4860:4801:11::', '192.0.2.8'].filter(has)).toEqual([]);
  expect(['', '-', 'crawl.example', '1.2.3', '300.1.1.1'].map(parseAddress)).toEqual([
    null,
    null,
    null,
    null,
    null,
  ]);
});

test.each([
  '{"creationTime":"2026-08-20T14:46:45.000000","prefixes":[{"ipv4Prefix":"192.0.2.0/24"},{"ipv6Prefix":"2001:db8::/32"}]}',
  '\ufeff["192.0.2.0/24", "2001:db8::/32"]',
  '# Our crawler\r\n192.0.2.0/24\r\n\r\n2001:db8::/32 # new\r\n',
])('reads %s', (text) => {
  expect(readPrefixes(text)).toEqual(['192.0.2.0/24', '2001:db8::/32']);
});

test('refuses a file that it cannot read whole', () => {
  expect(readPrefixes('{"prefixes":[{"ipv4Prefix":"192.0.2.0/24"},')).toEqual({ id: 'broken-json' });
  expect(readPrefixes('{"prefixes":[]}')).toEqual({ id: 'no-ranges' });
  expect(readPrefixes('<html>Not found</html>')).toEqual({ id: 'no-ranges' });
  expect(readPrefixes('192.0.2.0/24\n192.0.2.0/33')).toEqual({ id: 'bad-range', value: '192.0.2.0/33' });
});

test('any text gives prefixes or a fault', () => {
  const piece = fc.oneof(
    fc.constantFrom('192.0.2.0', '/24', '::', '"', '[', ']', ',', '\n'),
    fc.ipV6(),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const result = readPrefixes(pieces.join(''));
      if (!Array.isArray(result)) {
        expect(result.id).toMatch(/^(no-ranges|broken-json|bad-range)$/);
        return;
      }
      expect(new AddressSet(result).has(parseAddress(result[0].split('/')[0]))).toBe(true);
    }),
  );
});

test("tells an operator's file by its name", () => {
  const names = [
    'common-crawlers.json',
    'googlebot-ranges.json',
    'gptbot (1).json',
    'bots.json',
    'botswana.json',
  ];
  expect(names.map((name) => addressFileNamed(name)?.agents[0])).toEqual([
    'Googlebot',
    'Googlebot',
    'GPTBot',
    'ClaudeBot',
    undefined,
  ]);
});

test.each(['0.0.0.0', '9.10.99.100', '199.200.249.250', '255.255.255.255'])(
  '%s is the same address with a port, and as IPv6 maps it',
  (address) => {
    expect(parseAddress(address)).toBeTypeOf('bigint');
    expect([`${address}:443`, `::ffff:${address}`].map(parseAddress)).toEqual([
      parseAddress(address),
      parseAddress(address),
    ]);
  },
);
