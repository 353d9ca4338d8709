import { describe, expect, it } from 'vitest';
import { factsIn, failureOf, indexabilitiesIn, read, xlsx, zip } from '../../../support/importing.ts';

const answersFor = async (content, options) => indexabilitiesIn((await read(content, options)).source);

describe('the URL column', () => {
  it.each([
    'Canonical Link Element 1,Address',
    'Previous URL,Current URL',
    'Referrer,Page',
    'Thumb,landingPage',
  ])('is the second in %s', async (header) => {
    expect((await read(`${header}\n/other,/a\n/other,/b\n`)).pages).toEqual(['/a', '/b']);
  });

  it('is found by its heading when the other column starts empty', async () => {
    expect((await read('Canonical,Address,Title\n,/a,A\n/other,/b,B\n/other,/c,C')).pages).toEqual([
      '/a',
      '/b',
      '/c',
    ]);
  });

  it('is the leftmost when the headings do not say', async () => {
    expect((await read('One,Two\n/a,/other\n/b,/other\n')).pages).toEqual(['/a', '/b']);
  });
});

describe('a crawl export', () => {
  const ROWS = `/open,200,"index, follow",,,/open,
/hidden,200,"NOINDEX, follow",,,,
/report.pdf,200,,noindex,,,
/copy,200,,,,/open,
/moved,301,,,,,/open
/refreshed,200,,,0; url=/open,,
/gone,404,noindex,,,,
/unfetched,0,,,,,`;
  const ANSWERS = {
    '/open': 'indexable',
    '/hidden': 'noindex',
    '/report.pdf': 'noindex',
    '/copy': 'canonicalised',
    '/moved': 'redirect',
    '/refreshed': 'redirect',
    '/gone': 'error',
    '/unfetched': 'unknown',
  };

  it.each([
    'Address,Status Code,Meta Robots 1,X-Robots-Tag 1,Meta Refresh 1,Canonical Link Element 1,Redirect URL',
    'Dirección,Código de respuesta,Meta robots 1,X-Robots-Tag 1,Meta Refresh 1,Elemento de enlace canónico 1,URL de redirección',
    'Adresse,Code HTTP,Meta Robots 1,Balise X-Robots 1,Meta Refresh 1,Élément de lien en version canonique 1,URL de redirection',
    'Adresse,Statuscode,Meta-Robots 1,X-Robots-Tag 1,Meta Refresh 1,Kanonisches Link-Element 1,Weiterleitungs-URL',
    'URL,HTTP Status Code,Meta Robots,HTTP Header Robots,Meta Refresh,Canonical URL,Redirect Location',
    'url,status,meta_robots,x_robots_tag,meta_refresh,canonical,redirect_url',
  ])('with the headings %s', async (header) => {
    const { source, table } = await read(`${header}\n${ROWS}`);
    expect(indexabilitiesIn(source)).toEqual(ANSWERS);
    expect(factsIn(source, 'redirect')['/moved']).toBe('/open');
    expect(table.missingFacts).toEqual([]);
  });

  it('gives a header that names a crawler to that crawler alone', async () => {
    const { source } = await read('URL,Status,X-Robots-Tag\n/a,200 OK,bingbot: noindex\n/b,200 OK,');
    expect(indexabilitiesIn(source, 'bingbot')['/a']).toBe('noindex');
    expect(indexabilitiesIn(source, 'Googlebot')['/a']).toBe('indexable');
  });

  it('may say yes or no, and give the status of other URLs too', async () => {
    const csv = `URL,Canonical Status Code,HTTP Status Code,Is Noindex,Canonicalised,Canonical URL
/a,404,200,Yes,No,
/b,404,200,No,No,/b`;
    expect(await answersFor(csv)).toEqual({ '/a': 'noindex', '/b': 'indexable' });
  });

  it('is believed for what it saw, and a conclusion that its columns do not explain leaves a page unchecked', async () => {
    const csv = `Address,Status Code,Indexability,Meta Robots 1,Canonical Link Element 1
/a,200,Non-Indexable,,
/b,200,Indexable,noindex,`;
    expect(await answersFor(csv)).toEqual({ '/a': 'unknown', '/b': 'noindex' });
  });

  it('says which columns it lacks, and calls no page indexable that they may hide', async () => {
    const { source, table } = await read(
      'Address,Status Code,Indexability\n/a,200,Non-Indexable\n/b,200,Indexable',
    );
    expect(indexabilitiesIn(source)).toEqual({ '/a': 'unknown', '/b': 'indexable' });
    expect(table.missingFacts).toEqual(['robots', 'canonical']);
    expect(await answersFor('Address,Meta Robots 1\n/a,noindex\n/b,index')).toEqual({
      '/a': 'noindex',
      '/b': 'unknown',
    });
  });

  it.each([
    ['links', 'Source,Destination,Status Code\n/a,/x,404\n/b,/y,404'],
    ['links by URL', 'Source URL,Target URL,Status Code\n/a,/x,404\n/b,/y,404'],
    ['orders', 'URL,Status,Word Count\n/a,sent,200\n/b,draft,404'],
  ])('is not a table of %s', async (_, csv) => {
    expect(factsIn((await read(csv)).source, 'status')).toBeNull();
  });

  it('gives no facts to the URLs of another column that the user picks', async () => {
    const csv = 'Address,Status Code,Redirect URL\n/a,301,/x\n/b,301,/y';
    expect(await answersFor(csv, { columns: { url: 2, clicks: null } })).toEqual({
      '/x': 'unknown',
      '/y': 'unknown',
    });
  });

  it.each([
    ['24/05/2023 12:00', Date.UTC(2023, 4, 24)],
    ['5/24/2023', Date.UTC(2023, 4, 24)],
    ['24 May 2023', Date.UTC(2023, 4, 24)],
    ['45070', Date.UTC(2023, 4, 24)],
    ['04/05/2023', undefined],
  ])('is dated by %s only if that has one meaning', async (date, time) => {
    expect((await read(`Address,Status Code,Crawl Timestamp\n/a,200,${date}`)).source.observedAt).toBe(time);
  });

  it('is as new as its last request, in text or in a workbook', async () => {
    const header = ['Address', 'Status Code', 'Crawl Timestamp'];
    const csv = `${header.join()}\n/a,200,2023-05-24 12:00:00\n/b,200,2023-05-23 09:00:00`;
    for (const file of [csv, xlsx({ Internal: [header, ['/a', 200, 45_070.5]] })])
      expect((await read(file)).source.observedAt).toBe(Date.UTC(2023, 4, 24, 12));
  });
});

