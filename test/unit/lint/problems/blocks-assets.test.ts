import { star, testProblem } from '../harness.ts';

testProblem(
  'blocks-assets',
  [
    {
      text: star('Disallow: /*.css$', 'Disallow: /a'),
      lines: [2],
      example: 'Googlebot /page.css blocked',
      fixed: star('Disallow: /a'),
    },
    {
      text: `${star('Disallow: *.css', 'Disallow: *.js')}User-agent: A\nDisallow: /\n`,
      lines: [2, 3],
      example: 'Googlebot /page.css blocked',
      fixed: `${star('Disallow:')}User-agent: A\nDisallow: /\n`,
    },
    {
      text: star('Disallow: /wp-includes'),
      lines: [2],
      example: 'Googlebot /wp-includes/main.js blocked',
      fixed: star('Disallow: /wp-includes', 'Allow: /wp-includes/*.css', 'Allow: /wp-includes/*.js'),
    },
    {
      text: star('Disallow: /images/'),
      lines: [2],
      example: 'Twitterbot /images/photo.jpg blocked',
      fixed: null,
      says: 'preview',
    },
  ],
  [
    star('Disallow: /tracking.js', 'Disallow: /*.json$', 'Disallow: /scripts/', 'Disallow: /old/site/css/'),
    'User-agent: GPTBot\nDisallow: /*.js$\n\nUser-agent: Googlebot-Image\nDisallow: /images/\n',
  ],
);
