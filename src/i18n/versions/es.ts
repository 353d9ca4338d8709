import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count } = formatsFor('es');

export const es: typeof en = {
  events: { opened: 'Abierta', downloaded: 'Descargada', live: 'Vista en el sitio', replaced: 'Sustituida' },
  moment: (date) => new Date(date).toLocaleString('es', { dateStyle: 'medium', timeStyle: 'short' }),
  size: (lines) => count(lines, 'línea', 'líneas'),
  title: 'Versiones anteriores',
  version: 'Versión',
  numbered: (number) => `Versión ${number}`,
  roles: { current: 'tu archivo actual', baseline: 'la referencia' },
  changed: (added, removed) => `+${added} −${removed} líneas`,
  none: 'Aún no hay ninguna. Aquí se guarda, con su fecha, cada versión que abres, descargas o ves publicada.',
  isCurrent: 'Tu archivo tiene ahora este texto.',
  isBaseline: 'Es la referencia.',
  effect: 'Qué ha cambiado desde entonces',
  lines: 'Las líneas, de esta versión a tu archivo',
  makeBaseline: 'Usar como referencia',
  restore: 'Restaurar esta versión',
  restored: 'Versión restaurada. El texto sustituido se conserva entre las versiones anteriores.',
};
