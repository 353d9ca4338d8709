import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, list, number } = formatsFor('es');
const sites = (sites: number): string => count(sites, 'sitio', 'sitios');

export const es: typeof en = {
  selectAll: 'Seleccionar todos',
  select: (name) => `Seleccionar ${name}`,
  selected: (selected) => count(selected, 'seleccionado', 'seleccionados'),
  hint: 'Selecciona sitios para cambiarlos a la vez. Para añadir muchos, suelta aquí sus archivos o una carpeta.',
  actions: 'Renombrar o eliminar',
  block: 'Bloquear…',
  aiPolicy: 'Política de IA…',
  zip: 'Descargar ZIP',
  unreadable: 'No se puede leer',
  noBranch: 'Ábrelo para elegir una rama',
  fileAlone: 'solo en el archivo',
  failed: 'Sin comprobar',

  policyTitle: (selected) => `Política de IA para ${sites(selected)}`,
  blockTitle: (selected) => `Bloquear en ${sites(selected)}`,
  stances: { kept: 'Como esté en cada uno', allowed: 'Permitir', blocked: 'Bloquear' },
  ownBlocks: (own) =>
    `${count(own, 'sitio bloquea', 'sitios bloquean')} a alguno de estos rastreadores con reglas propias.`,
  blockLegend: 'Qué bloquear, para todos los rastreadores',
  chooseFirst: 'Elige algo para ver qué cambia en cada sitio.',
  summary: (changed, of) => `${changed === 1 ? 'Cambiará' : 'Cambiarán'} ${number(changed)} de ${sites(of)}.`,
  lines: (added, removed) => `+${number(added)} −${number(removed)}`,
  unchanged: (names) => `Nada que cambiar: ${list(names)}.`,
  apply: (changed) => `Aplicar a ${sites(changed)}`,
  changed: (changed) => `Cambio aplicado en ${sites(changed)}.`,
  undone: (undone) => `Cambio deshecho en ${sites(undone)}.`,
  leftAlone: (names) => `Sin tocar, porque el archivo ha cambiado entretanto: ${list(names)}.`,

  risky: (names) =>
    `Revisa antes de publicar: ${list(names)}. Cada uno deja fuera a un buscador, bloquea páginas con clics, incumple una comprobación o no se ha podido evaluar.`,
  zipAnyway: 'Descargar igualmente',
  notZipped: (names) =>
    `Fuera del ZIP: ${list(names)}. Abre cada uno y elige Descargar para ver los cambios que debes hacer a mano.`,
  leftOut: (name) =>
    `${name} no es un robots.txt, así que no se ha añadido. Añádelo en el espacio de trabajo de su sitio.`,
  moreLeftOut: (more) => `${count(more, 'archivo más ha', 'archivos más han')} quedado fuera.`,
};
