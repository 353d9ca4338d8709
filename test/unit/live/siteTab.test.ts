import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fetchThrough } from '../../../src/live/bookmarklet/siteTab.ts';
import { withValue } from '../../support/withValue.ts';

const HEAD = { status: 200, type: 'basic', url: 'https://example.com/', headers: [['link', '</a>']] };

/** A tab that gives these answers in turn, and then says that the body has ended. */
function tabThatSends(answers) {
  return {
    postMessage(_request, [port]) {
      const answer = () => port.postMessage(answers.length > 0 ? answers.shift() : 'end');
      port.onmessage = answer;
      answer();
    },
  };
}

test('whatever the tab answers gives a response, or fails as a request does', async () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(0, 101, 204, 404, 1000));
  const head = fc
    .tuple(fc.array(fc.nat(), { maxLength: 3 }), value)
    .map((change) => withValue(HEAD, ...change));
  await fc.assert(
    fc.asyncProperty(
      head,
      fc.array(fc.oneof(fc.uint8Array(), value), { maxLength: 3 }),
      async (first, body) => {
        const stop = new AbortController();
        const outcome = await fetchThrough(tabThatSends([first, ...body]))(HEAD.url, { signal: stop.signal })
          .then((response) => response.text())
          .catch((error) => error);
        stop.abort();
        if (typeof outcome !== 'string') expect(['TypeError', 'RangeError']).toContain(outcome.name);
      },
    ),
  );
});
