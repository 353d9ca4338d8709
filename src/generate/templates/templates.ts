import { PLATFORM_IDS } from '../start/platformIds.ts';
import { type Engine, oneEngine } from './oneEngine.ts';
import {
  drupal,
  joomla,
  magento,
  mediawiki,
  prestashop,
  shopify,
  woocommerce,
  wordpress,
} from './platforms.ts';
import { section, type Template, under } from './template.ts';

/** The year 0000 keeps these from ever naming a real notice, and so a real person. */
const SAMPLE_NOTICES = ['GAZ-A-0000-00001', 'GAZ-B-0000-00002'];

const gazette: Template = [
  {
    agents: ['*'],
    sections: [
      section('search', ['/search/', '/search?']),
      section('otherFormats', ['/gazette/xml.php?', '/gazette/txt.php?*lang=']),
      // The three endings take a notice in every format, and spare the longer numbers that start like it.
      section(
        'notices',
        SAMPLE_NOTICES.flatMap((id) => [`/*${id}$`, `/*${id}&`, `/*${id}.`]),
      ),
    ],
  },
];

const TEMPLATES = {
  allowAll: [{ agents: ['*'], sections: [section('allowAll', [], ['/'])] }],
  blockAll: [{ agents: ['*'], sections: [section('blockAll', ['/'])] }],
  oneEngine,
  gazette,
  wordpress,
  woocommerce,
  shopify,
  drupal,
  joomla,
  magento,
  prestashop,
  mediawiki,
} satisfies Record<string, Template | typeof oneEngine>;

export type TemplateId = keyof typeof TEMPLATES;

export const TEMPLATE_IDS = Object.keys(TEMPLATES) as readonly TemplateId[];

/** Only `oneEngine` heeds the engine, and only a platform's the folder that the site lives in. */
export function templateFor(id: TemplateId, engine: Engine, basePath = '/'): Template {
  if (id === 'oneEngine') return oneEngine(engine);
  return PLATFORM_IDS.some((platform) => platform === id) ? under(basePath, TEMPLATES[id]) : TEMPLATES[id];
}
