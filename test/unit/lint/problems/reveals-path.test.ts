import { star, testProblem } from '../harness.ts';

testProblem(
  'reveals-path',
  [
    {
      text: star(
        'Disallow: /old/db.sql.gz',
        'Disallow: /backups/',
        'Disallow: /.env',
        'Disallow: /hr/confidential/',
      ),
      lines: [2, 3, 4, 5],
      fixed: null,
    },
  ],
  [
    star(
      'Disallow: /admin/',
      'Disallow: /*.sql$',
      'Disallow: /password-reset',
      'Disallow: /private-equity/',
      'Disallow: /secretary',
    ),
  ],
);
