import { star, testProblem } from '../harness.ts';

testProblem(
  'comment-cuts-path',
  [
    {
      text: star('Disallow: /#/account'),
      lines: [2],
      example: 'Googlebot / blocked',
      fixed: null,
      says: 'read `/#/account` as `/`',
    },
    { text: star('Disallow: /faq#prices'), lines: [2], example: 'Googlebot /faq blocked', fixed: null },
    { text: star('Disallow: #!/account'), lines: [2], fixed: null, says: 'an empty rule' },
  ],
  [
    star(
      'Disallow: /a #old',
      'Disallow: /b/# old pages',
      'Disallow: /c/#old pages',
      'Disallow: # nothing',
      'Disallow: /%23',
    ),
  ],
);