describe('an export of Search Console', () => {
  const TABLE = 'URL,Last crawled\nhttps://e.com/a,2026-11-01\nhttps://e.com/b,1970-01-01';
  const metadata = (issue) => `Property,Value\nSitemap,https://e.com/sitemap.xml\nIssue,"${issue}"`;
  const listed = async (file) => factsIn((await read(file)).source, 'listedThoughBlocked');

  it('has side tables that hold no pages', async () => {
    const sideTables = {
      'Queries.csv': 'Top queries,Clicks\nwww.e.com,3\ne.com/login,1',
      'Filters.csv': 'Filtro,Valor\nTipo de búsqueda,Web\nPágina,https://e.com/blog/',
      'Metadata.csv': metadata('Soft 404'),
    };
    const { pages } = await read(zip({ ...sideTables, 'Table.csv': TABLE }));
    expect(pages).toEqual(['https://e.com/a', 'https://e.com/b']);
    for (const table of Object.values(sideTables))
      expect(await failureOf(table)).toEqual({ id: 'no-url-column' });
  });

  it.each([
    'Indexed, though blocked by robots.txt',
    'Se ha indexado aunque un archivo robots.txt la tenía bloqueada',
    'Indexée malgré le blocage par le fichier robots.txt',
    'Indexiert, obwohl durch robots.txt-Datei blockiert',
  ])('says "%s" of all its pages', async (issue) => {
    const all = { 'https://e.com/a': 1, 'https://e.com/b': 1 };
    expect(await listed(zip({ 'Table.csv': TABLE, 'Metadata.csv': metadata(issue) }))).toEqual(all);
    const sheets = {
      Metadata: [
        ['Property', 'Value'],
        ['Issue', issue],
      ],
      Table: TABLE.split('\n').map((row) => row.split(',')),
    };
    expect(await listed(xlsx(sheets))).toEqual(all);
  });

  it('does not say so of another report in the same archive', async () => {
    const files = {
      'blocked/Table.csv': 'URL,Last crawled\n/x,2026-11-01',
      'blocked/Metadata.csv': metadata('Blocked by robots.txt'),
      'listed/Table.csv': 'URL,Last crawled\n/y,2026-11-01',
      'listed/Metadata.csv': metadata('Indexed, though blocked by robots.txt'),
    };
    expect(await listed(zip(files))).toEqual({ '/x': 0, '/y': 1 });
  });

  it('may say so row by row', async () => {
    const csv = 'URL,Coverage\n/x,Blocked by robots.txt\n/y,"Indexed, though blocked by robots.txt"';
    expect(await listed(csv)).toEqual({ '/x': 0, '/y': 1 });
  });
});
