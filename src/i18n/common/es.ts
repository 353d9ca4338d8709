import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, number, bytes, list } = formatsFor('es');

export const es: typeof en = {
  number,
  bytes,
  list,
  indexable: 'Indexable',
  allowed: 'Permitida',
  blocked: 'Bloqueada',
  line: (line) => `línea ${line}`,
  goToLine: (line) => `Ir a la línea ${line}`,
  urls: (urls) => count(urls, 'URL', 'URL'),
  anyCrawler: 'Los demás rastreadores',
  add: 'Añadir',
  apply: 'Aplicar',
  cancel: 'Cancelar',
  close: 'Cerrar',
  copy: 'Copiar',
  copied: 'Copiado al portapapeles.',
  copyFailed: 'El navegador no ha permitido copiar. Selecciona el texto y cópialo a mano.',
  delete: 'Eliminar',
  download: 'Descargar',
  dismiss: 'Descartar',
  loading: 'Cargando…',
  undo: 'Deshacer',
  redo: 'Rehacer',
  noChange: 'Esto no cambia nada en el archivo.',
  editPreview: 'Cambios en el archivo',
  moreLines: (lines) => `… y ${count(lines, 'línea más', 'líneas más')}`,
  showMore: (hidden) => `Mostrar ${number(hidden)} más`,
  added: 'Añadida',
  removed: 'Eliminada',
  crashed: (part) => `Ha dejado de funcionar esta parte: ${part}. Tu archivo está a salvo.`,
  retry: 'Reintentar',
  unexpected: (cause) => `Algo ha fallado: ${cause}. Tu archivo está a salvo.`,
};
