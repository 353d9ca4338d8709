import { expect, it } from 'vitest';
import { gatherTyped } from '../../../../src/site/import/gather.ts';
import { reportOf } from '../../../../src/site/import/report.ts';
import { read, urlsOf } from '../../../support/importing.ts';

it('accounts for every entry of an import', async () => {
  const { source } = await read('URL,Clicks\n/a,1\n/b,many\n/c,1\n/a,1\nTotal,4');
  expect(reportOf(source, 2)).toEqual({ added: 2, known: 1, repeated: 1, skipped: 1 });
});

it('gathers typed paths, and reports on the latest alone', async () => {
  const first = gatherTyped(null, (await read('/a\n/b\noops')).source, 'Typed', 10);
  const second = gatherTyped(first, (await read('/b\n/c\n/d\n/d')).source, 'Typed', 10);
  expect(urlsOf(second)).toEqual(['/a', '/b', '/c', '/d']);
  expect(reportOf(second, 3, { urls: 2, fresh: 2 })).toEqual({ added: 1, known: 1, repeated: 2, skipped: 0 });
});
