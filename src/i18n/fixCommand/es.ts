import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, number } = formatsFor('es');

export const es: typeof en = {
  usage: 'fix necesita un robots.txt: portero fix ROBOTS... [--only ID] [--write]',
  unknownId: (id) => `«${id}» no es el id de un problema. portero check da el de cada uno entre corchetes.`,
  notAFile: (name) => `--write necesita un archivo de este equipo, y ${name} no lo es.`,
  cannotWrite: (name, cause) => `No se puede escribir ${name} (${cause}). Sigue como estaba.`,
  applied: (title, times) => `${count(times, 'corrección', 'correcciones')}: ${title}`,
  moreProblems: (more, id) => `… y ${number(more)} más de [${id}]; portero check --json los lista todos.`,
  heldBack: 'Su corrección no se aplica porque tiene un coste. Revísala en el editor, con portero open.',
  unchanged: (name) => `${name}: no hay ninguna corrección que aplicar.`,
  written: (name) => `${name} está actualizado.`,
  notWritten: (name) => `${name} no ha cambiado. Añade --write para aplicar estas correcciones.`,
};
