import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, list, number } = formatsFor('es');

const NAMED = 4;
function some(items: readonly string[]): string {
  const shown = items.slice(0, NAMED).map((item) => `\`${item}\``);
  return list(items.length > NAMED ? [...shown, `${number(items.length - NAMED)} más`] : shown);
}

export const es: typeof en = {
  unreadable: {
    syntax: (name, line, code) => `${name} tiene un error de sintaxis en la línea ${line}: ${code}`,
    code: (name, line, code) =>
      `Portero nunca ejecuta ${name}, así que no puede saber qué da la línea ${line}: ${code}.`,
  },
  checkBuilt: 'Comprueba el resultado compilado: arranca el sitio y dale a Portero el /robots.txt que sirve.',
  needsEnv: (name, line, needs) =>
    `${name}:${line}: las reglas dependen de ${list(needs)}. Indica cuáles comprobar, con ${needs.map((each) => `--env ${each}=VALOR`).join(' ')}.`,
  unknownSite: (name) => `${name}: se desconoce la dirección del sitio. Indícala con --origin.`,
  printedLines: (name) =>
    `${name}: las líneas y sus números son los del robots.txt que Next.js genera a partir de él.`,

  printedBy: (name) => `De \`${name}\`, como lo genera Next.js`,
  when: (conditions) => `cuando ${list(conditions)}`,
  or: ', o ',
  isSet: (name, holds) => `\`${name}\` ${holds ? 'tiene' : 'no tiene'} valor`,
  isTrue: (test, holds) => `\`${test}\` es ${holds ? 'verdadero' : 'falso'}`,
  fails: (call, holds) => `\`${call}\` ${holds ? 'falla' : 'funciona'}`,
  addressUnknown: 'Añade tus URL para completar la dirección del sitio.',
  noBranch: (name) => `\`${name}\` genera reglas distintas según las condiciones.`,
  otherBranches: 'Otras ramas',
  choose: 'Elegir una rama',
  chooseIntro: '¿Cuál quieres ver y editar? Las demás quedan como están.',
  show: 'Mostrar esta rama',
  editsStay: (name) =>
    `Tus cambios en esta rama aún no están en \`${name}\`, así que descárgalo o guárdalo antes. Deshacer los recupera.`,

  title: (name) => `Tus cambios en ${name}`,
  newTitle: 'Escribir como robots.ts para Next.js',
  unchanged: (name) => `\`${name}\` ya genera este archivo. No hay nada que cambiar.`,
  proved:
    'Portero ha vuelto a leer el resultado: significa lo mismo que tu borrador, para todos los rastreadores.',
  notProved:
    'Portero no puede escribir un código del que demuestre que equivale a tu borrador. Corrige los problemas del archivo, o publícalo como robots.txt.',
  replace: (name) => `Ponlo en lugar del \`${name}\` de tu proyecto, haz commit y despliega el sitio.`,
  place:
    'Ponlo en la carpeta `app` de tu proyecto, en lugar del `robots.txt` que haya ahí o en `public`. Si el proyecto ya tiene un `robots.ts`, abre ese en Portero: puede ser lo que mantiene cerrado un sitio de pruebas.',
  manual: (changes) =>
    `${count(changes, 'cambio no tiene', 'cambios no tienen')} un lugar propio en el código, donde el valor se calcula o se comparte. ${changes === 1 ? 'Hazlo' : 'Hazlos'} a mano:`,
  forAgents: (agents) => ` para ${some(agents)}`,
  change: {
    add: (text, who, line) => `Añade \`${text}\`${who}, cerca de la línea ${line}.`,
    remove: (text, who, line) => `Quita \`${text}\`${who}. Viene de la línea ${line}.`,
  },
  unheld: (lines) =>
    `Next.js no puede generar líneas que no sean un registro de un grupo, así que omite ${some(lines)}.`,
  comments: (lines) =>
    `Next.js no genera comentarios, así que el archivo publicado tendrá ${count(lines, 'comentario', 'comentarios')} menos.`,
  others: (names) =>
    `Para ${some(names)} hace falta Next.js 16.3 o posterior. Las versiones anteriores lo omiten.`,
  otherBranch: 'Una regla que has cambiado se comparte con otra rama, que cambia con ella.',
  download: (name) => `Descargar ${name}`,
  downloadRest: 'Descargar los demás cambios',
  downloaded: (name) => `Se ha descargado ${name}.`,
  asText: 'Descargar como robots.txt',
};
