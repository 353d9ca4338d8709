import type { StillMap } from '../../analysis/map.ts';
import { areaAnswers, partName, tileName } from '../../i18n/siteViews/areas.ts';
import type { AreaPart } from '../../site/map/areas.ts';
import { linesIn, type Tile, tilesOf } from '../../site/map/tiles.ts';
import { type Content, clipped, code, html, note } from '../markup.ts';
import type { Section, Words } from '../section.ts';

/** The picture is laid out twice, and the style sheet shows the one that fits. */
const PICTURES = [
  { look: 'broad', width: 760, height: 380 },
  { look: 'slim', width: 350, height: 460 },
];
const LONGEST_NAME = 100;

const fillOf = ({ answer, isChanged }: AreaPart): string => `${answer}${isChanged ? ' changed' : ''}`;

export function mapSection({ root, agent, unnamed }: StillMap, { siteViews: m, common }: Words): Section {
  function drawn(tile: Tile, wholeWidth: number): Content {
    const { area, isFrame, left, top, width, height } = tile;
    const across = (pixels: number): string => `${((100 * pixels) / wholeWidth).toFixed(2)}%`;
    const box = `left:${across(left)};width:${across(width)};top:${top}px;height:${height}px`;
    const name = clipped(tileName(tile, m), LONGEST_NAME);
    const size = common.urls(area.urls);
    if (isFrame) return html`<div class="frame" style="${box}"><p>${code(name)} ${size}</p></div>\n`;
    const facts = [...areaAnswers(area, agent, m, common), ...(area.urls > 1 ? [size] : [])];
    const lines = [area.isRest ? name : code(name), ...facts].slice(0, linesIn(tile));
    const fills = area.parts.map(
      (part) => html`<i class="${fillOf(part)}" style="flex-grow:${part.weight}"></i>`,
    );
    const look = height > width ? 'upright' : '';
    return html`<div class="${look}" style="${box}" title="${[name, ...facts].join(', ')}">${fills}<p>${lines.map((line) => html`<span>${line}</span>`)}</p></div>\n`;
  }
  const pictures = PICTURES.map(
    ({ look, width, height }) =>
      html`<div class="map ${look}" style="height:${height}px">${tilesOf(root, width, height).map((tile) => drawn(tile, width))}</div>`,
  );
  const legend = root.parts.map(
    (part) =>
      html`<span><i class="${fillOf(part)}"></i>${partName(part, agent, m, common)}: ${common.urls(part.urls)}</span> `,
  );
  return {
    title: m.stillTitle,
    headlines: [],
    body: [
      note([m.stillNote(agent, root.urls), unnamed > 0 && ` ${m.unnamed(unnamed)}`]),
      pictures,
      html`<p class="legend">${legend}</p>`,
    ],
  };
}
