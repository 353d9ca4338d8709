import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, bytes, list } = formatsFor('es');

export const es: typeof en = {
  title: 'Limpiar el archivo',
  intro:
    'La limpieza quita las reglas inútiles o repetidas y une los grupos idénticos, solo cuando se demuestra que no cambia ningún veredicto para ningún rastreador, lea como lea el archivo. El comentario de una regla se quita con ella.',
  nothing: 'No hay nada que se pueda limpiar sin riesgo.',
  oversized:
    'Este archivo supera los 500 KiB y los rastreadores no leen su final. Al quitar cualquier línea entrarían en vigor reglas que hoy no se leen, así que ninguna limpieza es segura. Acórtalo antes a mano: el panel Cambios muestra el efecto de cada recorte.',
  summary: (rules, groups) =>
    list([
      ...(rules > 0 ? [`${count(rules, 'regla', 'reglas')} que quitar`] : []),
      ...(groups > 0 ? [`${count(groups, 'grupo', 'grupos')} que unir`] : []),
    ]),
  saves: (saved, size) => `Ahorra ${bytes(saved)} de ${bytes(size)}.`,
  why: 'Por qué no hay riesgo',
  line: (line) => `Línea ${line}`,
  reason: {
    duplicate: (by) => `Repite la línea ${by}.`,
    covered: (by) => `La línea ${by} ya hace lo mismo.`,
    overridden: (by) => `La línea ${by} siempre le gana.`,
    'no-effect': () => 'Permite algo que nada bloquea.',
  },
  joins: (into) => `Se une al grupo de la línea ${into}, que ya tiene estas reglas.`,
  apply: 'Limpiar',
  done: (saved) => `Archivo limpio: ocupa ${bytes(saved)} menos.`,
};
